import pg from "pg";
import { prepareValue } from "pg/lib/utils.js";

export interface Result<Row> {
  /** The first word of Postgres's report, such as `COMMIT`. */
  command: string;
  rowCount: number | null;
  rows: Row[];
}

/** Without a `name` it is parsed and planned each time. */
export interface Statement {
  text: string;
  name?: string | undefined;
}

/** What a connection knows of a statement. Once it has run, Postgres need not describe its columns again. */
interface Description {
  columns: { name: string; parse(text: string): unknown }[];
  known: boolean;
}

interface Call extends Statement {
  values: (string | Buffer | null)[];
  description: Description;
  rows: Record<string, unknown>[];
  resolve(result: Result<never>): void;
  reject(error: unknown): void;
}

/** What the round trips of one transaction share. */
export interface Progress {
  /**
   * The first error. Postgres may report a timeout behind a round trip's last answer. No call is then left to fail, so
   * those of the next round trip do, which may have left already.
   */
  failure?: pg.DatabaseError;
}

/** A migration has changed the columns of a prepared statement. */
const RESULT_TYPE_CHANGED = "0A000";

const descriptionsOf = new WeakMap<pg.PoolClient, Map<string | undefined, Description>>();

/**
 * Statements of one transaction that travel together. pg ends each query with a Sync message, at which Postgres
 * writes to the socket and wakes this process. This has one Sync for all, so after a failure the rest do not run.
 * It uses pg's private protocol methods, which test/db/transactions.test.ts covers. docs/performance.md has its gain.
 */
export class PipelinedQuery extends pg.Query {
  readonly #client: pg.PoolClient;
  readonly #progress: Progress;
  readonly #descriptions: Map<string | undefined, Description>;
  readonly #calls: Call[] = [];
  #at = 0;
  #flushAfter: Call | undefined;

  constructor(client: pg.PoolClient, progress: Progress) {
    super("");
    this.#client = client;
    this.#progress = progress;
    this.#descriptions = descriptionsOf.get(client) ?? new Map();
    descriptionsOf.set(client, this.#descriptions);
  }

  add<Row>({ text, name }: Statement, given: unknown[]): Promise<Result<Row>> {
    const description = this.#descriptions.get(name) ?? { columns: [], known: false };
    return new Promise((resolve, reject) => {
      const values = given.map((value) => prepareValue(value));
      this.#calls.push({ text, name, values, description, rows: [], resolve, reject });
    });
  }

  /** Has Postgres send its answers up to here before it runs the statements that follow. */
  answerSoFar(): void {
    this.#flushAfter = this.#calls.at(-1);
  }

  override submit = (connection: pg.Connection): void => {
    connection.stream.cork();
    for (const call of this.#calls) {
      const { text, name = "", values, description } = call;
      if (!this.#descriptions.has(name)) {
        // A statement that failed may or may not have been parsed.
        if (name) connection.close({ type: "S", name }, true);
        connection.parse({ text, name, types: [] }, true);
        if (name) this.#descriptions.set(name, description);
      }
      connection.bind({ statement: name, values }, true);
      if (!description.known) connection.describe({ type: "P" }, true);
      connection.execute({}, true);
      if (call === this.#flushAfter) connection.flush();
    }
    connection.sync();
    connection.stream.uncork();
  };

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#current().description.columns = fields.map(({ name, dataTypeID }) => ({
      name,
      parse: this.#client.getTypeParser(dataTypeID),
    }));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { description, rows, reject } = this.#current();
    const row: Record<string, unknown> = {};
    try {
      for (const [at, { name, parse }] of description.columns.entries()) {
        const text = fields[at];
        row[name] = typeof text === "string" ? parse(text) : null;
      }
    } catch (error) {
      reject(error);
    }
    rows.push(row);
  }

  /** Each message of a COPY's output becomes a row. The chunk is a view of a buffer that pg goes on to overwrite. */
  handleCopyData({ chunk }: { chunk: Buffer }): void {
    this.#current().rows.push({ copied: Buffer.from(chunk) });
  }

  handleCommandComplete({ text }: { text: string }): void {
    const { description, rows, resolve, reject } = this.#current();
    const words = text.split(" ");
    const count = Number(words.at(-1));
    description.known = true;
    this.#at++;
    // This is how Postgres answers the commit of a transaction that has failed.
    if (text === "ROLLBACK" && this.#progress.failure) reject(this.#progress.failure);
    else resolve({ command: words[0] ?? "", rowCount: Number.isNaN(count) ? null : count, rows: rows as never[] });
  }

  handleError(error: pg.DatabaseError): void {
    this.#progress.failure ??= error;
    if (error.code === RESULT_TYPE_CHANGED) this.#descriptions.delete(this.#calls[this.#at]?.name);
    for (const { name, description, reject } of this.#calls.splice(this.#at)) {
      if (!description.known) this.#descriptions.delete(name);
      reject(this.#progress.failure);
    }
  }

  #current(): Call {
    return this.#calls[this.#at] as Call;
  }
}
