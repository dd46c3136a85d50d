import { execFile } from "node:child_process";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { SOURCE_FILES, writeGguf } from "./gguf.ts";

async function download(url: string, file: string): Promise<void> {
  const reply = await fetch(url).catch(({ cause }) => ({ ok: false, status: cause?.message, body: null }));
  if (!reply.ok || !reply.body) {
    throw new Error(`Cannot download ${url} (${reply.status}). Set TEST_MODEL to a .gguf file that you have.`);
  }
  await pipeline(reply.body, createWriteStream(file));
}

/** The path of a SmolLM2 model of Hugging Face as a 4-bit GGUF file. The first call downloads and converts it. */
export async function getWeights(repository: string): Promise<string> {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "deephost-test");
  const folder = join(cache, repository.replace("/", "--"));
  const file = `${folder}.gguf`;
  if (existsSync(file)) return file;

  console.log(`Downloading ${repository} and converting it to ${file}. This is done once.`);
  await mkdir(folder, { recursive: true });
  try {
    for (const name of SOURCE_FILES) {
      await download(`https://huggingface.co/${repository}/resolve/main/${name}`, join(folder, name));
    }
    const [full, small] = [join(folder, "full.gguf"), join(folder, "small.gguf")];
    await writeGguf(folder, full);
    await promisify(execFile)("llama-quantize", [full, small, "Q4_0"]);
    await rename(small, file);
  } finally {
    await rm(folder, { recursive: true });
  }
  return file;
}
