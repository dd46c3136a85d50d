import { randomUUID } from "node:crypto";
import { withTimeout } from "../../concurrency/timeout.ts";
import type { Machine } from "../machine.ts";
import type { Sandbox } from "./provider.ts";
import {
  commandLine,
  getScript,
  listScript,
  putScript,
  removeScript,
  runScript,
  type Script,
  UPLOADED,
} from "./scripts.ts";

/** A longer script is uploaded, since a command line has a limit. */
const INLINE_BYTES = 8192;
const TRANSFER_MS = 120_000;
/** What a provider may add to a command's own time. */
const SLACK_MS = 30_000;
const TIDY_MS = 5000;

export interface Attachment {
  sandbox: Sandbox;
  signal: AbortSignal;
  /** Whether the provider still has the sandbox. */
  isAlive(): Promise<boolean>;
  /** Throws what may be shown of an error. */
  fail(error: unknown): never;
  close(): Promise<void>;
}

export function createRemoteMachine({ sandbox, signal, isAlive, fail, close }: Attachment): Machine {
  const prefix = `.deephost-${randomUUID()}`;
  let jobs = 0;
  // Deletes the files of an earlier lease. A command of that lease which still runs notices this, and gets time to end.
  const sweep = `[[ -z $(find . -maxdepth 1 -name '.deephost-*' ! -name '${prefix}-*' -print -delete) ]] || sleep 0.5`;
  const nextJob = (): string => `${prefix}-${++jobs}`;

  async function perform<T>(job: string, script: Script<T>, ms: number): Promise<T> {
    const isLong = Buffer.byteLength(script.text) > INLINE_BYTES;
    if (isLong) await sandbox.upload(`${job}.sh`, Buffer.from(`{\n${script.text}\n} </dev/null\n`));
    const line = commandLine(job, isLong ? UPLOADED : script, jobs === 1 ? sweep : "");
    const { exitCode, output } = await sandbox.exec(line, Math.ceil(ms / 1000));
    if (exitCode !== 0) throw new Error(output.trim() || `A step ended with status ${exitCode}.`);
    return script.parse?.(await sandbox.download(`${job}.out`)) as T;
  }

  const transfer = <T>(script: Script<T>): Promise<T> =>
    withTimeout(TRANSFER_MS, signal, perform(nextJob(), script, TRANSFER_MS)).catch(fail);
  const tidy = (line: string): Promise<unknown> =>
    withTimeout(TIDY_MS, undefined, sandbox.exec(`bash -c "${line}"`, TIDY_MS / 1000)).catch(() => {});

  return {
    async run(command, limits) {
      limits.signal.throwIfAborted();
      const [job, ms] = [nextJob(), limits.timeoutMs + SLACK_MS];
      try {
        return await withTimeout(ms, limits.signal, perform(job, runScript(command, limits), ms));
      } catch (error) {
        await tidy(`touch ${job}.cancel`);
        limits.signal.throwIfAborted();
        if (await isAlive().catch(() => true)) fail(error);
        return { stdout: "", stderr: "", exitCode: null, lost: true };
      }
    },
    list: () => transfer(listScript()),
    put: (files) => transfer(putScript(files)),
    get: (paths) => transfer(getScript(paths)),
    remove: (paths) => transfer(removeScript(paths)),
    async close() {
      // Keep the `.cancel` files, since a cancelled command may not have seen its own yet.
      await tidy(`find . -maxdepth 1 -name '${prefix}-*' ! -name '*.cancel' -delete`);
      await close();
    },
  };
}
