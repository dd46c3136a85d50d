create table api_keys (
  tenant_id uuid not null references tenants on delete cascade,
  key_id uuid not null default gen_random_uuid(),
  name text not null,
  -- SHA-256. A key is 256 random bits, so a slow hash would add nothing.
  key_digest bytea not null unique,
  scopes text[] not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, key_id)
);
call protect_tenant_table('api_keys');
revoke all on api_keys from deephost_user;

-- A token names the revocation that was its user's latest when it was made, and ends with the next one.
-- No clocks are compared. The user appears as a digest, since the row must outlast their erasure.
create table token_revocations (
  tenant_id uuid not null references tenants on delete cascade,
  user_digest bytea not null,
  revocation_id uuid not null default gen_random_uuid(),
  revoked_at timestamptz(3) not null default now(),
  primary key (tenant_id, user_digest)
);
create index token_revocations_by_age on token_revocations (tenant_id, revoked_at);
call protect_tenant_table('token_revocations');
revoke all on token_revocations from deephost_user;

-- The minute in which requests are being counted. Unlogged, as a crash may forget the count.
create unlogged table request_windows (
  tenant_id uuid not null references tenants on delete cascade,
  -- Empty for the tenant as a whole.
  user_digest bytea not null,
  allowance bigint not null,
  taken bigint not null,
  ends_at timestamptz not null,
  primary key (tenant_id, user_digest)
);
call protect_tenant_table('request_windows');
revoke all on request_windows from deephost_user;
