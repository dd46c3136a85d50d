import type { UIMessageChunk } from "ai";
import type { FastifyReply } from "fastify";
import { z } from "zod";
import { readWholeTranscript } from "../../agent/checkpoints/transcript.ts";
import { type Caller, requireScope } from "../../auth/caller.ts";
import { asTenant } from "../../db/transaction.ts";
import { Problem } from "../../errors.ts";
import { type Api, forKeysAndTokens } from "../../http/access.ts";
import { originOf } from "../../http/idempotency.ts";
import { openSse, sseFrame } from "../../http/sse.ts";
import type { Streaming } from "../../http/stream.ts";
import { AgentParams, ChatParams, ChatQuery, cancelRoute, chatOf } from "../chat.ts";
import { faultOf, followTurn, type LoadedTurn, loadLastTurn, mayAnswer, type Turn } from "../turn.ts";
import { createChunker } from "./chunks.ts";
import { metadataOf, partsOf, replyIdOf, toHistory } from "./parts.ts";
import { answer, send } from "./requests.ts";
import { CHUNKS, ChatHistory, ChatRequest, FollowHeaders } from "./schema.ts";

const named = (name: string) => ({ operationId: `aiSdk_${name}`, tags: ["AI SDK"] });
const framesOf = (chunks: UIMessageChunk[]): string[] => chunks.map((data) => sseFrame({ data }));

function lastChunks(turn: Turn): UIMessageChunk[] {
  const [fault, { status, ended }] = [faultOf(turn), turn.view];
  if (fault) return [{ type: "error", errorText: fault.detail }];
  if (ended?.status === "cancelled") return [{ type: "abort" }];
  const reason = ended?.stop_reason === "reply_cut" ? "length" : "stop";
  return [{ type: "finish-step" }, { type: "finish", finishReason: status === "interrupted" ? "tool-calls" : reason }];
}

const waitsForOthers = (caller: Caller, { view: { interrupts } }: Turn): boolean =>
  interrupts.length > 0 && !interrupts.some((one) => mayAnswer(caller, one));

/** `ownId` is the page's id for a reply that goes on. Under another, `useChat` would show the reply twice. */
function streamTurn(services: Streaming, reply: FastifyReply, loaded: LoadedTurn, ownId?: string): FastifyReply {
  const { caller, headers } = reply.request;
  const [{ threadId }, { id, messageId = id }] = [loaded.cursor, loaded.now];
  const chunksFor = createChunker();
  // The page has these already.
  chunksFor(partsOf(loaded.seen, caller).parts);
  let isWhole = false;
  reply.header("x-vercel-ai-ui-message-stream", "v1");
  const stream = openSse(services.openStream, reply, undefined, (problem) => {
    if (problem) return sseFrame({ data: { type: "error", errorText: problem.message } });
    return isWhole ? "data: [DONE]\n\n" : null;
  });
  const messageMetadata = { thread_id: threadId, turn_id: id };
  void stream.send(framesOf([{ type: "start", messageId: ownId || replyIdOf(messageId), messageMetadata }]));
  followTurn(services, loaded, stream.signal, async (turn) => {
    const chunks = chunksFor(partsOf(turn, caller).parts);
    const isBusy = turn.view.status === "busy";
    const isOver = !isBusy && !(headers["x-follow"] === "true" && waitsForOthers(caller, turn));
    if (!isBusy) chunks.push({ type: "message-metadata", messageMetadata: metadataOf(threadId, turn) });
    await stream.send(framesOf(isOver ? [...chunks, ...lastChunks(turn)] : chunks));
    isWhole = isOver;
    return isOver;
  }).then(() => stream.end(), stream.end);
  return reply;
}

export function aiSdkRoutes(api: Api, services: Streaming): void {
  api.post(
    "/ai-sdk/:agent",
    {
      config: forKeysAndTokens("run"),
      schema: {
        summary: "Send a message or answers from useChat, and stream the reply",
        description: "A key also needs the scope `read`.",
        ...named("send"),
        params: AgentParams,
        querystring: ChatQuery,
        headers: FollowHeaders,
        body: ChatRequest,
        response: { 200: CHUNKS },
      },
    },
    async (request, reply) => {
      const { caller, params, query, body } = request;
      requireScope(caller, ["read"], "Streaming the reply");
      const [chat, { id, role } = {}] = [chatOf(caller, params.agent, body.id, query), body.messages.at(-1)];
      if (role === "assistant") return streamTurn(services, reply, await answer(services, caller, chat, body), id);
      if (role !== "user")
        throw new Problem("invalid", "messages: the last one must be the user's or the assistant's.");
      if (body.decisions.length > 0) throw new Problem("invalid", "decisions: cannot go with a new message.");
      return streamTurn(services, reply, await send(services, caller, chat, body, originOf(request)));
    },
  );

  const reading = { params: ChatParams, querystring: ChatQuery };

  api.get(
    "/ai-sdk/:agent/:chat_id/stream",
    {
      config: forKeysAndTokens("read"),
      exposeHeadRoute: false,
      schema: {
        summary: "Stream a chat's unfinished reply again, from its start",
        ...named("reconnect"),
        ...reading,
        headers: FollowHeaders,
        response: { 200: CHUNKS, 204: z.undefined().describe("No reply is under way.") },
      },
    },
    async ({ caller, params, query, headers }, reply) => {
      const chat = chatOf(caller, params.agent, params.chat_id, query);
      const loaded = await loadLastTurn(services, caller, chat);
      const isWanted = loaded && (headers["x-follow"] === "true" || loaded.now.view.status === "busy");
      return isWanted ? streamTurn(services, reply, loaded) : reply.code(204).send();
    },
  );

  api.get(
    "/ai-sdk/:agent/:chat_id",
    {
      config: forKeysAndTokens("read"),
      schema: {
        summary: "Get a chat's messages, of which one that has not begun has none",
        ...named("getHistory"),
        ...reading,
        response: { 200: ChatHistory },
      },
    },
    async ({ caller, params, query }) => {
      const loaded = await loadLastTurn(services, caller, chatOf(caller, params.agent, params.chat_id, query));
      if (!loaded) return { messages: [] };
      const [{ threadId }, { now }] = [loaded.cursor, loaded];
      const transcript = await asTenant(services.db, caller, (tx) => readWholeTranscript(tx, threadId));
      const unfinished = now.view.active.length > 0 ? now : undefined;
      return { messages: toHistory(threadId, transcript, unfinished, caller).map((message) => ({ ...message })) };
    },
  );

  cancelRoute(api, services, "/ai-sdk", named("cancel"));
}
