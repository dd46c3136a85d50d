/**
 * The reserved tenant that owns the operator's rows, such as shared agents and their secrets and files. It has no keys,
 * is in no list of tenants, and no request can name it.
 */
export const OPERATOR_TENANT_ID = "00000000-0000-0000-0000-000000000000";

export const isOperator = ({ tenantId }: { tenantId: string }): boolean => tenantId === OPERATOR_TENANT_ID;
