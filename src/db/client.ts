import type { TLSSocket } from "node:tls";
import pg from "pg";
import type { Env } from "../config.ts";
import { readTls } from "./tls.ts";

/** Makes clients for one database. Every connection comes from such a class, the pool's too. */
export type ClientClass = new (config?: pg.ClientConfig) => pg.Client;

const CANNOT_CONNECT_NOW = "57P03";

/** Whether a try failed in a way that the other kind of connection might not. A timeout or a closed port is final. */
function isWorthAnotherTry(error: Error & { code?: string }, { stream }: pg.Connection): boolean {
  if (error instanceof pg.DatabaseError) return error.code !== CANNOT_CONNECT_NOW;
  const isUntrusted = Boolean((stream as TLSSocket).authorizationError);
  return isUntrusted || /^ERR_O?SSL_/.test(error.code ?? "") || error.message.includes("does not support SSL");
}

/** Picks the error to throw, Postgres's own if there is one, and adds the other's message to it. */
function joinFailures(failures: Error[]): Error | undefined {
  const main = failures.find((error) => error instanceof pg.DatabaseError) ?? failures.at(-1);
  const reasons = new Set(failures.map(({ message }) => message));
  if (main && reasons.size > 1) main.message = [...reasons].join(", and then: ");
  return main;
}

/** Refuses a login without channel binding, which `pg` would fall back to. */
function requireChannelBinding(connection: pg.Connection): void {
  let isProven = false;
  function refuse(): void {
    connection.stream.destroy();
    connection.emit("error", new Error("channel_binding=require, but the server does not offer SCRAM over TLS."));
  }
  connection
    .on("authenticationCleartextPassword", refuse)
    .on("authenticationMD5Password", refuse)
    .on("authenticationSASL", ({ mechanisms }) => mechanisms.includes("SCRAM-SHA-256-PLUS") || refuse())
    .on("authenticationSASLFinal", () => (isProven = true))
    .on("authenticationOk", () => isProven || refuse());
}

/** Clients that connect as libpq does. `pg` alone makes one try, where `allow` and `prefer` need two. */
export function clientsFor(url: string, env: Env): ClientClass {
  const tls = readTls(url, env);
  const configFor = (config: pg.ClientConfig | undefined, ssl: pg.ClientConfig["ssl"]): pg.ClientConfig => ({
    ...config,
    connectionString: tls.url,
    ssl,
    sslnegotiation: ssl && tls.isDirect ? "direct" : "postgres",
    enableChannelBinding: tls.bindsChannel,
  });

  return class extends pg.Client {
    readonly #config: pg.ClientConfig | undefined;

    constructor(config?: pg.ClientConfig) {
      super(configFor(config, false));
      this.#config = config;
      // The server may end a session in the very packet that opens it, before the caller listens.
      this.on("error", () => {});
    }

    override connect(): Promise<this>;
    override connect(callback: (error: Error) => void): void;
    override connect(callback?: (error: Error) => void): Promise<this> | undefined {
      const connecting = this.#tryInTurn();
      if (!callback) return connecting;
      connecting.then(() => callback(null as never), callback);
    }

    async #tryInTurn(): Promise<this> {
      const failures: Error[] = [];
      // A Unix socket is never encrypted.
      for (const isEncrypted of this.host.startsWith("/") ? [false] : tls.tries) {
        // A client connects only once, so each try takes the unused connection of a new one.
        const unused = new pg.Client(configFor(this.#config, isEncrypted && tls.options()));
        const { connection, ssl } = unused;
        const sslNegotiation = Reflect.get(unused, "sslNegotiation");
        this.connection.removeAllListeners().on("error", () => {});
        Object.assign(this, {
          connection,
          ssl,
          sslNegotiation,
          _connecting: false,
          _connectionError: false,
          _ended: false,
        });
        if (tls.bindsChannel) requireChannelBinding(connection);
        const error = await new Promise<Error | null>((resolve) => super.connect(resolve));
        if (!error) return this;
        connection.stream.destroy();
        failures.push(error);
        if (!isWorthAnotherTry(error, connection)) break;
      }
      // "Does not support SSL" is left out if a try without TLS failed too, as that error is the useful one.
      const useful = failures.filter(({ message }) => !message.includes("does not support SSL"));
      throw joinFailures(useful.length > 0 ? useful : failures);
    }
  };
}
