import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import staticFiles from "@fastify/static";
import { Problem } from "../errors.ts";
import type { Api } from "./access.ts";

/** The same folder whether this module runs from `src/` or from `dist/`. */
const BUILT = fileURLToPath(new URL("../../dist/console", import.meta.url));

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-opener-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

const NOT_BUILT = "The console is not built. Run `npm run build`, then reload this page. The API is at /docs.\n";

/** Serves the console's page at `/` and its files under `/assets/`. Its other pages are fragments of `/`. */
export async function consoleRoutes(api: Api, folder = BUILT): Promise<void> {
  const open = { config: { access: "public", anyQuery: true }, schema: { hide: true } } as const;
  await api.register(async (scope) => {
    await scope.register(staticFiles, { serve: false, preCompressed: true });

    scope.get("/", open, (_request, reply) => {
      reply.headers({ ...HEADERS, "cache-control": "no-cache" });
      if (!existsSync(join(folder, "index.html"))) return reply.type("text/plain; charset=utf-8").send(NOT_BUILT);
      // No ETag or Last-Modified: an older page could match, as it has the same size and npm gives all files one time.
      return reply.sendFile("index.html", folder, { cacheControl: false, etag: false, lastModified: false });
    });

    scope.get<{ Params: { name: string } }>("/assets/:name", open, ({ params: { name } }, reply) => {
      if (!/^\w[\w.-]*$/.test(name)) throw new Problem("not_found", "The console has no such file.");
      // A file's name holds the hash of its content, so it can be cached for good.
      return reply.headers(HEADERS).sendFile(name, join(folder, "assets"), { maxAge: "1y", immutable: true });
    });
  });
}
