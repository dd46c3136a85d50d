// The private fields of pg that src/db uses. If one went, the code would go on running and do the wrong thing: the
// watchdog would replace every idle connection, for example.
import { Socket } from "node:net";
import pg from "pg";
import { describeOnPostgres, expect, test } from "../support/index.ts";

describeOnPostgres("a client of pg", () => {
  test("shows its socket, its Postgres process and whether it waits for an answer", async ({ newDatabase, defer }) => {
    const client = new pg.Client({ connectionString: (await newDatabase()).url, pipeline: true });
    await client.connect();
    defer(() => client.end());

    const asked = client.query("select pg_backend_pid() as pid");
    expect(Reflect.get(client, "readyForQuery")).toBe(false);
    const { rows } = await asked;

    expect(Reflect.get(client, "readyForQuery")).toBe(true);
    expect(Reflect.get(client, "processID")).toBe(rows[0].pid);
    expect(client.connection.stream).toBeInstanceOf(Socket);
  });
});

test("a new client of pg has the fields that client.ts resets for a second try", () => {
  expect(new pg.Client({ ssl: true, sslnegotiation: "direct" })).toMatchObject({
    sslNegotiation: "direct",
    _connecting: false,
    _connectionError: false,
    _ended: false,
  });
});
