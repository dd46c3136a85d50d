// Bounds the memory that bodies take while they arrive, are handled, and wait for their client.

import { Readable, Transform } from "node:stream";
import type { FastifyReply, FastifyRequest } from "fastify";
import { overloaded, type Release } from "../concurrency/fair-queue.ts";
import { memory, REQUEST_WAIT_MS, SMALL_BYTES } from "../concurrency/memory.ts";
import { type Owner, runAs, SERVER } from "../concurrency/owner.ts";
import { waitForTurn } from "../concurrency/throttle.ts";
import { isOperator } from "../tenants/operator-tenant.ts";
import { type Api, onlyReads } from "./access.ts";
import { JsonStream } from "./serialize.ts";

/** What a response that is a stream holds at a time. */
const STREAM_BYTES = 2 ** 20;

/** The room that a request's body has. Whatever it is given after `release` goes back at once. */
interface Holding {
  keep(room: Release): void;
  release: Release;
}

const holdings = new WeakMap<FastifyRequest, Holding>();

function startHolding(): Holding {
  let [held, isOver]: [Release | undefined, boolean] = [undefined, false];
  return {
    keep(room) {
      held = room;
      if (isOver) room();
    },
    release() {
      isOver = true;
      held?.();
    },
  };
}

function ownerOf({ caller }: FastifyRequest): Owner {
  return caller && !isOperator(caller) ? caller : SERVER;
}

/** Passes a body on once there is room for it. The client is not read meanwhile. Parsing it waits for a turn. */
function admitBody(request: FastifyRequest, body: Readable): Readable {
  const [owner, holding] = [ownerOf(request), startHolding()];
  const { bodyLimit } = request.routeOptions;
  const announced = Number(request.headers["content-length"] ?? bodyLimit);
  const waiting = { refuseAfterMs: REQUEST_WAIT_MS };
  let size = 0;
  let refusal: Error | undefined;
  const admitted = new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const wasSmall = size <= SMALL_BYTES;
      size += chunk.length;
      // A refused body is dropped as it comes, since many clients read no answer before they have sent all.
      if (refusal) return done(size > bodyLimit ? refusal : null);
      if (!wasSmall || size <= SMALL_BYTES) return done(null, chunk);
      memory.requests
        .take(owner, Math.min(announced, bodyLimit), waiting)
        .then(holding.keep, (error) => (refusal = error))
        .then(() => done(null, chunk));
    },
    flush(done) {
      if (refusal) done(refusal);
      else waitForTurn(owner, size, waiting).then(() => done(), done);
    },
  });
  holdings.set(request, holding);
  // Fastify stops listening once it has refused the body, and an error that nobody hears ends the process.
  admitted.on("error", () => {});
  return body.on("error", (error) => admitted.destroy(error)).pipe(admitted);
}

function mayBeLarge({ headers, routeOptions }: FastifyRequest): boolean {
  if (routeOptions.config.access === "admin") return false;
  const announced = Number(headers["content-length"] ?? 0);
  return headers["transfer-encoding"] !== undefined || (announced > SMALL_BYTES && announced <= routeOptions.bodyLimit);
}

/** The memory that a response takes. Nothing for a stream that reads as it goes. */
function bytesOf(payload: unknown): number | undefined {
  if (payload instanceof JsonStream) return payload.bytes;
  return payload instanceof Readable ? undefined : (Object(payload).length ?? 0);
}

/** A response that is already in memory cannot wait for room, so it is refused if that loses nothing. */
async function admitResponse(request: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<void> {
  const owner = ownerOf(request);
  const { take, tryTake } = memory.responses;
  const bytes = bytesOf(payload);
  const release =
    bytes === undefined
      ? await take(owner, STREAM_BYTES, { refuseAfterMs: REQUEST_WAIT_MS })
      : (onlyReads(request) ? tryTake : memory.unsent.force)(owner, bytes);
  if (!release) throw overloaded("memory for responses");
  if (reply.raw.closed) release();
  else reply.raw.once("close", release);
}

/** Counts each request's body and response against its caller's share, and makes the caller the owner of its work. */
export function boundTransfers(api: Api): void {
  api.addHook("preParsing", (request, _reply, body, done) =>
    done(null, mayBeLarge(request) ? admitBody(request, body) : body),
  );
  api.addHook("onRoute", (route) => {
    const { handler } = route;
    route.handler = function (request, reply) {
      const handle = (): unknown => runAs(ownerOf(request), () => handler.call(this, request, reply));
      const holding = holdings.get(request);
      // A handler that streams its response never comes to `onSend`.
      return holding ? (async () => handle())().finally(holding.release) : handle();
    };
  });
  api.addHook("onSend", (request, reply, payload, done) => {
    holdings.get(request)?.release();
    if (ownerOf(request) === SERVER || (bytesOf(payload) ?? STREAM_BYTES) <= SMALL_BYTES) return done();
    admitResponse(request, reply, payload).then(
      () => done(),
      (refusal) => {
        for (const header of ["content-disposition", "content-length", "etag"]) reply.removeHeader(header);
        Object(payload).destroy?.();
        done(refusal);
      },
    );
  });
}
