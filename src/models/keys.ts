const KEY_NAMES = ["api_key", "aws_access_key_id", "aws_secret_access_key", "aws_session_token"] as const;

export type Keys = { [name in (typeof KEY_NAMES)[number]]?: string };

export interface Credentials {
  headers: Record<string, string>;
  keys: Keys;
}

export function keyEntries(keys: Keys): [keyof Keys, string][] {
  return KEY_NAMES.flatMap((name): [keyof Keys, string][] => (keys[name] ? [[name, keys[name]]] : []));
}
