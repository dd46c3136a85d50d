import { inject } from "vitest";
import { createVectorStorage, databaseAt, expect, sendJson, signal, until } from "../support/index.ts";
import {
  embeddingsOn,
  found,
  pathsOf,
  search,
  searchNow,
  testWithVectors,
  toolResult,
  upload,
  vectorOf,
  withEmbeddings,
} from "./searching.ts";

const test = testWithVectors();
const FILES = { "/docs/dogs": "A dog may visit on Fridays.", "/docs/cars": "Each car needs a permit." };
const first = async (...args: Parameters<typeof found>) => (await found(...args))[0];

test("a passage is embedded once, through edits, moves and new keys, and each call is in the ledger", async ({
  newTenant,
  shop,
  model,
  admin,
}) => {
  const provider = embeddingsOn(shop);
  await admin.put("/admin/prices", { [provider.spec.name]: { input: 1000, output: 0 } });
  const tenant = await newTenant(
    withEmbeddings({ ...provider.spec, api_key: "sk-first-literal-key" }, { limits: { max_model_calls: 2 } }),
  );
  const rules = (drink: string) => `# Parking\nEach car needs a permit.\n# Kitchen\nThe ${drink} is free.`;
  await upload(tenant, { "/docs/rules": rules("tea") });
  expect(await search(tenant, "vehicle")).toMatchObject({
    data: [{ heading: "Parking" }, {}],
    ranked_by: "words_and_meaning",
  });

  await upload(tenant, { "/docs/rules": rules("cocoa"), "/docs/moved": rules("cocoa") });
  await tenant.delete("/files/docs/rules");
  await tenant.define(
    withEmbeddings({ ...provider.spec, api_key: "sk-second-literal-key" }, { limits: { max_model_calls: 2 } }),
  );
  const thread = await tenant.newThread();

  expect(await toolResult(thread, model, { query: "vehicle", limit: 1 })).toMatch(/moved#L1.*permit\.$/s);
  expect(provider.texts().filter((text) => text.includes("permit"))).toHaveLength(1);
  expect(provider.requests().at(-1).headers.authorization).toBe("Bearer sk-second-literal-key");
  expect(
    JSON.stringify([await tenant.get("/agents/main"), await admin.get(`/admin/tenants/${tenant.id}/export`)]),
  ).not.toContain("literal-key");
  expect(await thread.runs()).toMatchObject([{ status: "success", usage: { model_calls: 2 } }]);
  const tokens = 10 * provider.texts().length;
  expect(await tenant.all("/usage?group_by=model")).toContainEqual(
    expect.objectContaining({ model: provider.spec.name, input_tokens: tokens, cost_usd: tokens / 1000 }),
  );
});

test("while the provider is down or the budget spent, words answer and say so, and indexing goes on afterwards", async ({
  newTenant,
  shop,
  admin,
  model,
}) => {
  const provider = embeddingsOn(shop);
  const tenant = await newTenant(withEmbeddings(provider.spec));
  await upload(tenant, FILES);
  await search(tenant, "pet");

  provider.before = () => 503;
  expect(await searchNow(tenant, "permit")).toMatchObject({
    data: [{ path: "/docs/cars" }],
    ranked_by: "words",
    warning: expect.stringContaining("HTTP 503"),
  });
  provider.before = () => 401;
  await upload(tenant, { "/docs/tea": "The tea is free." });
  expect(await toolResult(await tenant.newThread(), model, { query: "free" })).toMatch(
    /tea is free.*words alone.*refused the API key/s,
  );

  provider.before = () => undefined;
  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { monthly_tokens: 1 } });
  const sent = provider.requests().length;
  expect(await searchNow(tenant, "free")).toMatchObject({
    pending: 1,
    ranked_by: "words",
    warning: expect.stringContaining("monthly_tokens"),
  });
  expect(provider.requests()).toHaveLength(sent);
  await admin.patch(`/admin/tenants/${tenant.id}`, { limits: { monthly_tokens: null } });
  expect(await first(tenant, "drink")).toBe("/docs/tea");
});

test("the former model answers until a new one has embedded everything", async ({ newTenant, shop }) => {
  const [former, next] = [embeddingsOn(shop), embeddingsOn(shop, "longer", (text) => [0, ...vectorOf(text)])];
  const tenant = await newTenant(withEmbeddings(former.spec));
  await upload(tenant, FILES);
  await search(tenant, "pet");
  const released = signal();
  next.before = () => released;

  await tenant.define(withEmbeddings(next.spec));
  const meanwhile = await searchNow(tenant, "vehicle");
  released.fire();

  expect(meanwhile).toMatchObject({ pending: 2, ranked_by: "words_and_meaning", data: [{ path: "/docs/cars" }, {}] });
  await until("the new model to answer", () => searchNow(tenant, "pet").then(() => next.texts().includes("pet")));
  expect(await first(tenant, "vehicle")).toBe("/docs/cars");
});

test("the provider gets nothing denied or personal, and one text that it refuses stops no other", async ({
  newTenant,
  shop,
}) => {
  const provider = embeddingsOn(shop);
  provider.before = (texts) => (texts.some((text) => text.includes("odd")) ? 400 : undefined);
  const tenant = await newTenant();
  await upload(tenant, {
    ...FILES,
    "/docs/board/plan": "A hushed car.",
    "/docs/mail": "Ask ann@example.com.",
    "/docs/odd": "An odd text.",
  });
  const permissions = [{ operations: ["read"], paths: ["/docs/board"], mode: "deny" }];
  await tenant.define(withEmbeddings(provider.spec, { permissions, middleware: [{ name: "pii", pii_type: "email" }] }));

  expect(await first(tenant, "vehicle of bob@example.com", { limit: 1, path: "/docs/cars" })).toBe("/docs/cars");
  expect(await found(tenant, "text")).toContain("/docs/odd");
  expect(provider.texts()).toContain("Ask [REDACTED_EMAIL].");
  expect(provider.texts().join()).not.toMatch(/hushed|example\.com/);
});

test("rows under a wide header reach a model that takes only short texts", async ({ newTenant, shop }) => {
  const provider = embeddingsOn(shop);
  const taken: string[] = [];
  provider.before = (texts) => {
    if (texts.some((text) => text.length > 1000)) return 400;
    taken.push(...texts);
    return undefined;
  };
  const tenant = await newTenant(withEmbeddings(provider.spec));
  await upload(tenant, { "/docs/wide.csv": `${"column,".repeat(200)}last\ncar${",1".repeat(200)}\n` });

  await search(tenant, "vehicle");

  expect(taken).toContainEqual(expect.stringMatching(/^car,1/));
});

test("a user's files count against their budget, and wait without holding up others", async ({ newTenant, shop }) => {
  const provider = embeddingsOn(shop);
  const spec = { search: { paths: ["/memories/"], embeddings: provider.spec } };
  const tenant = await newTenant(spec, { limits: { per_user: { monthly_tokens: 15 } } });
  await upload(tenant, { "/memories/a": "# One\nA dog.\n# Two\nA cat." }, "user_id=ann");
  await search(tenant, "pet", { user_id: "ann" });

  await upload(tenant, { "/memories/b": "Bob's car." }, "user_id=bob");
  await upload(tenant, { "/memories/c": "Ann's car." }, "user_id=ann");

  await until("Bob's file to be embedded", () => provider.texts().includes("Bob's car."));
  expect(provider.texts()).not.toContain("Ann's car.");
  expect((await searchNow(tenant, "car", { user_id: "ann" })).warning).toContain("per_user.monthly_tokens");
});

test("a shared agent embeds the operator's files once, fills in variables, and shows a tenant no URL", async ({
  admin,
  newTenant,
  shop,
  model,
  defer,
}) => {
  const provider = embeddingsOn(shop);
  await admin.put("/admin/secrets/KEY", { value: "operator-key-of-vectors" });
  await upload(admin, { "/law/pets": "A dog needs a licence." }, "", "/admin");
  const embeddings = { ...provider.spec, api_key: "${operator_secret.KEY}", headers: { "x-team": "${var.team}" } };
  await admin.put("/admin/agents/counsel", {
    model: { ...model.spec, api_key: "${operator_secret.KEY}" },
    variables: { team: { default: "nobody" } },
    mounts: { "/docs/": { scope: "tenant" }, "/law/": { scope: "operator" } },
    search: { paths: ["/docs/", "/law/"], embeddings },
  });
  defer(() => admin.delete("/admin/agents/counsel"));
  const [tenant, other] = [await newTenant({}, { variables: { team: "red" } }), await newTenant()];
  await upload(tenant, { "/docs/cars": FILES["/docs/cars"] });

  for (const one of [other, tenant])
    expect(await toolResult(await one.newThread({ agent: "counsel" }), model, { query: "pet", limit: 1 })).toContain(
      "licence",
    );
  expect(provider.texts().filter((text) => text.includes("licence"))).toHaveLength(1);
  expect(provider.requests().at(-1).headers).toMatchObject({
    "x-team": "red",
    authorization: "Bearer operator-key-of-vectors",
  });
  expect(await found(tenant, "pet", { agent: "/agents/counsel" })).toEqual(["/docs/cars"]);
  shop.route("/topics/embeddings", (_, response) =>
    sendJson(response, 404, { error: `Nothing at ${provider.spec.base_url}` }),
  );
  const { warning } = await searchNow(tenant, "pet", { agent: "/agents/counsel" });
  expect(warning).toContain("Nothing at");
  expect(warning).not.toContain("127.0.0.1");
});

const base64 = (vector: number[]) => Buffer.from(Float32Array.from(vector).buffer).toString("base64");
const AWS = { aws_access_key_id: "AKIATENANT", aws_secret_access_key: "secret-of-the-tenant" };

test.for([
  [
    "azure_openai:small",
    { api_version: "2024-10-21" },
    "/openai/deployments/small/embeddings",
    /"dimensions":4,"encoding_format":"base64"/,
    "api-key",
    ({ input }) => ({ data: input.map((text, index) => ({ index, embedding: base64(vectorOf(text)) })).reverse() }),
  ],
  [
    "google:gemini-embedding-001",
    {},
    "/v1beta/models/gemini-embedding-001:batchEmbedContents",
    /RETRIEVAL_DOCUMENT.*RETRIEVAL_QUERY","outputDimensionality":4/s,
    "x-goog-api-key",
    ({ requests }) => ({ embeddings: requests.map(({ content }) => ({ values: vectorOf(content.parts[0].text) })) }),
  ],
  [
    "google:gemini-embedding-2",
    {},
    "/v1beta/models/gemini-embedding-2:batchEmbedContents",
    /^(?!.*taskType).*"title: none . text: Each.*query: vehicle/,
    "x-goog-api-key",
    ({ requests }) => ({ embeddings: requests.map(({ content }) => ({ values: vectorOf(content.parts[0].text) })) }),
  ],
  [
    "ollama:nomic",
    { query_prefix: "q: ", document_prefix: "d: " },
    "/api/embed",
    /"d: Each.*"q: vehicle/s,
    "authorization",
    ({ input }) => ({ embeddings: input.map(vectorOf) }),
  ],
  [
    "bedrock:amazon.titan-embed-text-v2:0",
    { ...AWS, api_key: undefined },
    "/model/amazon.titan-embed-text-v2%3A0/invoke",
    /"dimensions":4/,
    "x-amz-date",
    ({ inputText }) => ({ embedding: vectorOf(inputText), inputTextTokenCount: 3 }),
  ],
  [
    "bedrock:cohere.embed-v4",
    {},
    "/model/cohere.embed-v4/invoke",
    /search_document.*search_query/s,
    "authorization",
    ({ texts }) => ({ embeddings: { float: texts.map(vectorOf) } }),
  ],
  [
    "bedrock:amazon.nova-2",
    {},
    "/model/amazon.nova-2/invoke",
    /GENERIC_INDEX.*TEXT_RETRIEVAL/s,
    "authorization",
    ({ singleEmbeddingParams }) => ({ embeddings: [{ embedding: vectorOf(singleEmbeddingParams.text.value) }] }),
  ],
] as const)(
  "%s is called in its own format",
  async ([name, options, path, sent, header, answer], { newTenant, shop }) => {
    shop.route(path, ({ args }, response) => sendJson(response, 200, answer(args)));
    const tenant = await newTenant();
    await upload(tenant, FILES);
    await tenant.define(
      withEmbeddings({ name, base_url: shop.url, api_key: "${secret.MODEL_KEY}", dimensions: 4, ...options }),
    );

    expect(await first(tenant, "vehicle")).toBe("/docs/cars");
    expect(shop.calls.map(({ text }) => text).join()).toMatch(sent);
    expect(shop.calls[0].headers).toHaveProperty(header);
  },
);

test("a reply that holds no usable vectors is named, and nothing of it is kept", async ({ newTenant, shop }) => {
  const provider = embeddingsOn(shop);
  const tenant = await newTenant(withEmbeddings(provider.spec));
  await upload(tenant, FILES);
  await search(tenant, "pet");

  embeddingsOn(shop, "topics", () => [1, null, 2, 3]);
  expect((await searchNow(tenant, "dog")).warning).toContain("did not answer with one vector");
  embeddingsOn(shop, "topics", () => [1, 2]);
  expect((await searchNow(tenant, "dog")).warning).toContain("2 numbers, and gave 4 before");
  embeddingsOn(shop, "topics", () => [0, 0, 0, 1e-60]);
  expect(pathsOf(await searchNow(tenant, "dog"))).toEqual(["/docs/dogs"]);
});

test.for([
  ["anthropic:claude", /no provider of embeddings/],
  ["openai:text-embedding-3-small", /no API key.*write embeddings:/],
  [{ name: "ollama:a", headers: { "x-user": "${run.user_id}" } }, /outside any run/],
  [{ name: "ollama:a", base_url: "ftp://127.0.0.1" }, /base_url must be a URL/],
] as const)("embeddings %j are refused with the cause", async ([embeddings, cause], { tenant }) => {
  await expect(tenant.define(withEmbeddings(embeddings))).rejects.toThrow(cause);
});

test.runIf(inject("pgvectorUrl"))(
  "a login that may not create pgvector is told so, and uses it once it exists in any schema",
  async ({ startServer, newTenant, shop, defer }) => {
    const { storage, drop } = await createVectorStorage();
    defer(drop);
    const [superuser, url] = [databaseAt(storage.DATABASE_URL), new URL(storage.DATABASE_URL)];
    const login = `${url.pathname.slice(1)}_login`;
    await superuser.sql(
      `create role ${login} login createrole password 'test-only'; alter database ${url.pathname.slice(1)} owner to ${login}`,
    );
    const server = await startServer({
      env: { DATABASE_URL: Object.assign(url, { username: login, password: "test-only" }).href },
    });
    const tenant = await newTenant({}, { server });
    const spec = withEmbeddings(embeddingsOn(shop).spec);
    await upload(tenant, FILES);

    await expect(tenant.define(spec)).rejects.toThrow(/422.*search.embeddings.*pgvector.*CREATE EXTENSION/);
    await superuser.sql(
      `create schema "Add ons"; create extension vector schema "Add ons"; grant usage on schema "Add ons" to ${login}`,
    );
    await tenant.define(spec);

    expect(await first(tenant, "vehicle")).toBe("/docs/cars");
  },
);
