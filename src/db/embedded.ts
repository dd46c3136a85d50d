import { Duplex } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf, StartupError } from "../errors.ts";
import { openPglite } from "./pglite.ts";

export interface Embedded {
  /** For `pg`'s `stream` option. There is one session, so each new connection ends the one before. */
  stream: () => Duplex;
  close(): Promise<void>;
}

/** AuthenticationOk, then ReadyForQuery. */
const GREETING = Buffer.from("R\0\0\0\x08\0\0\0\0Z\0\0\0\x05I", "latin1");
/** Query, Sync and Flush: the protocol messages after which a client waits for an answer. */
const ENDS_REQUEST = new Set(Buffer.from("QSH"));
const TERMINATE = "X".charCodeAt(0);
/** PGlite has no autovacuum and no checkpointer, so without upkeep dead rows and the log grow for ever. */
const REQUESTS_PER_UPKEEP = 50_000;

/** A socket whose other end is `answer`. It relies on `pg` writing one whole protocol message at a time. */
function connectTo(answer: (request: Buffer) => Promise<Buffer>, greet: () => Promise<Buffer>): Duplex {
  let request: Buffer[] | undefined;

  async function receive(message: Buffer): Promise<void> {
    const type = message.readUInt8(0);
    if (!request) {
      request = [];
      socket.push(await greet());
    } else if (type === TERMINATE) {
      socket.push(null);
    } else {
      request.push(message);
      if (ENDS_REQUEST.has(type)) socket.push(await answer(Buffer.concat(request.splice(0))));
    }
  }

  const socket = new Duplex({
    allowHalfOpen: false,
    read() {},
    write(message: Buffer, _encoding, done) {
      receive(message).then(() => done(), done);
    },
  });
  const ignore = (): void => {};
  const connect = (): void => process.nextTick(() => socket.emit("connect"));
  return Object.assign(socket, { connect, setNoDelay: ignore, setKeepAlive: ignore, ref: ignore, unref: ignore });
}

/** Opens the Postgres that lives in `dataDir`, or creates it. The caller holds the folder's lock. */
export async function openEmbedded(dataDir: string): Promise<Embedded> {
  const pglite = await openPglite(dataDir).catch((cause) => {
    throw new StartupError(`Cannot open the embedded database in ${dataDir}: ${messageOf(cause)}`, { cause });
  });
  let current: Duplex | undefined;
  let requests = 0;
  let queue: Promise<unknown> = Promise.resolve();

  /** PGlite computes on this thread. Giving the event loop a turn before each request keeps timers and I/O alive. */
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = queue.then(() => nextTurn()).then(work);
    queue = result.catch(() => {});
    return result;
  }

  async function greet(): Promise<Buffer> {
    await pglite.exec("rollback");
    await pglite.exec("discard all");
    return GREETING;
  }

  async function answer(request: Buffer): Promise<Buffer> {
    if (++requests > REQUESTS_PER_UPKEEP && !pglite.isInTransaction()) {
      requests = 0;
      await pglite.exec("vacuum analyze");
      await pglite.exec("checkpoint");
    }
    const pieces: Buffer[] = [];
    await pglite.execProtocolRawStream(request, { onRawData: (bytes) => pieces.push(Buffer.from(bytes)) });
    return Buffer.concat(pieces);
  }

  function stream(): Duplex {
    const whileOpen = (work: () => Promise<Buffer>): Promise<Buffer> =>
      inTurn(() => (socket.destroyed ? Promise.reject(new Error("The connection is closed.")) : work()));
    const socket = connectTo(
      (request) => whileOpen(() => answer(request)),
      () => whileOpen(greet),
    );
    current?.destroy();
    current = socket;
    return socket;
  }

  async function close(): Promise<void> {
    current?.destroy();
    await inTurn(() => pglite.close());
  }

  return { stream, close };
}
