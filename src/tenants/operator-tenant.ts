import type { Queryable, Tx } from "../db/transaction.ts";

/**
 * The reserved tenant that owns the operator's rows, such as shared agents and their secrets and files. It has no keys,
 * is in no list of tenants, and no request can name it.
 */
export const OPERATOR_TENANT_ID = "00000000-0000-0000-0000-000000000000";

export const isOperator = ({ tenantId }: { tenantId: string }): boolean => tenantId === OPERATOR_TENANT_ID;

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
