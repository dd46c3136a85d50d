import { BaseCallbackHandler, type HandleLLMNewTokenCallbackFields } from "@langchain/core/callbacks/base";
import { AIMessage, type BaseMessage } from "@langchain/core/messages";
import type { ChatGeneration, LLMResult } from "@langchain/core/outputs";
import { mergeConfigs } from "@langchain/core/runnables";
import type { LangGraphRunnableConfig } from "@langchain/langgraph";
import type { CompiledSubAgent } from "deepagents";
import type { Assistant, Workshop } from "./build.ts";
import { lastSaid } from "./empty-reply.ts";
import type { ModelMeter, ReplySink } from "./models/model-watch.ts";
import type { OperatorSubagent } from "./operator.ts";
import { locate } from "./run-scope.ts";

type Work = (input: { messages: BaseMessage[] }, config: LangGraphRunnableConfig) => Promise<string>;

/** Makes `work` a subagent for deepagents' `task` tool. Only the task goes in and only the report comes out: no state. */
export function asSubagent({ name, description }: { name: string; description: string }, work: Work): CompiledSubAgent {
  const invoke = async (
    { messages }: { messages: BaseMessage[] },
    config: LangGraphRunnableConfig,
  ): Promise<object> => ({
    messages: [new AIMessage((await work({ messages }, config)).trim() || "The subagent ended without an answer.")],
  });
  return { name, description, runnable: { invoke } as CompiledSubAgent["runnable"] };
}

/** Streams, meters and limits the calls that an operator's graph makes to models of its own. */
class OperatorModelWatch extends BaseCallbackHandler {
  readonly name = "deephost";
  readonly lc_prefer_streaming = true;
  readonly #calls = new Map<string, { model: string; startedAt: number; silent: boolean; replyId?: string }>();
  readonly #meter: ModelMeter;
  readonly #sink: ReplySink;

  constructor(meter: ModelMeter, sink: ReplySink) {
    super({ _awaitHandler: true, raiseError: true });
    this.#meter = meter;
    this.#sink = sink;
  }

  override async handleChatModelStart(
    ...[, , callId, , , tags, metadata]: Parameters<NonNullable<BaseCallbackHandler["handleChatModelStart"]>>
  ): Promise<void> {
    await this.#meter.admit();
    const model = `operator:${metadata?.ls_model_name ?? "unknown"}`;
    this.#calls.set(callId, { model, startedAt: Date.now(), silent: tags?.includes("nostream") ?? false });
  }

  override handleLLMNewToken(
    text: string,
    _index: unknown,
    callId: string,
    _parent?: string,
    _tags?: string[],
    fields?: HandleLLMNewTokenCallbackFields,
  ): void {
    const call = this.#calls.get(callId);
    if (!call || call.silent || !text) return;
    call.replyId ??= (fields?.chunk as Partial<ChatGeneration> | undefined)?.message?.id ?? `run-${callId}`;
    this.#sink.piece(call.replyId, { text });
  }

  override handleLLMEnd({ generations }: LLMResult, callId: string): void {
    const call = this.#calls.get(callId);
    if (!call) return;
    const usage = ((generations[0]?.[0] as ChatGeneration | undefined)?.message as AIMessage | undefined)
      ?.usage_metadata;
    this.#meter.spent({
      model: call.model,
      input_tokens: usage?.input_tokens ?? 0,
      cached_input_tokens: usage?.input_token_details?.cache_read ?? 0,
      output_tokens: usage?.output_tokens ?? 0,
      completed: true,
      startedAt: call.startedAt,
    });
  }

  override handleLLMError(_error: unknown, callId: string): void {
    const replyId = this.#calls.get(callId)?.replyId;
    if (replyId) this.#sink.discard(replyId);
  }
}

function reportOf(result: unknown): string {
  if (typeof result === "string") return result;
  const { structuredResponse, messages } = (result ?? {}) as { structuredResponse?: unknown; messages?: BaseMessage[] };
  if (structuredResponse === undefined && Array.isArray(messages)) return lastSaid(messages);
  return JSON.stringify(structuredResponse ?? result) ?? "";
}

/** An agent holds its graph. A chain or a lambda has `invoke` too, and is no graph. */
function keepsCheckpoints(runnable: unknown): boolean {
  const { lg_is_pregel, checkpointer } = Object(Object(runnable).graph ?? runnable);
  return lg_is_pregel === true && checkpointer !== false;
}

/** A graph goes on from its checkpoints after a crash. What has none is treated like any tool. */
export function operatorSubagent(
  { log, meter, sinkFor }: Workshop,
  subagent: OperatorSubagent,
): Omit<Assistant, "gate"> {
  const graph =
    "runnable" in subagent ? (subagent.runnable as { invoke: (...args: unknown[]) => Promise<unknown> }) : undefined;
  const work: Work = async (input, config) => {
    const watch = new OperatorModelWatch(meter, sinkFor(log.placeOf(locate(config).taskNs)));
    // The main agent's recursion limit is far too high for a graph whose steps call no model.
    const { recursionLimit: _ours, ...inherited } = config;
    const watched = {
      ...inherited,
      callbacks: mergeConfigs({ callbacks: config.callbacks }, { callbacks: [watch] }).callbacks,
    };
    return reportOf(
      await ("run" in subagent ? subagent.run(input.messages[0]?.text ?? "", watched) : graph?.invoke(input, watched)),
    );
  };
  return { ...asSubagent(subagent, work), resumes: keepsCheckpoints(graph) };
}
