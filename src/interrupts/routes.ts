import { asTenant } from "../db/transaction.ts";
import { type Api, forKeysAndTokens } from "../http/access.ts";
import { IdempotencyHeaders } from "../http/idempotency.ts";
import type { Services } from "../http/services.ts";
import { Id, pageOf, ThreadParams } from "../schema/common.ts";
import { resumeThread } from "../threads/resume.ts";
import { answerWithRun } from "../threads/run-routes.ts";
import { Run } from "../threads/run-schema.ts";
import { inThread } from "../threads/sql.ts";
import { Interrupt, InterruptQuery, ResumeRequest } from "./schema.ts";
import { getInterrupt, listInterrupts } from "./sql.ts";

const tags = ["Interrupts"];
const listing = { tags, querystring: InterruptQuery, response: { 200: pageOf(Interrupt) } };
const resuming = {
  description: "An interrupt whose `approver` is `tenant` needs the `approve` scope.",
  tags,
  headers: IdempotencyHeaders,
  response: { 200: Run },
};

export function interruptRoutes(api: Api, services: Services): void {
  const { db } = services;

  api.get(
    "/interrupts",
    {
      config: forKeysAndTokens("read"),
      schema: {
        ...listing,
        summary: "List the interrupts of all threads",
        operationId: "listInterrupts",
      },
    },
    ({ caller, query }) => asTenant(db, caller, (tx) => listInterrupts(tx, query)),
  );

  api.get(
    "/threads/:thread_id/interrupts",
    {
      config: forKeysAndTokens("read"),
      schema: {
        ...listing,
        summary: "List a thread's interrupts",
        operationId: "listThreadInterrupts",
        params: ThreadParams,
      },
    },
    ({ caller, params: { thread_id }, query }) =>
      asTenant(db, caller, (tx) => inThread(tx, thread_id, () => listInterrupts(tx, query, thread_id))),
  );

  api.get(
    "/threads/:thread_id/interrupts/:interrupt_id",
    {
      config: forKeysAndTokens("read"),
      schema: {
        summary: "Get an interrupt, with what became of it",
        operationId: "getInterrupt",
        tags,
        params: ThreadParams.extend({ interrupt_id: Id }),
        response: { 200: Interrupt },
      },
    },
    ({ caller, params }) => asTenant(db, caller, (tx) => getInterrupt(tx, params.thread_id, params.interrupt_id)),
  );

  api.post(
    "/threads/:thread_id/resume",
    {
      config: forKeysAndTokens("run", "approve"),
      schema: {
        ...resuming,
        summary: "Answer open interrupts",
        operationId: "resumeThread",
        params: ThreadParams,
        body: ResumeRequest,
      },
    },
    (request, reply) =>
      answerWithRun(services, request, reply, (tx) =>
        resumeThread(tx, services, request.caller, request.params.thread_id, request.body),
      ),
  );

  api.post(
    "/resume",
    {
      config: forKeysAndTokens("run", "approve"),
      schema: {
        ...resuming,
        summary: "Answer open interrupts of the thread that the body names",
        operationId: "resume",
        body: ResumeRequest.extend(ThreadParams.shape),
      },
    },
    (request, reply) =>
      answerWithRun(services, request, reply, (tx) =>
        resumeThread(tx, services, request.caller, request.body.thread_id, request.body),
      ),
  );
}
