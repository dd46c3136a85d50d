// A project's own variables, as in its .env file.
import { readFile } from "node:fs/promises";
import { parseEnv } from "node:util";

export const readText = async (file: string): Promise<string> => new TextDecoder().decode(await readFile(file));

/** A file that is missing gives none, since it is seldom deployed with the project. */
export async function readVariables(file: string): Promise<object> {
  return readText(file).then(parseEnv, (error) => (error.code === "ENOENT" ? {} : Promise.reject(error)));
}

let projectVariables: string[] = [];

/** Replaces those that an earlier load set. */
export function setVariables(variables: object): void {
  for (const name of projectVariables) delete process.env[name];
  const unset = Object.entries(variables).filter(([name]) => process.env[name] === undefined);
  Object.assign(process.env, Object.fromEntries(unset));
  projectVariables = unset.map(([name]) => name);
}
