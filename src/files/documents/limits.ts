/** For one document. */
export const MAX_SECONDS = 20;
export const MAX_MEMORY_MIB = 1024;
/** The XML inside an Office file. */
export const MAX_UNPACKED_MIB = 128;
export const MAX_TEXT_CHARS = 16_000_000;
