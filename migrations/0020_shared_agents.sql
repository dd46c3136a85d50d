-- The operator's own rows belong to a reserved tenant, so they share the tenants' tables, code and encryption.
create function operator_tenant() returns uuid language sql immutable parallel safe
  return '00000000-0000-0000-0000-000000000000'::uuid;

insert into tenants (tenant_id, name, use_operator_keys, limits) values (operator_tenant(), 'operator', true, '{
  "max_concurrent_runs": 100, "max_queued_runs": 10000, "requests_per_minute": 6000, "monthly_tokens": null,
  "storage_bytes": 10737418240, "event_retention_days": 7, "thread_retention_days": null,
  "per_user": {"max_concurrent_runs": null, "requests_per_minute": null, "monthly_tokens": null, "storage_bytes": null}
}');

-- The operator's own id for a tenant, its notes, and the values of specs' variables.
alter table tenants add external_id text constraint tenants_by_external_id unique,
  add metadata jsonb not null default '{}', add variables jsonb not null default '{}';

-- Which version new turns get: {version, candidate: {version, percent, tenants}}. Null follows the newest.
-- A shared agent that is from_module is offered only while the operator's module has it.
alter table agents add rollout jsonb, add from_module boolean not null default false;

-- Whether agent_version counts the versions of a shared agent, and not those of the tenant's own of that name.
alter table threads add agent_shared boolean not null default false;
-- `variables` are the tenant's values as the turn began. A spec's defaults are not among them.
alter table runs add agent_shared boolean not null default false, add variables json;

-- Only the reserved tenant has files of the scope operator. The old check implies the new, so no row is read.
alter table files drop constraint files_scope_check,
  add constraint files_scope_check check (scope in ('thread', 'user', 'agent', 'tenant', 'operator')) not valid;

call count_storage('agents');
call count_storage('runs');
