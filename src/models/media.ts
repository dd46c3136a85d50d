import { findFileType, IMAGE_TYPES, PDF } from "../files/file-type.ts";
import { fieldsOf } from "./fields.ts";

/** An attachment, whichever of LangChain's or a provider's forms it came in. */
export interface Media {
  /** `image` is one of the four formats that all providers with vision read. */
  kind: "image" | "pdf" | "audio" | "video" | "other";
  mimeType: string;
  /** In base64. */
  data?: string;
  /** An http or https address, which only the provider would fetch. */
  url?: string;
  name?: string;
  /** The encoding that was declared with its type. */
  charset?: string;
  /** What a model that takes no PDFs reads in place of this one. */
  text?: string;
}

/** 5 MiB in base64, which is the most that Anthropic takes. */
export const MAX_IMAGE_BYTES = 3.75 * 2 ** 20;

const MEDIA_BLOCKS = new Set(["image", "image_url", "audio", "video", "file", "document", "text-plain"]);
const MAX_NAME_CHARS = 300;

function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === "string" && value !== "");
}

function kindOf(mimeType: string, blockType: string): Media["kind"] {
  if (IMAGE_TYPES.includes(mimeType) || (mimeType === "" && blockType.startsWith("image"))) return "image";
  if (mimeType === PDF) return "pdf";
  if (mimeType.startsWith("audio/")) return "audio";
  // Browsers give this type to TypeScript files.
  return mimeType.startsWith("video/") && mimeType !== "video/mp2t" ? "video" : "other";
}

/** The line that tells a model an attachment's name, if it has one. */
export function headingOf(name: string | undefined): string {
  return name ? `[Attached file: ${name.replace(/\p{Control}/gu, " ").slice(0, MAX_NAME_CHARS)}]\n` : "";
}

/** The content decides where it can, since providers refuse an attachment that is not what its label says. */
function realType(data: string, label: string): string {
  return findFileType(Buffer.from(data.slice(0, 64), "base64")) ?? (label === PDF ? "" : label);
}

/** A content block as text, or else as the attachment that it carries. `readAttachments` turns files into text. */
export function readBlock(value: unknown): string | Media {
  if (typeof value === "string") return value;
  const block = fieldsOf(value);
  const type = String(block.type);
  if (type === "text" && typeof block.text === "string") return block.text;
  if (!MEDIA_BLOCKS.has(type)) return JSON.stringify(value) ?? "";

  const [source, file, metadata] = [fieldsOf(block.source), fieldsOf(block.file), fieldsOf(block.metadata)];
  const name = firstText(metadata.filename, metadata.name, block.filename, file.filename, block.title);
  if (typeof block.text === "string") return headingOf(name) + block.text;
  if (source.type === "text") return headingOf(name) + (firstText(source.data) ?? "");
  const bytes = block.data instanceof Uint8Array ? Buffer.from(block.data).toString("base64") : undefined;
  const inline = firstText(bytes, block.data, block.base64, source.data, file.file_data);
  const address = firstText(block.url, block.image_url, fieldsOf(block.image_url).url, source.url);
  const [prefix, typeInUrl] = /^data:([^,]{0,400});base64,/i.exec(inline ?? address ?? "") ?? [];
  const data = prefix ? (inline ?? address)?.slice(prefix.length) : inline;
  const url = !data && address && /^https?:\/\//i.test(address) ? address : undefined;
  const byName = url && /\.pdf($|[?#])/i.test(url) ? PDF : undefined;
  const declared = firstText(typeInUrl, block.mimeType, block.mime_type, source.media_type, byName) ?? "";
  const label = declared.toLowerCase().replace(/;.*/s, "").trim().replace("image/jpg", "image/jpeg");
  const mimeType = data ? realType(data, label) : label;

  const readable = url !== undefined || (data !== undefined && mimeType !== "");
  const kind = readable ? kindOf(mimeType, type) : "other";
  const charset = /;\s*charset="?([\w.:-]+)/i.exec(declared)?.[1];
  const text = kind === "pdf" && data ? firstText(metadata.text) : undefined;
  return { kind, mimeType: kind === "other" ? label : mimeType, data, url, name, charset, text };
}

/** The attachment's address, which is a data URL if it came inline. */
export function addressOf({ url, mimeType, data }: Media): string {
  return url ?? `data:${mimeType};base64,${data}`;
}

/** What a model reads in place of an attachment that it cannot take. `cause` says why a file has no text. */
export function noteFor({ mimeType, name, url, text }: Media, cause?: string): string {
  if (text !== undefined && cause === undefined) return text;
  const about = [name, mimeType, url].filter(Boolean).join(", ").slice(0, 500);
  const reason = cause ? `. ${cause}` : ", because this model cannot read it.";
  return `[An attachment${about && ` (${about})`} was left out${reason}]`;
}
