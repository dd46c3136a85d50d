import { asTenant } from "../db/transaction.ts";
import type { Api } from "../http/access.ts";
import type { Services } from "../http/services.ts";
import { OPERATOR_TENANT_ID } from "../tenants/operator-tenant.ts";
import { Prices } from "./prices-schema.ts";
import { getPrices, replacePrices } from "./prices-sql.ts";

const config = { access: "admin" } as const;
const shared = { tags: ["Admin"], response: { 200: Prices } };
const operator = { tenantId: OPERATOR_TENANT_ID };

export function priceRoutes(api: Api, { db }: Services): void {
  api.get(
    "/admin/prices",
    { config, schema: { ...shared, summary: "Get the operator's own prices", operationId: "getPrices" } },
    () => asTenant(db, operator, getPrices),
  );

  api.put(
    "/admin/prices",
    {
      config,
      schema: {
        ...shared,
        summary: "Replace the operator's own prices",
        description: "By `provider:model`. They are laid over the catalogue's, for the calls from now on.",
        operationId: "putPrices",
        body: Prices,
      },
    },
    ({ body }) => asTenant(db, operator, (tx) => replacePrices(tx, body)),
  );
}
