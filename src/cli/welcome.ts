import { join, relative, resolve } from "node:path";
import { type Client, createClient, isRefusal } from "../client/index.ts";
import type { Settings } from "../config.ts";
import { findKey, saveKey } from "../db/data-dir.ts";

const TENANT = "first";
const AGENT = "trip-planner";

/** The first agent's spec. It names no model, so it uses the default one once a provider's key is set. */
const SPEC = {
  system_prompt:
    "You plan trips. Have the general-purpose subagent suggest three hotels, without writing any file. " +
    "Then save them in /trip/hotels.md yourself, list /trip, and answer briefly.",
  interrupt_on: { write_file: true, edit_file: true },
};

/** Gives the agent to a tenant that lacks it, and leaves a changed one alone. */
async function ensureAgent({ agents }: Client): Promise<void> {
  await agents
    .get(AGENT)
    .catch((error) => (isRefusal(error, "not_found") ? agents.put(AGENT, SPEC) : Promise.reject(error)));
}

/** The first tenant's key. If it is lost or revoked the tenant gets a new one, and so keeps its threads. */
export async function ensureKey(url: string, adminKey: string, { dataDir }: Settings): Promise<string> {
  const file = join(dataDir, "tenant-key");
  const kept = await findKey(file);
  const probe =
    kept &&
    (await createClient({ url, credential: kept })
      .agents.list()
      .page()
      .catch((error) => error));
  if (kept && !isRefusal(probe, "unauthorized")) return kept;

  const { tenants } = createClient({ url, credential: adminKey }).admin;
  const tenant = (await tenants.list().all()).find(({ name }) => name === TENANT);
  const { api_key } = await (tenant
    ? tenants.createKey(tenant.tenant_id, { name: "welcome" })
    : tenants.create({ name: TENANT, use_operator_keys: true }));
  await saveKey(file, api_key);
  return api_key;
}

export const quoted = (text: string): string => (/^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`);

/** How this program was started. Only where it is installed is that npx, which would otherwise download the name. */
export function programLine(): string {
  const script = relative(".", process.argv[1] ?? "");
  return script === join("node_modules", ".bin", "deephost") ? "npx deephost" : `node ${quoted(script)}`;
}

/** The command that starts a chat. It needs no flags, since `chat` finds the server and the key in the data folder. */
function chatLine({ env }: Settings): string {
  const folder = env.DEEPHOST_DATA_DIR ? `DEEPHOST_DATA_DIR=${quoted(env.DEEPHOST_DATA_DIR)} ` : "";
  return `${folder}${programLine()} chat --agent ${AGENT}`;
}

export function modelLine({ defaultModel }: Settings): string {
  if (typeof defaultModel !== "string") return `${defaultModel.name} at ${defaultModel.base_url}`;
  if (defaultModel !== "demo") return defaultModel;
  return "demo, a script. For an LLM, set ANTHROPIC_API_KEY, OPENAI_API_KEY or DEEPHOST_DEFAULT_MODEL_URL.";
}

/** For any POSIX shell. Comments have no quotes or brackets, which an interactive zsh would try to run. */
function commands(url: string, key: string): string {
  return String.raw`URL='${url}'
AUTH='Authorization: Bearer ${key}'
post() { curl -sS "$URL$1" -H "$AUTH" -H 'Content-Type: application/json' -d "$2"; echo; }
field() { sed 's/.*"'$1'":"\([^"]*\)".*/\1/'; }

# 1. Create a thread, and watch its events in the background
THREAD=$(post /threads '{"agent": "${AGENT}"}' | field thread_id)
curl -sSN "$URL/threads/$THREAD/events?after=0&types=messages,subagent,interrupt" \
  -H "$AUTH" -H 'Accept: text/event-stream' & WATCH=$!

# 2. Send a message. A subagent searches, then the agent asks before it writes a file
INTERRUPT=$(post /threads/$THREAD/messages '{"content": "Plan a weekend in Lisbon.", "wait": true}' | field interrupt_id)

# 3. Approve the call
post /resume '{"thread_id": "'$THREAD'", "decisions": [{"interrupt_id": "'$INTERRUPT'", "type": "approve"}], "wait": true}'

# 4. Stop watching, and download the file
kill $WATCH
curl -sS "$URL/threads/$THREAD/files/trip/hotels.md" -H "$AUTH"`;
}

/** Makes sure that a first tenant and its agent exist, through the public API, and says how to try them. */
export async function welcome(url: string, adminKey: string, settings: Settings): Promise<string> {
  const key = await ensureKey(url, adminKey, settings);
  await ensureAgent(createClient({ url, credential: key }));

  return `
  Tenant key  ${key}
  Admin key   ${settings.adminKey ? "in DEEPHOST_ADMIN_KEY" : `in ${resolve(settings.dataDir, "admin-key")}`}
  Data        ${resolve(settings.dataDir)}
  Model       ${modelLine(settings)}

To try the API, paste this into another terminal, step by step or all at once:

${commands(url, key)}

Or chat in another terminal, from this folder:

  ${chatLine(settings)}

Or open the console. This link signs you in:

  ${url}/#key=${key}
`;
}
