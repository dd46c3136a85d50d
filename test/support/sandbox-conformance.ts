import { randomBytes } from "node:crypto";
import { call, expect, MODEL_KEY, parallel, type ScriptedModel, type test as Test, type TestThread } from "./index.ts";

export const execute = (command: string) => call("execute", { command });

/** Has the model make these calls in one run, a string being a command, and gives their results. */
export async function runSteps(thread: TestThread, model: ScriptedModel, ...steps: (string | object)[]) {
  const calls = steps.map((step) => (typeof step === "string" ? execute(step) : step));
  const known = (await thread.messages()).length;
  const run = await thread.ask(model.script(...calls, "Done."));
  expect(run.output, JSON.stringify(run)).toBe("Done.");
  const messages = (await thread.messages()).slice(known);
  return messages.filter(({ tool_call_id }) => tool_call_id).map(({ content }) => content as string);
}

const pathsOf = async (thread: TestThread) => (await thread.files()).map(({ path }) => path);

export interface Subject {
  /** The spec's `sandbox`. It is asked for inside each test, so a stand-in may be started in a hook. */
  sandbox(): object | Promise<object>;
}

/**
 * What holds for every provider. Commands use relative paths, which mean the same everywhere.
 * Call it inside a `describe`, with the file's own `test`.
 */
export function sandboxConformance(test: typeof Test, { sandbox }: Subject) {
  test("commands, file tools and routes work on the same files", async ({ newTenant, model }) => {
    const tenant = await newTenant({ sandbox: await sandbox() });
    const thread = await tenant.newThread();
    const bytes = randomBytes(200_000);
    const odd = 'it\'s a "$(name)" \\ é\n.txt';
    const seeds = {
      "/data/prices.txt": "30\n10\n20\n",
      "/blob": bytes,
      "/old/a": "a",
      "/swap/x": "x",
      [`/odd/${odd}`]: "",
    };
    for (const [path, content] of Object.entries(seeds)) await thread.writeFile(path, content);

    const results = await runSteps(
      thread,
      model,
      "sort -n data/prices.txt | head -1 > data/lowest.txt; cp blob copy; mv old new; cp -r odd even; rm -r odd",
      "rm -r swap && echo file > swap; mkdir many; for i in $(seq 60); do echo $i > many/$i; done",
      call("write_file", { file_path: "/run.sh", content: "echo héllo; echo oops >&2; exit 3" }),
      call("delete", { file_path: "/data/prices.txt" }),
      "ls data; bash run.sh",
      "head -c 2000 blob",
      "env",
    );

    expect(results.slice(0, 2)).toEqual(["[Exit code 0]", "[Exit code 0]"]);
    expect(results[4]).toBe("lowest.txt\nhéllo\n[stderr]\noops\n[Exit code 3]");
    expect(results[5]).toMatch(/\[Exit code 0]$/);
    expect(results[6]).toContain("PATH=");
    expect(results[6]).not.toMatch(new RegExp(`${MODEL_KEY}|redacted|DEEPHOST_|VITEST|postgres://`, "i"));
    const files = await thread.files();
    const etagOf = (path: string) => files.find((file) => file.path === path).etag;
    expect(etagOf("/copy")).toBe(etagOf("/blob"));
    expect(await thread.readFile("/data/lowest.txt")).toBe("10\n");
    expect(await thread.readFile("/many/60")).toBe("60\n");
    const rest = files.map(({ path }) => path).filter((path) => !path.startsWith("/many/"));
    expect(rest).toEqual(["/blob", "/copy", "/data/lowest.txt", `/even/${odd}`, "/new/a", "/run.sh", "/swap"]);
    expect(files).toHaveLength(67);
  });

  test("parallel commands and a write from outside lose no update", async ({ newTenant, model }) => {
    const thread = await (await newTenant({ sandbox: await sandbox() })).newThread();
    await thread.writeFile("/contested", "first");
    await runSteps(thread, model, parallel(execute("echo a >> log"), execute("echo b >> log")));
    expect((await thread.readFile("/log")).split("\n").sort()).toEqual(["", "a", "b"]);

    // Writes go on until the command has ended, so the last of them came after its copy was made.
    let [over, last] = [false, 0];
    const running = runSteps(thread, model, "sleep 0.3; echo inside > contested; echo new > fresh").finally(() => {
      over = true;
    });
    while (!over && last < 20_000) await thread.writeFile("/contested", `outside ${++last}`);

    expect((await running)[0]).toMatch(/not saved:\n- \/contested: It was changed from outside/);
    expect(await thread.readFile("/contested")).toBe(`outside ${last}`);
    expect(await thread.readFile("/fresh")).toBe("new\n");
  });

  test("permissions, read-only mounts and storage limits bind a command", async ({ newTenant, model }) => {
    const permissions = [
      { operations: ["read", "write"], paths: ["/private/**"], mode: "deny" },
      { operations: ["write"], paths: ["/locked/**"], mode: "deny" },
    ];
    const tenant = await newTenant({}, { limits: { storage_bytes: 1_000_000 } });
    const thread = await tenant.newThread();
    const seeds = { "/private/key": "hidden", "/locked/a": "a", "/locked/b": "b", "/mine": "mine", "/junk": "junk" };
    for (const [path, content] of Object.entries(seeds)) await thread.writeFile(path, content);
    await thread.writeFile("/big", "x".repeat(600_000));
    await tenant.define({ sandbox: await sandbox(), permissions });

    const [read, write, again, full, move] = await runSteps(
      thread,
      model,
      "cat private/key",
      "echo no > locked/a; rm locked/b junk; mv mine locked/mine; mkdir -p skills; echo no > skills/s; echo yes > free",
      "cat locked/* mine",
      "cp big bigger",
      "mv big moved",
    );

    expect(read).toMatch(/No such file/);
    for (const line of ["/locked/a: Permission", "Deleting /locked/b", "Deleting /mine", "/skills/ is read-only"]) {
      expect(write).toContain(line);
    }
    expect(again).toBe("abmine\n[Exit code 0]");
    expect(full).toMatch(/not saved:\n- \/bigger: .*storage_bytes/);
    expect(move).toBe("[Exit code 0]");
    await tenant.define({});
    expect(await pathsOf(thread)).toEqual(["/free", "/locked/a", "/locked/b", "/mine", "/moved", "/private/key"]);
  });

  test("a command that runs too long or prints too much is stopped, and the next works", async ({
    newTenant,
    model,
  }) => {
    const tenant = await newTenant({ sandbox: { ...(await sandbox()), timeout_seconds: 2 } });
    const thread = await tenant.newThread();
    await thread.writeFile("/long", "0123456789\n".repeat(150_000));

    const [slow, next] = await runSteps(thread, model, "sleep 60", "echo fine");
    await tenant.define({ sandbox: await sandbox() });
    const [loud] = await runSteps(thread, model, "cat long");

    expect(slow).toContain("timed out after 2 s");
    expect(loud).toContain("printed more than 1 MiB");
    expect(next).toBe("fine\n[Exit code 0]");
  });

  test("cancelling the run stops its command and saves nothing of it", async ({ newTenant, model }) => {
    const thread = await (await newTenant({ sandbox: await sandbox() })).newThread();
    const listener = await thread.listen();
    const run = await thread.send(model.script(execute("true"), execute("echo x > early; sleep 600"), "Never."));
    await listener.waitFor((frame) => frame.type === "tools" && JSON.stringify(frame).includes("sleep 600"));
    listener.close();
    // No event tells that the command has begun, but it has by the time that another thread has run one.
    await runSteps(await (await newTenant({ sandbox: await sandbox() })).newThread(), model, "true");

    await thread.cancel(run);
    await thread.ended(run);

    // A thread's commands take turns, so this one ends only if the other has.
    expect(await runSteps(thread, model, "cat early")).toEqual([expect.stringContaining("No such file")]);
    expect(await pathsOf(thread)).toEqual([]);
  });
}
