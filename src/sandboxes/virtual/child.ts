// The process of one virtual machine. It has no variables, and answers its parent's requests one at a time.
import type { SecureFetch } from "just-bash";
import { startWatchdog } from "../../concurrency/watchdog.ts";
import type { LocalOptions } from "../pool.ts";
import { createShell, type Shell } from "./shell.ts";

export type ChildOptions = LocalOptions & { network: boolean };
export type Fetched = Awaited<ReturnType<SecureFetch>>;
export type Outcome<T = unknown> = { value: T } | { error: string };
export interface FetchRequest {
  url: string;
  method?: string;
  headers: [string, string][];
  body?: string | Uint8Array<ArrayBuffer>;
  followRedirects?: boolean;
}
export type ToChild = { call: keyof Shell; args: unknown[] } | ({ fetched: number } & Outcome<Fetched>);
export type FromChild = Outcome | { fetch: number; request: FetchRequest };

const options: ChildOptions = JSON.parse(process.argv[2] ?? "");
startWatchdog(options.memoryMb * 2 ** 20, 25);

// Taken now, because the shell hides parts of `process` while a command runs.
const send = process.send?.bind(process) as (message: FromChild) => void;
const fetches = new Map<number, (outcome: Outcome<Fetched>) => void>();
let lastFetch = 0;

const fetchByParent: SecureFetch = (url, { method, headers = {}, body, followRedirects } = {}) =>
  new Promise((resolve, reject) => {
    fetches.set(++lastFetch, (outcome) =>
      "error" in outcome ? reject(new Error(outcome.error)) : resolve(outcome.value),
    );
    const entries = Symbol.iterator in headers ? [...(headers as Headers)] : Object.entries(headers);
    send({ fetch: lastFetch, request: { url, method, headers: entries, body, followRedirects } });
  });

const shell = createShell(options, options.network ? fetchByParent : undefined);

process.on("message", (message: ToChild) => {
  if ("fetched" in message) {
    fetches.get(message.fetched)?.(message);
    fetches.delete(message.fetched);
    return;
  }
  (shell[message.call] as (...args: unknown[]) => Promise<unknown>)(...message.args).then(
    (value) => send({ value }),
    (error: Error) => send({ error: error.message }),
  );
});
process.on("disconnect", () => process.exit());
