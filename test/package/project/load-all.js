// Imports every module of the package, so that a dependency which loads on first use cannot be missing unnoticed.
import { readdirSync, readFileSync } from "node:fs";

const manifest = new URL(import.meta.resolve("deephost/package.json"));
const optional = Object.keys(JSON.parse(readFileSync(manifest, "utf8")).peerDependencies);
const dist = new URL("dist/", manifest);
const NOT_MODULES = /^console\/|^cli\/main\.js$|\/child\.js$/;

for (const file of readdirSync(dist, { recursive: true })) {
  if (!file.endsWith(".js") || NOT_MODULES.test(file)) continue;
  await import(new URL(file, dist)).catch((error) => {
    if (!optional.some((name) => error.message.startsWith(`Cannot find package '${name}'`))) throw error;
  });
}
