import { Problem } from "../errors.ts";
import type { Api } from "../http/access.ts";
import type { Services } from "../http/services.ts";
import { Bytes, NDJSON } from "../schema/common.ts";
import { ImportedTenant, TenantParams } from "../tenants/schema.ts";
import { exportTenant } from "./export-tenant.ts";
import { importTenant } from "./import-tenant.ts";

const tags = ["Admin"];
const config = { access: "admin" } as const;

export function archiveRoutes(api: Api, services: Services): void {
  // The archive says what it is, so the body stays a stream whichever type the client gave it.
  api.removeAllContentTypeParsers();
  api.addContentTypeParser("*", (_request, _body, done) => done(null));

  api.get(
    "/admin/tenants/:tenant_id/export",
    {
      config,
      exposeHeadRoute: false,
      schema: {
        summary: "Export a tenant",
        description: "One consistent snapshot of all but its keys. Secrets and context stay encrypted.",
        operationId: "exportTenant",
        tags,
        params: TenantParams,
        response: { 200: { description: "The archive.", content: { [NDJSON]: { schema: Bytes } } } },
      },
    },
    async ({ params: { tenant_id } }, reply) => {
      const hungUp = new AbortController();
      reply.raw.once("close", () => hungUp.abort());
      const { content, bytes } = await exportTenant(services.db, services.cipher, tenant_id, hungUp.signal);
      if (hungUp.signal.aborted) {
        content.destroy();
        return reply.hijack();
      }
      return reply
        .type(NDJSON)
        .headers({ "content-length": bytes, "content-disposition": `attachment; filename="${tenant_id}.ndjson"` })
        .send(content);
    },
  );

  api.post(
    "/admin/tenants/import",
    {
      config,
      schema: {
        summary: "Import an archive as a new tenant",
        description: "Needs the DEEPHOST_SECRET_KEY of the export. An archive that is not intact imports nothing.",
        operationId: "importTenant",
        tags,
        consumes: [NDJSON],
        body: Bytes,
        response: { 201: ImportedTenant },
      },
    },
    async ({ raw }, reply) => {
      try {
        return reply.code(201).send(await importTenant(services, raw.iterator({ destroyOnReturn: false })));
      } catch (error) {
        if (raw.errored) throw new Problem("unparsable", "The upload broke off.");
        // A client that is still sending reads the refusal only if the rest is taken from it.
        raw.resume();
        throw error;
      }
    },
  );
}
