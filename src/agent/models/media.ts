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
}

/** 5 MiB in base64, which is the most that Anthropic takes. */
export const MAX_IMAGE_BYTES = 3.75 * 2 ** 20;

/** What models can look at, with its first bytes. */
const FORMATS = [
  { mimeType: "image/png", start: /^\x89PNG\r\n/ },
  { mimeType: "image/jpeg", start: /^\xff\xd8\xff/ },
  { mimeType: "image/gif", start: /^GIF8[79]a/ },
  { mimeType: "image/webp", start: /^RIFF.{4}WEBP/s },
  { mimeType: "application/pdf", start: /^%PDF-\d/ },
];
const IMAGE_TYPES = new Set(FORMATS.map(({ mimeType }) => mimeType).filter((type) => type.startsWith("image/")));
const TEXT_TYPE = /^text\/|^application\/(json|xml|yaml)$/;
const MEDIA_BLOCKS = new Set(["image", "image_url", "audio", "video", "file", "document", "text-plain"]);

/** The type by the content itself, since providers refuse an attachment that is not what its label says. */
export function mediaTypeOf(content: Buffer): string | undefined {
  const head = content.toString("latin1", 0, 12);
  return FORMATS.find(({ start }) => start.test(head))?.mimeType;
}

function firstText(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === "string" && value !== "");
}

function kindOf(mimeType: string, blockType: string): Media["kind"] {
  if (IMAGE_TYPES.has(mimeType) || (mimeType === "" && blockType.startsWith("image"))) return "image";
  if (mimeType === "application/pdf") return "pdf";
  if (mimeType.startsWith("audio/")) return "audio";
  return mimeType.startsWith("video/") ? "video" : "other";
}

/** A content block as text, or else as the attachment that it carries. */
export function readBlock(value: unknown): string | Media {
  if (typeof value === "string") return value;
  const block = fieldsOf(value);
  const type = String(block.type);
  if (typeof block.text === "string" && (type === "text" || MEDIA_BLOCKS.has(type))) return block.text;
  if (!MEDIA_BLOCKS.has(type)) return JSON.stringify(value) ?? "";

  const [source, file, metadata] = [fieldsOf(block.source), fieldsOf(block.file), fieldsOf(block.metadata)];
  if (source.type === "text") return firstText(source.data) ?? "";
  const bytes = block.data instanceof Uint8Array ? Buffer.from(block.data).toString("base64") : undefined;
  const inline = firstText(bytes, block.data, block.base64, source.data, file.file_data);
  const address = firstText(block.url, block.image_url, fieldsOf(block.image_url).url, source.url);
  const [prefix, typeInUrl] = /^data:([^;,]{0,200})[^,]{0,200};base64,/i.exec(inline ?? address ?? "") ?? [];
  const data = prefix ? (inline ?? address)?.slice(prefix.length) : inline;
  const url = !data && address && /^https?:\/\//i.test(address) ? address : undefined;
  const byName = url && /\.pdf($|[?#])/i.test(url) ? "application/pdf" : undefined;
  const declared = firstText(typeInUrl, block.mimeType, block.mime_type, source.media_type, byName) ?? "";
  const mimeType = declared.toLowerCase().replace(/;.*/s, "").trim().replace("image/jpg", "image/jpeg");

  if (data && (type === "text-plain" || TEXT_TYPE.test(mimeType))) return Buffer.from(data, "base64").toString();
  const name = firstText(metadata.filename, metadata.name, block.filename, file.filename, block.title);
  const readable = url !== undefined || (data !== undefined && mimeType !== "");
  return { kind: readable ? kindOf(mimeType, type) : "other", mimeType, data, url, name };
}

/** The attachment's address, which is a data URL if it came inline. */
export function addressOf({ url, mimeType, data }: Media): string {
  return url ?? `data:${mimeType};base64,${data}`;
}

/** What a model reads in place of an attachment that it cannot take. */
export function noteFor({ mimeType, name, url }: Media): string {
  const about = [name, mimeType, url].filter(Boolean).join(", ").slice(0, 500);
  return `[An attachment${about && ` (${about})`} was left out, because this model cannot read it.]`;
}
