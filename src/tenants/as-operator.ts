import type { Queryable } from "../db/queryable.ts";
import type { Tx } from "../db/transaction.ts";
import { OPERATOR_TENANT_ID } from "./operator-tenant.ts";

/** The same transaction, in which each statement sees the operator's rows in place of the tenant's. For reading. */
export function asOperator(tx: Tx): Tx {
  // A failure here also fails the statement that follows it.
  const enter = (tenantId: string): void =>
    void tx.query("select set_config('deephost.tenant_id', $1, true)", [tenantId]).catch(() => {});
  const tenantWide: Queryable = {
    query(text, values) {
      enter(OPERATOR_TENANT_ID);
      const result = tx.tenantWide.query<never>(text, values);
      enter(tx.tenantId);
      return result;
    },
  };
  return { ...tx, tenantId: OPERATOR_TENANT_ID, query: tenantWide.query, tenantWide };
}
