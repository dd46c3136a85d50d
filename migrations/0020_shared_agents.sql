-- The operator's own rows belong to a reserved tenant, so they share the tenants' tables, code and encryption.
create function operator_tenant() returns uuid language sql immutable parallel safe
  return '00000000-0000-0000-0000-000000000000'::uuid;

insert into tenants (tenant_id, name, use_operator_keys, limits) values (operator_tenant(), 'operator', true, '{
  "max_concurrent_runs": 100, "max_queued_runs": 10000, "requests_per_minute": 6000, "monthly_tokens": null,
  "storage_bytes": 10737418240, "event_retention_days": 7, "thread_retention_days": null,
  "per_user": {"max_concurrent_runs": null, "requests_per_minute": null, "monthly_tokens": null, "storage_bytes": null}
}');
