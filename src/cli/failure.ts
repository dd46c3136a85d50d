import { ApiError, ConnectionError } from "../client/index.ts";
import { Problem, StartupError } from "../errors.ts";

export const EXIT = { failed: 1, input: 2, unreachable: 3, credential: 4, paused: 5, stopped: 130 } as const;

export const EXIT_HELP = `Exit codes:
  0 done   1 failed or refused   2 wrong input   3 server unreachable
  4 key missing or refused   5 chat left waiting   130 cancelled`;

/** Ends the command with one line and an exit code. */
export class Failure extends Error {
  readonly code: keyof typeof EXIT;

  constructor(code: keyof typeof EXIT, message: string) {
    super(message);
    this.code = code;
  }
}

/** What the user is told about an error. Undefined for one that is a bug, which keeps its stack. */
export function failureOf(error: unknown): Failure | undefined {
  if (error instanceof Failure) return error;
  if (error instanceof StartupError) return new Failure("failed", error.message);
  if (error instanceof Problem) return new Failure("input", error.message);
  if (error instanceof ConnectionError) {
    return new Failure("unreachable", `${error.message}. Is it running? Name another with --url or DEEPHOST_URL.`);
  }
  if (error instanceof ApiError) {
    if (error.status === 401 || error.status === 403) return new Failure("credential", error.message);
    if (error.status > 501) return new Failure("unreachable", error.message);
    return new Failure([400, 413, 422].includes(error.status) ? "input" : "failed", error.message);
  }
  if (error instanceof RangeError) return new Failure("input", error.message);
  return error instanceof Error && "syscall" in error ? new Failure("failed", error.message) : undefined;
}
