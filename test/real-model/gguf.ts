/**
 * Rewrites SmolLM2's published weights as GGUF, the format that llama.cpp reads. llama.cpp's own converter needs Python
 * and PyTorch, and is left out of its binary packages. https://github.com/ggml-org/ggml/blob/master/docs/gguf.md
 */
import { type FileHandle, open, readFile } from "node:fs/promises";
import { join } from "node:path";

export const SOURCE_FILES = ["config.json", "tokenizer.json", "model.safetensors"];

const VALUE = { uint32: 4, int32: 5, float32: 6, bool: 7, string: 8, array: 9 };
const TENSOR = { float32: 0, bfloat16: 30 };
const TOKEN = { normal: 1, control: 3 };
const ALIGNMENT = 32;

const TENSOR_NAMES: Record<string, string> = {
  embed_tokens: "token_embd",
  norm: "output_norm",
  input_layernorm: "attn_norm",
  post_attention_layernorm: "ffn_norm",
  q_proj: "attn_q",
  k_proj: "attn_k",
  v_proj: "attn_v",
  o_proj: "attn_output",
  gate_proj: "ffn_gate",
  up_proj: "ffn_up",
  down_proj: "ffn_down",
};

const uint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer);
const uint64 = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const text = (value: string) => Buffer.concat([uint64(Buffer.byteLength(value)), Buffer.from(value)]);
const padding = (length: number) => Buffer.alloc((ALIGNMENT - (length % ALIGNMENT)) % ALIGNMENT);

const integer = (value: number) => [uint32(VALUE.uint32), uint32(value)];
const float = (value: number) => [uint32(VALUE.float32), Buffer.from(Float32Array.of(value).buffer)];
const string = (value: string) => [uint32(VALUE.string), text(value)];
const array = (type: number, items: Buffer[]) => [uint32(VALUE.array), uint32(type), uint64(items.length), ...items];

function describeModel(config: any, { model, added_tokens }: any): Record<string, Buffer[]> {
  const tokens = Object.keys(model.vocab).sort((a, b) => model.vocab[a] - model.vocab[b]);
  const special = new Set(added_tokens.map(({ content }: any) => content));
  const kinds = tokens.map((token) => uint32(special.has(token) ? TOKEN.control : TOKEN.normal));
  return {
    "general.architecture": string("llama"),
    "llama.block_count": integer(config.num_hidden_layers),
    "llama.context_length": integer(config.max_position_embeddings),
    "llama.embedding_length": integer(config.hidden_size),
    "llama.feed_forward_length": integer(config.intermediate_size),
    "llama.attention.head_count": integer(config.num_attention_heads),
    "llama.attention.head_count_kv": integer(config.num_key_value_heads),
    "llama.attention.layer_norm_rms_epsilon": float(config.rms_norm_eps),
    "llama.rope.freq_base": float(config.rope_theta),
    "tokenizer.ggml.model": string("gpt2"),
    "tokenizer.ggml.pre": string("smollm"),
    "tokenizer.ggml.tokens": array(VALUE.string, tokens.map(text)),
    "tokenizer.ggml.token_type": array(VALUE.int32, kinds),
    "tokenizer.ggml.merges": array(VALUE.string, model.merges.map(text)),
    "tokenizer.ggml.bos_token_id": integer(config.bos_token_id),
    "tokenizer.ggml.eos_token_id": integer(config.eos_token_id),
    "tokenizer.ggml.add_bos_token": [uint32(VALUE.bool), Buffer.of(0)],
  };
}

/** A bfloat16 is the upper half of a float32. */
function widen(bytes: Buffer): Buffer {
  const wide = Buffer.alloc(bytes.length * 2);
  for (let at = 0; at < bytes.length; at += 2) bytes.copy(wide, at * 2 + 2, at, at + 2);
  return wide;
}

/** Rotary embeddings turn pairs of rows. The source keeps a head's pairs in its two halves, and GGUF side by side. */
function interleave(bytes: Buffer, rows: number, rowsPerHead: number): Buffer {
  const width = bytes.length / rows;
  const ordered = Array.from({ length: rows }, (_, row) => {
    const inHead = row % rowsPerHead;
    const from = row - inHead + (inHead >> 1) + (inHead % 2) * (rowsPerHead / 2);
    return bytes.subarray(from * width, (from + 1) * width);
  });
  return Buffer.concat(ordered);
}

async function listTensors(source: FileHandle, rowsPerHead: number) {
  const read = async (at: number, length: number) => (await source.read(Buffer.alloc(length), 0, length, at)).buffer;
  const indexLength = Number((await read(0, 8)).readBigUInt64LE());
  const { __metadata__, ...index } = JSON.parse(String(await read(8, indexLength)));
  return Object.entries<any>(index).map(([key, { dtype, shape, data_offsets }]) => {
    const [, layer, part] = /^model\.(?:layers\.(\d+)\.)?(?:\w+\.)?(\w+)\.weight$/.exec(key) ?? [];
    if (dtype !== "BF16" || !TENSOR_NAMES[part]) throw new Error(`${key} (${dtype}) is no tensor of SmolLM2.`);
    const [start, end] = data_offsets;
    const isVector = shape.length === 1;
    return {
      name: `${layer ? `blk.${layer}.` : ""}${TENSOR_NAMES[part]}.weight`,
      dimensions: (shape as number[]).toReversed(),
      type: isVector ? TENSOR.float32 : TENSOR.bfloat16,
      size: (end - start) * (isVector ? 2 : 1),
      async data() {
        const bytes = await read(8 + indexLength + start, end - start);
        if (isVector) return widen(bytes);
        return ["q_proj", "k_proj"].includes(part) ? interleave(bytes, shape[0], rowsPerHead) : bytes;
      },
    };
  });
}

/** `folder` holds the `SOURCE_FILES`. */
export async function writeGguf(folder: string, file: string): Promise<void> {
  const readJson = async (name: string) => JSON.parse(await readFile(join(folder, name), "utf8"));
  const config = await readJson("config.json");
  const metadata = Object.entries(describeModel(config, await readJson("tokenizer.json")));
  const [source, target] = [await open(join(folder, "model.safetensors")), await open(file, "w")];
  try {
    const tensors = await listTensors(source, config.hidden_size / config.num_attention_heads);
    let offset = 0;
    const entries = tensors.flatMap(({ name, dimensions, type, size }) => {
      const entry = [text(name), uint32(dimensions.length), ...dimensions.map(uint64), uint32(type), uint64(offset)];
      offset += size + padding(size).length;
      return entry;
    });
    const header = Buffer.concat([
      ...[Buffer.from("GGUF"), uint32(3), uint64(tensors.length), uint64(metadata.length)],
      ...metadata.flatMap(([key, value]) => [text(key), ...value]),
      ...entries,
    ]);
    await target.writev([header, padding(header.length)]);
    for (const { data, size } of tensors) await target.writev([await data(), padding(size)]);
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
}
