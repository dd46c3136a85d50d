import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { PIIMatch } from "langchain";
import { RE2JS } from "re2js";
import { messageOf } from "../../errors.ts";
import { inlineLength } from "../files/line-search.ts";

/** Gives the matches in order. It may reject once `deadline` fires. */
export type Detector = (text: string, deadline: AbortSignal) => Iterable<PIIMatch> | Promise<Iterable<PIIMatch>>;

const MAX_PROGRAM_SIZE = 1000;
const RE2_PATH = createRequire(import.meta.url).resolve("re2js");

const WORKER_SOURCE = `
  const { parentPort, workerData: { library, pattern, text } } = require("node:worker_threads");
  const matcher = require(library).RE2JS.compile(pattern).matcher(text);
  const spans = [];
  while (matcher.find()) if (matcher.end() > matcher.start()) spans.push([matcher.start(), matcher.end()]);
  parentPort.postMessage(spans);`;

/** Long searches take turns in these, so a process has few threads. */
const queues: Promise<unknown>[] = Array(4).fill(Promise.resolve());

function* matchHere(expression: RE2JS, text: string): Iterable<PIIMatch> {
  const matcher = expression.matcher(text);
  while (matcher.find()) {
    const [start, end] = [matcher.start(), matcher.end()];
    if (end > start) yield { text: text.slice(start, end), start, end };
  }
}

async function matchInWorker(expression: RE2JS, text: string, signal: AbortSignal): Promise<PIIMatch[]> {
  signal.throwIfAborted();
  const workerData = { library: RE2_PATH, pattern: expression.pattern(), text };
  const worker = new Worker(WORKER_SOURCE, { eval: true, execArgv: [], workerData });
  const [spans] = await once(worker, "message", { signal }).finally(() => worker.terminate());
  return (spans as [number, number][]).map(([start, end]) => ({ text: text.slice(start, end), start, end }));
}

/** A tenant's pattern on RE2. Even a linear search of a long text takes seconds, so that runs off the event loop. */
export function compileDetector(pattern: string): Detector {
  let expression: RE2JS;
  try {
    expression = RE2JS.compile(RE2JS.translateRegExp(pattern));
  } catch (error) {
    throw new Error(`detector: is not RE2 syntax, which has no lookaround or backreferences (${messageOf(error)})`);
  }
  if (expression.programSize() > MAX_PROGRAM_SIZE) throw new Error("detector: repeats too much; use smaller counts");
  if (expression.test("")) throw new Error("detector: must not match empty text");
  return (text, deadline) => {
    if (text.length <= inlineLength(expression)) return matchHere(expression, text);
    const matches = Promise.resolve(queues.shift()).then(() => matchInWorker(expression, text, deadline));
    queues.push(matches.then(Boolean, Boolean));
    return matches;
  };
}
