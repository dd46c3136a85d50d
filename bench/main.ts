// npm run bench [-- <part>…] [-- --stacks deephost]. docs/performance.md has the method.
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { findPostgresPrograms, startPostgres } from "../test/support/postgres.ts";
import { CHAT, cpuPerTurn, type Figures, LONG_ARGUMENT, liveStreams, longThread, TOOLS } from "./compared.ts";
import { memory, mostStreams, scale, startLatency } from "./own.ts";
import { type Lab, type Stack, type StackName, startProgram, startStack } from "./stacks.ts";

const ALL: StackName[] = ["baseline", "deephost", "dev-server"];
const BOTH: StackName[] = ["baseline", "deephost"];

const PARTS: Record<string, [StackName[], (stack: Stack, lab: Lab) => Promise<Figures>]> = {
  chat: [ALL, (stack) => cpuPerTurn(stack, CHAT)],
  tools: [ALL, (stack) => cpuPerTurn(stack, TOOLS)],
  argument: [BOTH, (stack) => cpuPerTurn(stack, LONG_ARGUMENT, 20)],
  long: [BOTH, longThread],
  streams: [BOTH, liveStreams],
  memory: [["deephost"], memory],
  scale: [["deephost"], scale],
  latency: [["deephost"], startLatency],
  most: [["deephost"], mostStreams],
};

const { values, positionals } = parseArgs({ options: { stacks: { type: "string" } }, allowPositionals: true });
const unknown = positionals.find((name) => !(name in PARTS));
const programs = findPostgresPrograms();
if (unknown || !programs || process.platform !== "linux") {
  console.error(
    unknown ? `The parts are ${Object.keys(PARTS).join(", ")}.` : "The benchmark needs Linux and Postgres's programs.",
  );
  process.exit(2);
}

const postgres = await startPostgres(programs, { fsync: true });
const model = await startProgram("programs/model.mjs", [], {});
const lab = { postgres, modelUrl: model.url };
console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`);
try {
  for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    const [names, measure] = PARTS[part];
    const table: Record<string, Figures> = {};
    for (const name of names.filter((one) => values.stacks?.includes(one) ?? true)) {
      const stack = await startStack(lab, name);
      for (const [label, figure] of Object.entries(await measure(stack, lab).finally(stack.stop))) {
        table[label] = { ...table[label], [name]: Number(figure.toPrecision(3)) };
      }
    }
    for (const row of Object.values(table))
      if (row.baseline && row.deephost) row.ratio = Number((row.deephost / row.baseline).toPrecision(2));
    console.log(`\n${part}`);
    console.table(table);
  }
} finally {
  await model.stop();
  await postgres.close();
}
