import type { Run } from "./run-schema.ts";

export function withCutNote(text: string): string {
  return `${text}\n\n[This answer is incomplete: a length limit or a content filter stopped the model.]`;
}

/** A run's output for another agent, which reads the text and no `stop_reason`. */
export function outputForAgent({
  output,
  stop_reason,
}: Partial<Pick<Run, "output" | "stop_reason">>): string | undefined {
  return stop_reason === "reply_cut" ? withCutNote(output ?? "") : (output ?? undefined);
}
