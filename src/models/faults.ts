import { ContextOverflowError } from "@langchain/core/errors";
import { parseRetryAfterMs } from "@langchain/core/utils/async_caller";
import { findCause, messageOf } from "../errors.ts";
import { OutboundRefused } from "../outbound/outbound.ts";
import { fieldsOf } from "./fields.ts";

/** Why one try failed. The message continues "The model NAME ...", and is not yet redacted. */
export class ModelFault extends Error {
  readonly code: string;
  /** Whether the fault is temporary, so that the same request may succeed later. */
  readonly passing: boolean;
  /** How long the provider asked us to wait. */
  readonly waitMs: number | undefined;

  constructor(code: string, message: string, { passing = false, waitMs }: { passing?: boolean; waitMs?: number } = {}) {
    super(message);
    this.code = code;
    this.passing = passing;
    this.waitMs = waitMs;
  }
}

const MAX_WAIT_MS = 120_000;

/** How providers and the hosts of open models say that a prompt is too long. */
const OVERFLOW = new RegExp(
  [
    /context[ _](length|window|size|limit|overflow)/,
    /(prompt|input|conversation|context) (is |was )?too (long|large)|request_too_large|too large for (the )?model/,
    /max(imum)?[ _](allowed )?(prompt|model|input|sequence|seq)[ _](len|tokens)/,
    /too many (input |prompt |total text )?(tokens|bytes)|token limit exceeded/,
    /\b(prompt|input|messages?)[ _](token|length|exceeds).{0,60}(exceed|max(imum)? length|longer than)/,
    /(prompt|input) exceeds (the )?max|exceed(s|ed)? (the )?(max(imum)? )?(model'?s? |message )?(token limit|tokens\b)/,
    /reduce the length of the (messages|prompt|input)|range of input length|tokens \+ .{0,30}must be <=/,
    /`inputs` must have less than|max_tokens must be at least 1, got -|request body too large for|prompt ?超长/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);
/** OpenAI's 429 for a request that is larger than a whole minute's allowance, so that waiting cannot help. */
const NEVER_FITS = /request too large/i;
/** OpenRouter's 404 for a model that none of its hosts serves as asked, and its 403 for a moderated prompt. */
const DECLINED = /no (allowed )?(endpoints|providers) (?!found for)|input was flagged/i;
const SPENT =
  /insufficient[ _](quota|credits|balance|funds)|credit balance|out of credits|billing_(error|hard_limit)|API usage limits/i;
/** Gemini words its limits per minute like this too, and then says how long to wait. */
const MAYBE_SPENT = /exceeded your (current )?quota|quota (has been |is )?exhausted/i;
const WRONG_KEY = /API_KEY_INVALID|invalid_api_key|authentication_error|API key (not valid|expired)|incorrect API key/i;
const UNKNOWN_MODEL = /model_not_found|model identifier is invalid|not a valid model|invalid model/i;
/** Groq reports a tool call that its model botched as a bad request. */
const BAD_SAMPLE = /tool_use_failed/;
/** Some local servers report an attachment that they cannot read as their own failure. */
const BAD_ATTACHMENT = /image input is not supported|not a multimodal model|required for image input/i;
const WAIT_IN_TEXT = /(?:try again in|retry in|retry after|"retryDelay": ?")\s*(\d+(?:\.\d+)?) ?(ms|s)/i;

/** An error inside a stream has no status. These are the types, codes and names of OpenAI, Anthropic and Bedrock. */
const IMPLIED_STATUS = new Map<unknown, number>([
  ["invalid_request_error", 400],
  ["ValidationException", 400],
  ["rate_limit_error", 429],
  ["rate_limit_exceeded", 429],
  ["ThrottlingException", 429],
]);

/** Whether a call failed because its prompt was too long, however middleware has wrapped that. */
export function isOverflow(error: unknown): boolean {
  return ContextOverflowError.isInstance(error) || (error instanceof Error && isOverflow(error.cause));
}

export function tooLong(): ModelFault {
  return new ModelFault(
    "model_reply_too_long",
    "went on past the size limit of one reply. Set max_tokens to end it sooner.",
  );
}

function askedWait(headers: Headers | undefined, text: string): number | undefined {
  const exact = Number(headers?.get("retry-after-ms"));
  if (exact > 0) return exact;
  const [, amount, unit] = WAIT_IN_TEXT.exec(text) ?? [];
  return (
    parseRetryAfterMs(headers?.get("retry-after")) ?? (amount ? Number(amount) * (unit === "ms" ? 1 : 1000) : undefined)
  );
}

/** `evidence` is all that the provider said, and `cause` the part of it to show. */
function classify(
  status: number | undefined,
  headers: Headers | undefined,
  evidence: string,
  cause: string,
): ModelFault {
  const waitMs = askedWait(headers, evidence);
  const fault = (code: string, what: string, passing = false): ModelFault =>
    new ModelFault(code, `${what}: ${cause}`, { passing, waitMs });
  if (status === 402 || SPENT.test(evidence) || (waitMs === undefined && MAYBE_SPENT.test(evidence))) {
    return fault("model_quota", "has no quota left at its provider");
  }
  if (DECLINED.test(evidence) && (status === 403 || status === 404))
    return fault("model_rejected", "refused the request");
  if (status === 401 || status === 403 || WRONG_KEY.test(evidence)) return fault("model_auth", "refused the API key");
  if (status === 413 || (status === 429 ? NEVER_FITS : OVERFLOW).test(evidence))
    return fault("context_overflow", "cannot take a prompt this long");
  if (status === 404 || UNKNOWN_MODEL.test(evidence))
    return fault("model_not_found", "was not found; check its name and base_url");
  const busy =
    status === undefined || status >= 500
      ? !BAD_ATTACHMENT.test(evidence)
      : [408, 409, 424, 425, 429, 498].includes(status);
  if (!busy && !BAD_SAMPLE.test(evidence)) return fault("model_rejected", "refused the request");
  const [code, what] = status === 429 ? ["model_rate_limited", "is rate limited"] : ["model_unavailable", "failed"];
  if (waitMs !== undefined && waitMs > MAX_WAIT_MS)
    return fault(code, `${what}, and asks for a wait of ${Math.ceil(waitMs / 1000)} s`);
  return fault(code, what, true);
}

/** The sentence in an error's body, wherever the provider puts it. */
function sentenceIn(body: string): string {
  try {
    const { error, message, detail } = fieldsOf(JSON.parse(body));
    const sentence = [fieldsOf(error).message, message, error, detail].find((text) => typeof text === "string");
    // OpenRouter says "Provider returned error", and keeps the host's own words apart.
    const { raw } = fieldsOf(fieldsOf(error).metadata);
    return sentence && typeof raw === "string" ? `${sentence}: ${raw}` : (sentence ?? body);
  } catch {
    return body;
  }
}

export function diagnoseRefusal(status: number, headers: Headers, body: string): ModelFault {
  return classify(status, headers, body, `HTTP ${status} ${sentenceIn(body)}`.trim());
}

/** Some servers report an error under 200, as LM Studio does a wrong path, and some cannot stream. */
export function diagnoseDocument(body: string): ModelFault {
  return classify(undefined, undefined, body, `JSON came instead of a stream (check base_url): ${sentenceIn(body)}`);
}

/** Classifies what a client threw, `before` it sent anything or `during` the request. */
export function diagnose(error: unknown, phase: "before" | "during"): ModelFault {
  const known = findCause(error, ModelFault);
  if (known) return known;
  const refusal = findCause(error, OutboundRefused);
  if (refusal) return new ModelFault("model_address_refused", `cannot be reached: ${refusal.message}`);
  const { cause: inner, code, type, name, status: stated } = fieldsOf(error);
  const cause = inner ? `${messageOf(error)} (${messageOf(inner)})` : messageOf(error);
  if (ContextOverflowError.isInstance(error)) return classify(413, undefined, "", cause);
  if (phase === "before") return new ModelFault("model_rejected", `cannot be sent this request: ${cause}`);
  const implied = [code, type, name].map((word) => IMPLIED_STATUS.get(word));
  // Some providers give the status as the code.
  const status = [stated, code, ...implied].find((value): value is number => typeof value === "number" && value >= 400);
  return classify(status, undefined, `${cause} ${String(code)} ${String(type)}`, cause);
}
