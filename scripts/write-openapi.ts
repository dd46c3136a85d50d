import { writeFile } from "node:fs/promises";
import { stringify } from "yaml";
import { buildOpenApi } from "../src/openapi.ts";

const yaml = stringify(await buildOpenApi(), { aliasDuplicateObjects: false, lineWidth: 120 });
await writeFile("openapi.yaml", `# Generated from the route schemas by \`npm run openapi\`.\n${yaml}`);
