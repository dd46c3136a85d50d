-- A call's price is fixed when it is made. Null means that none was known, as for every call before this.
alter table model_calls add cache_write_tokens bigint not null default 0, add cost_usd numeric;
alter table monthly_tokens add usd numeric not null default 0;

update tenants set limits = jsonb_set(limits, '{per_user,monthly_usd}', 'null')
  || '{"monthly_usd": null, "audit_retention_days": 400}';

-- The operator's own prices, in dollars a million tokens. They are laid over the catalogue's. No other tenant has any.
create table prices (
  tenant_id uuid not null references tenants on delete cascade,
  model text not null,
  input numeric not null,
  output numeric not null,
  cached_input numeric,
  cache_write numeric,
  primary key (tenant_id, model)
);
call protect_tenant_table('prices');
revoke all on prices from deephost_user;

-- A tenant sees no row of the operator's, but its calls are priced by them.
create function operator_price(name text) returns setof prices language plpgsql stable security definer rows 1
set search_path = deephost, pg_temp as $$
begin
  return query select * from prices where tenant_id = operator_tenant() and model = name;
end $$;

-- The thresholds of a budget that have been announced: a tenant's under the user '', and each user's.
create table budget_thresholds (
  tenant_id uuid not null references tenants on delete cascade,
  user_id text not null,
  month text not null,
  budget text not null,
  percent smallint not null,
  primary key (tenant_id, user_id, month, budget, percent)
);
call protect_tenant_table('budget_thresholds');
revoke all on budget_thresholds from deephost_user;

-- A delivery to one of the operator's webhooks stays with the tenant whose data it holds. One about a budget has no thread.
alter table webhook_deliveries alter thread_id drop not null,
  add operator_webhook_id uuid, add user_id text;
call count_storage('webhook_deliveries');

create function operator_webhooks(type text) returns setof uuid language plpgsql stable security definer rows 1
set search_path = deephost, pg_temp as $$
begin
  return query select webhook_id from webhooks where tenant_id = operator_tenant() and type = any(events);
end $$;

alter table api_keys add expires_at timestamptz(3), add last_used_at timestamptz(3);

-- No foreign key but the tenant's, so that an entry outlives its key and its thread.
create table audit_entries (
  tenant_id uuid not null references tenants on delete cascade,
  at timestamptz(3) not null default clock_timestamp(),
  entry_id uuid not null default gen_random_uuid(),
  -- Orders the entries of one millisecond.
  micros smallint not null default extract(microseconds from clock_timestamp())::int % 1000,
  actor_type text not null,
  actor_id text,
  actor_name text,
  action text not null,
  target_type text not null,
  target_id text,
  details json not null,
  -- The user whom the entry is about, and their call's arguments. Both go when the user is erased.
  user_id text,
  args json,
  primary key (tenant_id, at, micros, entry_id)
);
create index audit_entries_by_time on audit_entries (at, micros, entry_id);
create index audit_entries_by_action on audit_entries (tenant_id, action, at, micros, entry_id);
create index audit_entries_by_target on audit_entries (tenant_id, target_id);
create index audit_entries_by_user on audit_entries (tenant_id, user_id) where user_id is not null;
call protect_tenant_table('audit_entries');
revoke update, delete on audit_entries from deephost_tenant;
revoke all on audit_entries from deephost_user;
