import { tool } from "langchain";
import { z } from "zod";
import { runScope } from "../../src/index.ts";
import { call, expect, testWith } from "../support/index.ts";

/** Runs the store's method of that name. A first argument "own" stands for the user's namespace. */
const useStore = tool(
  async ({ method, args }, runtime: any) => {
    const given = args.map((arg) => (arg === "own" ? runScope(runtime).user_namespace : arg));
    return JSON.stringify((await runtime.store[method](...given)) ?? null);
  },
  { name: "store", description: "Uses the store.", schema: z.object({ method: z.string(), args: z.array(z.any()) }) },
);
const test = testWith({ config: { tools: [useStore] } });

async function setUp({ newTenant, model }: any) {
  const tenant = await newTenant({ tools: ["store"] });
  const as =
    (user_id?: string) =>
    async (method: string, ...args: unknown[]) => {
      await (await tenant.newThread({ user_id })).ask(model.script(call("store", { method, args }), "Done."));
      const [result] = model.requests.at(-1).toolResults;
      return result.startsWith("Error") ? result : JSON.parse(result);
    };
  const stored = async () =>
    (await tenant.post("/store/items/search", { limit: 100 })).items.map(({ namespace }: any) => namespace.join("/"));
  return { tenant, as, stored };
}

test("a user's run reaches their own items and the shared ones, and no other user's", async ({ newTenant, model }) => {
  const { as, stored } = await setUp({ newTenant, model });
  const [ann, bob, backend] = [as("ann"), as("bob"), as()];
  await ann("put", "own", "note", { text: "window seat" });
  await bob("put", "own", "note", { text: "aisle seat" });
  await bob("put", ["faq"], "note", { text: "any seat" });

  expect(await bob("get", ["users", "ann"], "note")).toBeNull();
  expect((await bob("search", [], { query: "seat" })).map(({ value }: any) => value.text).sort()).toEqual([
    "aisle seat",
    "any seat",
  ]);
  expect(await bob("listNamespaces", {})).toEqual([["faq"], ["users", "bob"]]);
  expect(await bob("put", ["users", "ann"], "note", {})).toContain("user_namespace");
  expect(await bob("put", ["users", "ann", "more"], "new", {})).toContain("user_namespace");
  await bob("delete", ["users", "ann"], "note");
  expect((await backend("get", ["users", "ann"], "note")).value).toEqual({ text: "window seat" });
  expect(await stored()).toEqual(["users/ann", "users/bob", "faq"]);
});

test("erasing a user erases their items, however their id is spelt, and no others", async ({ newTenant, model }) => {
  const { tenant, as, stored } = await setUp({ newTenant, model });
  for (const id of ["a.b@mail.example", "a%2Eb@mail%2Eexample", "auth:17"]) await as(id)("put", "own", "note", {});
  for (const namespace of [["users", "auth:17", "notes"], ["users", "auth:170"], ["orders", "auth:17"], ["users"]]) {
    await tenant.put("/store/items", { namespace, key: "note", value: {} });
  }

  for (const id of ["a.b@mail.example", "auth:17"]) await tenant.delete(`/users/${encodeURIComponent(id)}`);

  expect(await stored()).toEqual(["users/a%252Eb@mail%252Eexample", "users/auth:170", "orders/auth:17", "users"]);
});
