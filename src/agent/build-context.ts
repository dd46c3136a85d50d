import type { StructuredToolInterface } from "@langchain/core/tools";
import type { CompiledSubAgent } from "deepagents";
import type { Place } from "../events/sql.ts";
import type { ModelMeter, ReplySink } from "../models/model-watch.ts";
import type { Blueprint } from "../specs/blueprint.ts";
import type { CallSupport, Delegate } from "./tool-calls.ts";

/** What an attempt gives to every agent that it builds. */
export interface BuildContext extends CallSupport {
  blueprint: Blueprint;
  meter: ModelMeter;
  sinkFor(place: Place): ReplySink;
  asyncTools: StructuredToolInterface[];
}

/** A subagent with what the tool-call guard must know about it. */
export type Subagent = CompiledSubAgent & Delegate;
