create table tenants (
  tenant_id uuid primary key,
  name text not null,
  -- Every limit, with the defaults filled in. A migration that comes with a new limit must add it here.
  limits jsonb not null,
  use_operator_keys boolean not null default false,
  suspended boolean not null default false,
  allowed_origins text[] not null default '{}',
  -- Null allows everything that the operator registered.
  operator_allow text[],
  created_at timestamptz(3) not null default now()
);
create index tenants_by_concurrency on tenants (((limits ->> 'max_concurrent_runs')::bigint));
create index tenants_by_age on tenants (created_at, tenant_id);
create index tenants_by_origin on tenants using gin (allowed_origins);
call protect_tenant_table('tenants');
revoke insert, update, delete on tenants from deephost_tenant, deephost_user;

create table secrets (
  tenant_id uuid not null references tenants on delete cascade,
  name text collate "C" not null,
  -- Sealed for the purpose `secret`.
  sealed_value text not null,
  -- Null allows any host.
  allowed_hosts text[],
  updated_at timestamptz(3) not null default now(),
  primary key (tenant_id, name)
);
call protect_tenant_table('secrets');
revoke insert, update, delete on secrets from deephost_user;
