import { forkChild } from "../../concurrency/fork-child.ts";
import { withKeyedMutex } from "../../concurrency/keyed-mutex.ts";
import { messageOf } from "../../errors.ts";
import type { Outbound } from "../../outbound/outbound.ts";
import { MAX_FILE_BYTES } from "../../schema/common.ts";
import type { CommandResult } from "../machine.ts";
import { COPY_TIMEOUT_MS, type LocalMachine, type LocalOptions } from "../pool.ts";
import type { ChildOptions, Fetched, FetchRequest, FromChild, Outcome, ToChild } from "./child.ts";
import type { Shell } from "./shell.ts";

/** How long the shell has to stop by itself at the timeout, which keeps its files. */
const GRACE_MS = 2000;

class ChildEnded extends Error {
  readonly stopped: CommandResult["stopped"];

  constructor(stopped: CommandResult["stopped"]) {
    super(`The sandbox ended${stopped ? ` at its ${stopped === "memory" ? "memory" : "time"} limit` : ""}.`);
    this.stopped = stopped;
  }
}

async function fetchFor(outbound: Outbound, request: FetchRequest, signal: AbortSignal): Promise<Fetched> {
  const { url, followRedirects, ...init } = request;
  const redirect = followRedirects === false ? "manual" : "follow";
  const reply = await outbound.fetch(url, { ...init, redirect, signal }, { maxBytes: MAX_FILE_BYTES });
  const body = new Uint8Array(await reply.arrayBuffer());
  const { status, statusText } = reply;
  return { status, statusText, headers: Object.fromEntries(reply.headers), body, url: reply.url };
}

/**
 * just-bash in a child process, which unlike a thread can be held to a memory limit, and has none of the server's
 * memory or variables. With `outbound`, its `curl` goes through the server's guard.
 */
export async function startVirtual(local: LocalOptions, outbound: Outbound | undefined): Promise<LocalMachine> {
  const options: ChildOptions = { ...local, network: outbound !== undefined };
  const child = forkChild(import.meta.url, [JSON.stringify(options)]);

  const life = new AbortController();
  let answer: ((outcome: Outcome) => void) | undefined;
  const end = (reason: unknown = new ChildEnded(undefined)): void => {
    life.abort(reason);
    child.kill("SIGKILL");
  };
  const send = (message: ToChild): void => void child.send(message, () => {});
  child.on("error", end);
  child.on("exit", (_, signal) =>
    end(new ChildEnded(signal === "SIGKILL" || signal === "SIGABRT" ? "memory" : undefined)),
  );
  child.on("message", (message: FromChild) => {
    if (!("fetch" in message)) return answer?.(message);
    if (!outbound) return;
    // One at a time, since the server holds each reply in its own memory.
    withKeyedMutex(`fetch ${child.pid}`, life.signal, () => fetchFor(outbound, message.request, life.signal)).then(
      (value) => send({ fetched: message.fetch, value }),
      (error) => send({ fetched: message.fetch, error: messageOf(error) }),
    );
  });

  async function ask<Call extends keyof Shell>(
    call: Call,
    args: Parameters<Shell[Call]>,
    timeoutMs = COPY_TIMEOUT_MS,
  ): Promise<Awaited<ReturnType<Shell[Call]>>> {
    life.signal.throwIfAborted();
    const timer = setTimeout(() => end(new ChildEnded("timeout")), timeoutMs);
    const outcome = await new Promise<Outcome>((resolve, reject) => {
      answer = resolve;
      life.signal.onabort = () => reject(life.signal.reason);
      send({ call, args });
    }).finally(() => clearTimeout(timer));
    if ("error" in outcome) throw new Error(outcome.error);
    return outcome.value as Awaited<ReturnType<Shell[Call]>>;
  }

  return {
    reserved: ["/dev/", "/proc/"],
    async run(command, { timeoutMs, maxOutputBytes, signal }): Promise<CommandResult> {
      const cancel = (): void => end(signal.reason);
      signal.addEventListener("abort", cancel);
      try {
        return await ask("run", [command, maxOutputBytes], timeoutMs + GRACE_MS);
      } catch (error) {
        if (!(error instanceof ChildEnded)) throw error;
        return { stdout: "", stderr: "", exitCode: null, stopped: error.stopped, lost: true };
      } finally {
        signal.removeEventListener("abort", cancel);
      }
    },
    list: () => ask("list", []),
    put: (files) => ask("put", [files]),
    get: (paths) => ask("get", [paths]),
    remove: (paths) => ask("remove", [paths]),
    alive: () => !life.signal.aborted,
    end: () => end(),
  };
}
