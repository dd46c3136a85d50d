import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { TestProject } from "vitest/node";
import { unusedPort } from "../support/loopback.ts";
import { until } from "../support/waiting.ts";
import { getWeights } from "./weights.ts";

declare module "vitest" {
  interface ProvidedContext {
    llamaUrl: string;
  }
}

const DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
/** Small, so that a test can fill it soon. */
export const WINDOW = 2048;

function requireProgram(name: string): void {
  if (!spawnSync(name, ["--help"]).error) return;
  throw new Error(
    `${name} is not on PATH. Install llama.cpp with "brew install llama.cpp" or "conda install -c conda-forge llama.cpp", ` +
      "or take a build from https://github.com/ggml-org/llama.cpp/releases.",
  );
}

/** A GGUF file of the developer's own brings its chat template along. */
async function modelArguments(model: string): Promise<string[]> {
  if (model.endsWith(".gguf")) return ["--model", model];
  requireProgram("llama-quantize");
  const template = fileURLToPath(new URL("smollm2.jinja", import.meta.url));
  return ["--model", await getWeights(model), "--chat-template-file", template];
}

/** Vitest's global setup: starts llama.cpp's server on loopback. It ends with this process, however that ends. */
export default async function setup(project: TestProject) {
  requireProgram("llama-server");
  const model = await modelArguments(process.env.TEST_MODEL || DEFAULT_MODEL);
  const port = await unusedPort();
  const settings = `--host 127.0.0.1 --port ${port} --ctx-size ${WINDOW} --parallel 1 --jinja --temp 0`.split(" ");
  const script = 'exec 3<&0; llama-server "$@" & server=$!; { read _ <&3; kill -9 $server; } & wait $server';
  const child = spawn("sh", ["-c", script, "sh", ...model, ...settings], { stdio: ["pipe", "ignore", "pipe"] });
  const exited = once(child, "exit");
  let log = "";
  child.stderr.on("data", (text) => {
    log = (log + text).slice(-4000);
    if (process.env.SHOW_LOG) process.stderr.write(text);
  });

  const url = `http://127.0.0.1:${port}`;
  async function isReady() {
    if (child.exitCode !== null) throw new Error(`llama-server ended:\n${log}`);
    return (await fetch(`${url}/health`).catch(() => undefined))?.ok;
  }
  await until("llama-server to load the model", isReady, 300_000);
  project.provide("llamaUrl", url);
  return async () => {
    child.stdin.end();
    await exited;
  };
}
