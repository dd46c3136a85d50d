import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { vi } from "vitest";
import { readSettings } from "../../../src/config.ts";
import { openDatabase } from "../../../src/db/open.ts";
import { asTenant } from "../../../src/db/transaction.ts";
import { createOutbound } from "../../../src/outbound/outbound.ts";
import { openRemoteMachine } from "../../../src/sandboxes/remote/open.ts";
import { openAccount } from "../../../src/sandboxes/remote/providers.ts";
import { commandLine, runScript } from "../../../src/sandboxes/remote/scripts.ts";
import { createCipher } from "../../../src/secrets/cipher.ts";
import {
  ADMIN_KEY,
  describe,
  describeOnPostgres,
  expect,
  SECRET_KEY,
  signal,
  test,
  until,
} from "../../support/index.ts";
import { execute, runSteps } from "../../support/sandbox-conformance.ts";
import { canJail } from "./fleet.ts";
import { startStandIn } from "./stand-ins.ts";

const { fleet, spec, boxesOf } = await startStandIn("daytona");
const KEY = "$\x7bsecret.SANDBOX_KEY}";
const newKey = () => `key-${randomUUID()}`;
const runningOf = (key: string) => boxesOf(key).map(({ running }) => running);
const untilRunning = (key: string, ...states: boolean[]) =>
  until(`the sandboxes to be ${states}`, () => String(runningOf(key)) === String(states));
const untilFile = (key: string, name: string) =>
  until(`/tmp/${name}`, () => boxesOf(key).some(({ folder }) => existsSync(join(folder, "tmp", name))));

test("a spec that can never work is refused, with the reason", async ({ tenant, model }) => {
  const aws = { provider: "agentcore", credentials: { aws_access_key_id: "a", aws_secret_access_key: "b" } };
  const refusals: [object, RegExp][] = [
    [{ provider: "daytona" }, /credentials/],
    [spec("$\x7benv.KEY}"), /credentials\.api_key: .* is not a placeholder/],
    [spec("k", { base_url: "daytona.example" }), /base_url:? must be a URL/],
    [
      { provider: "modal", credentials: { token_id: "a", token_secret: "b" }, base_url: "http://127.0.0.1" },
      /base_url/,
    ],
    [{ ...aws, network: true }, /needs an interpreter/],
    [{ ...aws, interpreter: "mine-1" }, /needs network: true/],
    [{ ...aws, timeout_seconds: 900 }, /at most 840/],
  ];
  for (const [sandbox, reason] of refusals) {
    const { status, body } = await tenant.raw("PUT", "/agents/other", { model: model.spec, sandbox });
    expect(status).toBe(422);
    expect(body.detail).toEqual(expect.stringMatching(reason));
  }
});

test("the outbound guard and a secret's allowed_hosts keep the key from an endpoint", async ({ newTenant, model }) => {
  const key = newKey();
  const { base_url } = spec(key) as { base_url: string };
  const tenant = await newTenant({ sandbox: spec(KEY) });
  await tenant.put("/secrets/SANDBOX_KEY", { value: key, allowed_hosts: ["daytona.example"] });
  expect(await runSteps(await tenant.newThread(), model, "true")).toEqual([expect.stringContaining("may not be sent")]);
  expect(fleet.seen.join()).not.toContain(key);

  const [outbound, access] = [createOutbound([]), { spec: spec(key), url: base_url } as never];
  const account = await openAccount(access, outbound, new AbortController().signal);
  await expect(account.create(60)).rejects.toThrow("not a public address");
  await outbound.close();
});

describe.skipIf(!canJail)("a remote sandbox", () => {
  test("keeps output, exit codes and files straight whatever a command does", async ({ newTenant, model }) => {
    const thread = await (await newTenant({ sandbox: spec(newKey(), { timeout_seconds: 1 }) })).newThread();
    await thread.writeFile("/linked/a", "a");
    const expected = {
      "echo one >&2; echo two > /dev/stderr; cat; echo $# $job; exit 124": "0\n[stderr]\none\ntwo\n[Exit code 124]",
      "kill -KILL $$": "[Exit code 137]",
      "echo before; echo x > partial; trap '' TERM; sleep 60":
        "before\n[The command timed out after 1 s and was stopped]",
      "sleep 61 & setsid sleep 5 & echo left": "left\n[Exit code 0]",
      "cat /proc/*/cmdline 2>/dev/null | tr '\\0' ' ' | grep -c 'sleep 6[01]'": "0\n[Exit code 1]",
      [`: ${"x".repeat(100_000)}; echo long`]: "long\n[Exit code 0]",
      "chmod 0 partial linked": "[Exit code 0]",
      "cat partial linked/a; mv linked /tmp/away; ln -s /tmp/away linked": "x\na\n[Exit code 0]",
    };

    expect(await runSteps(thread, model, ...Object.keys(expected))).toEqual(Object.values(expected));

    await thread.writeFile("/linked/b", "b");
    const [link, huge, next] = await runSteps(thread, model, "ls linked /tmp/away", "truncate -s 90G huge", "ls");
    expect(link).toBe("/tmp/away:\na\n\nlinked:\nb\n[Exit code 0]");
    expect(huge).toContain("not saved");
    expect(next).toBe("linked\npartial\n[Exit code 0]");
  });

  test("that dies under a command is reported, and replaced for the next", async ({ newTenant, model }) => {
    const key = newKey();
    const thread = await (await newTenant({ sandbox: spec(key) })).newThread();
    await thread.writeFile("/a", "a");
    const running = runSteps(thread, model, "rm a; touch /tmp/begun; sleep 60", "cat a");
    await untilFile(key, "begun");

    await boxesOf(key)[0]?.stop();

    expect(await running).toEqual([expect.stringContaining("the sandbox ended with the command"), "a\n[Exit code 0]"]);
  });

  test("stops its command when the run is cancelled", async ({ newTenant, model }) => {
    const key = newKey();
    const thread = await (await newTenant({ sandbox: spec(key) })).newThread();
    const run = await thread.send(model.script(execute("echo $$ > /tmp/pid; exec sleep 100")));
    await untilFile(key, "pid");
    const isAlive = async () => (await boxesOf(key)[0]?.exec("kill -0 $(cat /tmp/pid)"))?.code === 0;
    expect(await isAlive()).toBe(true);

    await thread.cancel(run);

    await until("the command to end", async () => !(await isAlive()));
  });

  test("that is still being made when its thread goes is stopped", async ({ newTenant, model, defer }) => {
    const [key, asked, deleted] = [newKey(), signal(), signal()];
    const { beforeCreate } = fleet;
    defer(() => Object.assign(fleet, { beforeCreate }));
    fleet.beforeCreate = () => {
      asked.fire();
      return deleted;
    };
    const tenant = await newTenant({ sandbox: spec(key) });
    const thread = await tenant.newThread();
    await thread.send(model.script(execute("true")));
    await asked;

    await tenant.delete(thread.path);
    deleted.fire();

    await untilRunning(key, false);
  });

  describeOnPostgres("in the database", () => {
    test("is shared by replicas, which make one and take turns", async ({ server, tenant, model }) => {
      const key = newKey();
      const settings = readSettings({
        ...server.storage,
        DEEPHOST_ADMIN_KEY: ADMIN_KEY,
        DEEPHOST_SECRET_KEY: SECRET_KEY,
      });
      const thread = await tenant.newThread();
      const replica = async () => {
        const db = await openDatabase(settings, pino({ enabled: false }));
        const [cipher, outbound] = [createCipher([SECRET_KEY]), createOutbound(["127.0.0.1"])];
        const transact = (work: any) => asTenant(db, { tenantId: tenant.id }, work);
        const host = { db, cipher, outbound, settings };
        const env = {
          host,
          transact,
          tenantId: tenant.id,
          secrets: { hide() {} },
          signal: new AbortController().signal,
        };
        const machine = await openRemoteMachine(
          spec(key) as never,
          {
            ...env,
            threadId: randomUUID(),
            parentThreadId: thread.id,
          } as never,
        );
        const limits = { timeoutMs: 10_000, maxOutputBytes: 1000, signal: env.signal };
        await machine.run("echo in >> /tmp/log; sleep 0.2; echo out >> /tmp/log", limits);
        await machine.close?.();
        await Promise.all([db.close(), outbound.close()]);
      };

      await Promise.all([replica(), replica(), replica()]);

      await tenant.define({ sandbox: spec(key) });
      expect(await runSteps(thread, model, "cat /tmp/log")).toEqual([`${"in\nout\n".repeat(3)}[Exit code 0]`]);
      expect(runningOf(key)).toEqual([true]);
    });

    test("whose hold has run out is taken over, and the command left in it is stopped", async ({
      tenant,
      model,
      db,
    }) => {
      const key = newKey();
      await tenant.define({ sandbox: spec(key) });
      const thread = await tenant.newThread();
      await runSteps(thread, model, "true");
      // What a worker leaves behind when it dies under a command.
      const limits = { timeoutMs: 100_000, maxOutputBytes: 10 } as never;
      const line = commandLine(".deephost-dead-1", runScript("touch /tmp/begun; exec sleep 100", limits), "");
      const orphan = boxesOf(key)[0]?.exec(line);
      await untilFile(key, "begun");
      await db.sql("update remote_sandboxes set held_until = now() + interval '0.5 s' where thread_id = $1", [
        thread.id,
      ]);

      expect(await runSteps(thread, model, "ls /tmp")).toEqual(["begun\nworkspace\n[Exit code 0]"]);

      const ended = vi.fn();
      void orphan?.then(ended, () => {});
      await until("the abandoned command to end", () => ended.mock.calls.length);
    });

    test("is stopped when it is idle, or its user or tenant is erased, and never by an imported copy", async ({
      newTenant,
      model,
      admin,
      db,
    }) => {
      const key = newKey();
      const tenant = await newTenant({ sandbox: spec(KEY) });
      await tenant.put("/secrets/SANDBOX_KEY", { value: key });
      const threads = [await tenant.newThread(), await tenant.newThread({ user_id: "bob" }), await tenant.newThread()];
      for (const thread of threads) await runSteps(thread, model, "touch /tmp/original");
      expect(await db.dump()).not.toContain(key);

      const archive = await admin.get(`/admin/tenants/${tenant.id}/export`);
      const copy = await admin.post("/admin/tenants/import", archive, { "content-type": "application/x-ndjson" });
      const copied = admin.withKey(copy.api_key).thread(threads[0]?.id as string);
      expect(await runSteps(copied, model, "test -e /tmp/original")).toEqual(["[Exit code 1]"]);
      await admin.delete(`/admin/tenants/${copy.tenant_id}`);
      await untilRunning(key, true, true, true, false);

      await db.sql("update remote_sandboxes set expires_at = now() where thread_id = $1", [threads[0]?.id]);
      await untilRunning(key, false, true, true, false);
      await tenant.delete("/users/bob");
      await untilRunning(key, false, false, true, false);
      await admin.delete(`/admin/tenants/${tenant.id}`);
      await untilRunning(key, false, false, false, false);
      await until(
        "the credentials to be dropped",
        async () => (await db.sql("select from sandbox_stops")).length === 0,
      );
    });

    test("whose stop is refused is tried five times, and then its key is dropped", async ({
      newTenant,
      model,
      server,
      db,
      defer,
    }) => {
      const key = newKey();
      const tenant = await newTenant({ sandbox: spec(key) });
      const thread = await tenant.newThread();
      await runSteps(thread, model, "true");
      const { admits } = fleet;
      defer(() => Object.assign(fleet, { admits }));
      fleet.admits = (given) => given !== key;
      const failures = () => server.logLines().filter(({ sandbox_id }) => sandbox_id === boxesOf(key)[0]?.id);

      await tenant.delete(thread.path);
      await until("the first failure", () => failures().length);
      await db.sql("update sandbox_stops set due_at = now(), tries = 4");

      await until("the key to be dropped", async () => (await db.sql("select from sandbox_stops")).length === 0);
      expect(failures()).toMatchObject([{ tries: 1, reason: expect.stringContaining("401") }, { tries: 5 }]);
      expect(server.log()).not.toContain(key);
    });
  });
});
