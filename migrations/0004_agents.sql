-- A row outlives its agent's deletion, so that a version number never comes to mean another spec.
create table agents (
  tenant_id uuid not null references tenants on delete cascade,
  name text collate "C" not null,
  last_version integer not null,
  primary key (tenant_id, name)
);
call protect_tenant_table('agents');
revoke insert, update, delete on agents from deephost_user;

create table agent_versions (
  tenant_id uuid not null,
  name text collate "C" not null,
  version integer not null,
  -- `json` keeps the order of keys, which a tool's schema shows to the model.
  spec json not null,
  spec_bytes integer not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, name, version),
  foreign key (tenant_id, name) references agents on delete cascade
);
call protect_tenant_table('agent_versions');
revoke insert, update, delete on agent_versions from deephost_user;
revoke update on agent_versions from deephost_tenant;
