import { randomBytes } from "node:crypto";
import { call, expect, test } from "../support/index.ts";

test("a user's export has all that is theirs, and nothing of another's", async ({ newTenant, model, shop }) => {
  const tenant = await newTenant({ tools: [shop.tool("refund")], interrupt_on: { refund: true } });
  const photo = randomBytes(2 * 2 ** 20);
  async function live(user_id: string) {
    const thread = await tenant.newThread({ user_id });
    const paused = await thread.ask(model.script(call("refund", { item: `${user_id}'s lamp` }), `Done, ${user_id}.`), {
      context: { password: "context-value-1" },
    });
    await thread.approve(...paused.interrupts);
    await thread.writeFile("/photo.bin", photo);
    await tenant.put(`/files/memories/notes.md?user_id=${user_id}`, Buffer.from(`About ${user_id}.`));
    for (const key of "abcd")
      await tenant.put("/store/items", { namespace: ["users", user_id], key, value: { user_id } });
    return thread;
  }
  const [thread] = [await live("ann"), await live("bob")];

  const text = await tenant.get("/users/ann/export");

  const lines = text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  const all = (type: string) => lines.filter((line) => line.type === type).map(({ data }) => data);
  expect(all("thread")).toEqual([await thread.get()]);
  expect(all("message")).toEqual(await thread.messages());
  expect(all("run")).toEqual(await thread.runs());
  expect(all("interrupt")).toEqual(await thread.interrupts("status=answered"));
  expect(all("event")).toEqual(await thread.events());
  expect(all("file").map(({ path, base64 }) => ({ path, base64 }))).toEqual([
    { path: "/photo.bin", base64: photo.toString("base64") },
    { path: "/memories/notes.md", base64: btoa("About ann.") },
  ]);
  expect(all("store_item").map(({ key }) => key)).toEqual([..."abcd"]);
  expect(all("usage")).toMatchObject([{ model_calls: 2 }]);
  expect(all("audit_entry").map(({ action }) => action)).toEqual(["user.exported", "interrupt.answered"]);
  expect(lines.at(-1).type).toBe("end");
  expect(JSON.stringify(lines.filter(({ type }) => type !== "file"))).not.toMatch(/\bbob\b|context-value/);
});
