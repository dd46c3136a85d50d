import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { createServer } from "deephost";
import { createClient } from "deephost/client";
import { createServer as createVite } from "vite";
import { startDemoModel } from "./demo-model.js";
import { serveShop } from "./shop.js";

const here = import.meta.dirname;
const { PORT = "5173", DEEPHOST_DATA_DIR = ".deephost/chat-app", ANTHROPIC_API_KEY, OPENAI_API_KEY } = process.env;
const pageUrl = `http://127.0.0.1:${PORT}`;

const demo = ANTHROPIC_API_KEY || OPENAI_API_KEY ? undefined : await startDemoModel();
const env = {
  ...{ ANTHROPIC_API_KEY, OPENAI_API_KEY, DEEPHOST_DEFAULT_MODEL_URL: demo?.spec.base_url, DEEPHOST_DATA_DIR },
  ...{ PORT: "0", LOG_LEVEL: "warn", DEEPHOST_ALLOW_OUTBOUND: "127.0.0.1" },
};
const deephost = createServer({}, { env });
const url = await deephost.start();

// One tenant, with the agent, its documents and the OAuth app.
const operator = createClient({ url, credential: deephost.adminKey });
const [known] = await operator.admin.tenants.list({ external_id: "lumen" }).all();
const { tenant_id } = known ?? (await operator.admin.tenants.create({ name: "Lumen", external_id: "lumen" }));
await operator.admin.tenants.update(tenant_id, { allowed_origins: [pageUrl], use_operator_keys: true });
const lumen = operator.with({ tenantId: tenant_id });
await lumen.oauthApps.put("shop", {
  authorization_url: `${pageUrl}/shop/authorize`,
  token_url: `${pageUrl}/shop/token`,
  client_id: "help-desk",
  allowed_hosts: [`127.0.0.1:${PORT}`],
  return_url: pageUrl,
});
for (const name of readdirSync(join(here, "help")))
  await lumen.files.put({}, `/help/${name}`, readFileSync(join(here, "help", name)));
await lumen.agents.put("help", readFileSync(join(here, "agent.yaml"), "utf8").replaceAll("SHOP_URL", pageUrl));

// This is all that your own backend must do: give whoever is signed in a token.
const makeToken = async (user_id) => ({ url, ...(await lumen.tokens.create({ user_id, agents: ["help"] })) });

const shop = {
  name: "shop",
  configureServer({ middlewares }) {
    middlewares.use("/shop", (request, response, next) => serveShop(request, response, makeToken).catch(next));
  },
};
const server = { host: "127.0.0.1", port: Number(PORT), strictPort: true };
const page = await createVite({
  root: here,
  cacheDir: join(process.cwd(), "node_modules/.vite/chat-app"),
  configFile: false,
  logLevel: "warn",
  plugins: [react(), shop],
  server,
});
await page.listen();
console.log(`Open ${pageUrl}`);

process.once("SIGINT", () => Promise.all([page.close(), deephost.stop(), demo?.close()]));
