import type { ProblemBody, ProblemCode } from "../errors.ts";

/** The server refused. `message` is the problem's `detail`, which names the field or the cause. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status: number;
  /** `http_error` if the reply was no problem document, as from a proxy. A later server may add codes. */
  readonly code: ProblemCode | "http_error";
  readonly title: string;
  readonly retryAfterSeconds: number | undefined;

  constructor({ status, code, title, detail }: ProblemBody, retryAfterSeconds?: number) {
    super(detail);
    this.status = status;
    this.code = code as ProblemCode;
    this.title = title;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** No usable reply came, so the server may or may not have done the work. */
export class ConnectionError extends Error {
  override readonly name = "ConnectionError";

  constructor(url: string, cause: unknown) {
    // Node's "fetch failed" keeps the reason in its own cause.
    const reason = (cause instanceof Error && cause.cause ? cause.cause : cause) as { message?: string; code?: string };
    super(`No answer from deephost at ${url}: ${reason.message || reason.code}`, { cause });
  }
}

/** Whether `error` is a refusal with this code. */
export function isRefusal(error: unknown, code: ApiError["code"]): error is ApiError {
  return error instanceof ApiError && error.code === code;
}

const LASTING_LIMITS: ApiError["code"][] = ["budget_exhausted", "quota_exceeded", "storage_exhausted"];

/** Whether the error is temporary, so that the same request may succeed later. */
export function isPassing(error: unknown): error is ApiError | ConnectionError {
  if (!(error instanceof ApiError)) return error instanceof ConnectionError;
  return error.status >= 500 || (error.status === 429 && !LASTING_LIMITS.includes(error.code));
}

/** `Retry-After` is a number of seconds or, from some proxies, a date. */
function secondsOf(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

export async function refusalOf(response: Response): Promise<ApiError> {
  const { status, statusText: title, headers } = response;
  const body = (await response.json().catch(() => null)) as Partial<ProblemBody> | null;
  const detail = `${response.url.split("?")[0]} answered ${status} ${title}`.trim();
  const problem = typeof body?.detail === "string" ? body : undefined;
  return new ApiError({ code: "http_error", title, detail, ...problem, status }, secondsOf(headers.get("retry-after")));
}
