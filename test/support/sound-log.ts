import { expect } from "vitest";
import { EventData } from "../../src/events/data-schema.ts";
import type { EventType } from "../../src/events/schema.ts";
import { textOf } from "./scripted-model.ts";
import { streamedTexts, type TestThread } from "./thread.ts";

/** Checks what holds for the log of every thread whose turns have all finished. */
export async function expectSoundLog(thread: TestThread) {
  const [events, runs, messages] = [await thread.events(), await thread.runs(), await thread.messages()];
  expect(events).not.toEqual([]);
  expect(events.map(({ seq }) => seq)).toEqual(events.map((_, at) => at + 1));
  // Parsing drops what the published schema does not describe.
  for (const { type, data } of events) expect(EventData.shape[type as EventType].parse(data)).toEqual(data);

  for (const run of runs) {
    const own = events.filter(({ run_id }) => run_id === run.run_id);
    const marks = own.filter(({ type, data }) => type === "run" && ["queued", "ended"].includes(data.event));
    expect(marks).toEqual([own[0], own.at(-1)]);
    expect(own[0].seq).toEqual(run.after_seq + 1);
    expect(own.at(-1).data.status).toEqual(run.status);
  }

  for (const type of ["tools", "subagent"]) {
    const told = new Map<string, string[]>();
    for (const { data, ns } of events.filter((event) => event.type === type)) {
      const key = `${ns} ${data.tool_call_id}`;
      told.set(key, [...(told.get(key) ?? []), data.event]);
    }
    for (const story of told.values()) expect(story.join()).toMatch(/^(started,)?(finished|failed)$/);
  }

  const replies = messages.filter(({ type }) => type === "ai");
  expect(streamedTexts(events)).toEqual(replies.map(({ content }) => textOf(content)).filter(Boolean));
  const asked = replies.flatMap(({ tool_calls = [] }) => tool_calls.map(({ id }) => id));
  expect(messages.flatMap(({ tool_call_id }) => tool_call_id ?? []).sort()).toEqual(asked.sort());
}
