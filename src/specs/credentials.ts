import { randomBytes } from "node:crypto";
import { type CredentialPlace, mapCredentials } from "./credential-places.ts";
import { refuse } from "./spec-fault.ts";
import type { AgentSpec } from "./spec-schema.ts";

// A credential that is written into a spec is stored apart from it, encrypted, and the spec has a mark in its place.
// Only a run gets the spec with the values. A mark that comes back in a later spec stands for the same value.

interface Credential {
  value: string;
  /** The `use` of the place that the value came from. The value is never filled in for another use. */
  use: string;
}

/** By id. */
export type Credentials = Record<string, Credential>;

/** For JavaScript and Postgres alike. */
export const MARK_PATTERN = "<hidden:([0-9a-f]{16})>";
const MARK = new RegExp(MARK_PATTERN, "g");
const markOf = (id: string): string => `<hidden:${id}>`;
const idIn = (text: string): string => /^<hidden:([\da-f]{16})>$/.exec(text)?.[1] ?? "";
const keyOf = ({ use, value }: Credential): string => JSON.stringify([use, value]);

export function markedIds(spec: AgentSpec): string[] {
  return [...new Set(Array.from(JSON.stringify(spec).matchAll(MARK), ([, id = ""]) => id))];
}

/** Takes the credentials out of a spec. One that is `known` keeps its id, so an unchanged spec stays unchanged. */
export function hideCredentials(plain: AgentSpec, known: Credentials): { spec: AgentSpec; credentials: Credentials } {
  const ids = new Map(Object.entries(known).map(([id, credential]) => [keyOf(credential), id]));
  const credentials: Credentials = {};
  const spec = mapCredentials(plain, (value, { use }) => {
    const key = keyOf({ use, value });
    const id = ids.get(key) ?? randomBytes(8).toString("hex");
    ids.set(key, id);
    credentials[id] = { use, value };
    return markOf(id);
  });
  return { spec, credentials };
}

/** A stored spec as it runs. */
export function revealCredentials(spec: AgentSpec, credentials: Credentials): AgentSpec {
  return mapCredentials(spec, (text) => credentials[idIn(text)]?.value ?? text);
}

function faultOf(text: string, { use, hostIsSecret }: CredentialPlace, found?: Credential): string | undefined {
  // Replacing that secret or variable would send the credential to another host.
  if (hostIsSecret)
    return "with a secret for a URL, or a variable for its host, save this as a secret too, and write ${secret.NAME}";
  if (!text.includes("<hidden:") || found?.use === use) return undefined;
  const cause = found
    ? "a hidden credential serves only the field and the host that it was saved for"
    : "no agent of this tenant has this hidden credential";
  return `${cause}. Write the credential out again, or use \${secret.NAME}`;
}

/** A spec that a caller sent, with values for its marks. Throws a `SpecFault` for a mark that is not in its own place. */
export function admitCredentials(spec: AgentSpec, known: Credentials): AgentSpec {
  return mapCredentials(spec, (text, place) => {
    const found = known[idIn(text)];
    refuse(place.path, faultOf(text, place, found));
    return found?.value ?? text;
  });
}
