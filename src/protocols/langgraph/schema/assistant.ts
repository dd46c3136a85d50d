import { z } from "zod";
import { Id, JsonObject, Label, Metadata, Name, StorableText, Timestamp } from "../../../schema/common.ts";
import { paging, sdkObject, selectable, settings, sorting } from "./common.ts";

const preset = {
  ...settings,
  metadata: Metadata.optional(),
  name: Label.optional(),
  description: StorableText.max(4096).optional(),
};

export const NewAssistant = sdkObject({
  ...preset,
  graph_id: Name.describe("An agent's name."),
  assistant_id: Id.optional(),
  if_exists: z.enum(["raise", "do_nothing"]).optional(),
});

export const AssistantPatch = sdkObject({ ...preset, graph_id: Name.optional() });

export const AssistantParams = z.object({ assistant_id: Label.describe("An assistant's id or an agent's name.") });

export const SdkAssistant = selectable("LangGraphAssistant", {
  assistant_id: z.string(),
  graph_id: z.string(),
  version: z.int(),
  name: z.string(),
  description: z.string().nullable(),
  metadata: JsonObject,
  config: JsonObject.describe("Empty without the scope `manage`."),
  context: JsonObject.describe("Empty without the scope `manage`."),
  created_at: Timestamp,
  updated_at: Timestamp,
});
export type SdkAssistant = z.infer<typeof SdkAssistant>;

const filter = {
  graph_id: Label.optional(),
  name: Label.optional().describe("A part of the name, in any case."),
  metadata: Metadata.default({}),
};

export const AssistantFilter = sdkObject(filter);

export const AssistantSearch = sdkObject({
  ...filter,
  ...paging,
  ...sorting("assistant_id", "graph_id", "name"),
  select: z.array(SdkAssistant.keyof()).optional(),
});

export const VersionSearch = sdkObject({ ...paging, metadata: filter.metadata });
