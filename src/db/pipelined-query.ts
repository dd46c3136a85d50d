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
interface Shape {
  columns: { name: string; parse(text: string): unknown }[];
  known: boolean;
}

interface Call extends Statement {
  values: (string | Buffer | null)[];
  shape: Shape;
  rows: Record<string, unknown>[];
  resolve(result: Result<never>): void;
  reject(error: unknown): void;
}

/** A migration has changed the columns of a prepared statement. */
const RESULT_TYPE_CHANGED = "0A000";

const shapesOf = new WeakMap<pg.PoolClient, Map<string | undefined, Shape>>();

/**
 * Statements of one transaction that travel together. pg ends each query with a Sync message, at which Postgres
 * writes to the socket and wakes this process. A packet has one for all, so after a failure the rest do not run.
 */
export class PipelinedQuery extends pg.Query {
  readonly #client: pg.PoolClient;
  readonly #shapes: Map<string | undefined, Shape>;
  readonly #calls: Call[] = [];
  #at = 0;
  #urgent: Call | undefined;

  constructor(client: pg.PoolClient) {
    super("");
    this.#client = client;
    this.#shapes = shapesOf.get(client) ?? new Map();
    shapesOf.set(client, this.#shapes);
  }

  add<Row>({ text, name }: Statement, given: unknown[]): Promise<Result<Row>> {
    const shape = this.#shapes.get(name) ?? { columns: [], known: false };
    return new Promise((resolve, reject) => {
      const values = given.map((value) => prepareValue(value));
      this.#calls.push({ text, name, values, shape, rows: [], resolve, reject });
    });
  }

  /** Has Postgres send its answers up to here before it runs the statements that follow. */
  answerSoFar(): void {
    this.#urgent = this.#calls.at(-1);
  }

  override submit = (connection: pg.Connection): void => {
    connection.stream.cork();
    for (const call of this.#calls) {
      const { text, name = "", values, shape } = call;
      if (!this.#shapes.has(name)) {
        // A statement that failed may or may not have been parsed.
        if (name) connection.close({ type: "S", name }, true);
        connection.parse({ text, name, types: [] }, true);
        if (name) this.#shapes.set(name, shape);
      }
      connection.bind({ statement: name, values }, true);
      if (!shape.known) connection.describe({ type: "P" }, true);
      connection.execute({}, true);
      if (call === this.#urgent) connection.flush();
    }
    connection.sync();
    connection.stream.uncork();
  };

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.#current().shape.columns = fields.map(({ name, dataTypeID }) => ({
      name,
      parse: this.#client.getTypeParser(dataTypeID),
    }));
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { shape, rows, reject } = this.#current();
    const row: Record<string, unknown> = {};
    try {
      for (const [at, { name, parse }] of shape.columns.entries()) {
        const text = fields[at];
        row[name] = typeof text === "string" ? parse(text) : null;
      }
    } catch (error) {
      reject(error);
    }
    rows.push(row);
  }

  handleCommandComplete({ text }: { text: string }): void {
    const { shape, rows, resolve } = this.#current();
    const words = text.split(" ");
    const count = Number(words.at(-1));
    shape.known = true;
    this.#at++;
    resolve({ command: words[0] ?? "", rowCount: Number.isNaN(count) ? null : count, rows: rows as never[] });
  }

  handleError(error: pg.DatabaseError): void {
    if (error.code === RESULT_TYPE_CHANGED) this.#shapes.delete(this.#calls[this.#at]?.name);
    for (const { name, shape, reject } of this.#calls.splice(this.#at)) {
      if (!shape.known) this.#shapes.delete(name);
      reject(error);
    }
  }

  #current(): Call {
    return this.#calls[this.#at] as Call;
  }
}
