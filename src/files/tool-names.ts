export const WRITING_FILE_TOOLS: readonly string[] = ["write_file", "edit_file", "delete"];
export const FILE_TOOLS: readonly string[] = ["ls", "read_file", ...WRITING_FILE_TOOLS, "glob", "grep"];
