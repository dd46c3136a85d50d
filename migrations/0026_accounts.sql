-- For a table whose rows each belong to one user. An end user reaches only their own.
create procedure protect_user_table(target regclass) language plpgsql as $$
begin
  call deephost.protect_tenant_table(target);
  execute format(
    'create policy user_rows on %s as restrictive to deephost_user using (user_id = deephost.current_end_user())', target);
  call deephost.count_storage(target, 'r.user_id');
end $$;

create table user_secrets (
  tenant_id uuid not null references tenants on delete cascade,
  user_id text not null,
  name text collate "C" not null,
  sealed_value text not null,
  allowed_hosts text[],
  updated_at timestamptz not null default clock_timestamp(),
  primary key (tenant_id, user_id, name)
);
call protect_user_table('user_secrets');

-- An OAuth client at a provider. One that was registered for an MCP server has a name that no route takes.
create table oauth_apps (
  tenant_id uuid not null references tenants on delete cascade,
  name text collate "C" not null,
  -- All of its settings.
  sealed_secret text not null,
  updated_at timestamptz not null default clock_timestamp(),
  primary key (tenant_id, name)
);
call protect_tenant_table('oauth_apps');
revoke all on oauth_apps from deephost_user;
call count_storage('oauth_apps');

-- A user's grant to an app.
create table connections (
  tenant_id uuid not null references tenants on delete cascade,
  user_id text not null,
  -- The row of oauth_apps, which is the operator's or the tenant's. `app` is what specs and users call it.
  app_key text collate "C" not null,
  of_operator boolean not null,
  app text collate "C" not null,
  -- The tokens, and the terms under which the user gave them.
  sealed_secret text not null,
  -- New with each change of the tokens. A refresh is saved only over the tokens that it began with.
  revision uuid not null default gen_random_uuid(),
  -- While this is ahead, some process is refreshing them.
  refreshing_until timestamptz,
  refresh_at timestamptz(3),
  expires_at timestamptz(3),
  scopes text[] not null,
  connected_at timestamptz(3) not null default clock_timestamp(),
  -- An archive holds this grant, so another tenant may be using it too.
  is_exported boolean not null default false,
  primary key (tenant_id, user_id, app_key, of_operator)
);
create index connections_by_app on connections (app_key, of_operator, tenant_id);
call protect_user_table('connections');

-- A link by which a user connects an app, and the sign-in that is under way through it.
create table connection_links (
  tenant_id uuid not null references tenants on delete cascade,
  -- An imported copy of the tenant has the same links, made later.
  link_digest bytea not null,
  created_at timestamptz not null default clock_timestamp(),
  user_id text not null,
  app_key text collate "C" not null,
  of_operator boolean not null,
  app text collate "C" not null,
  -- {scopes, return_url} and, once the link is opened, what the sign-in needs.
  sealed_secret text not null,
  expires_at timestamptz(3) not null,
  -- The digest of what the next step must bring, which is `state` and then the connection code, and until when.
  step text,
  step_digest bytea unique,
  step_expires_at timestamptz(3),
  -- The thread that waits, if a run asked, and what it is yet to be told: connected or declined.
  thread_id uuid,
  outcome text,
  primary key (tenant_id, link_digest),
  foreign key (tenant_id, thread_id) references threads on delete cascade
);
create index connection_links_by_digest on connection_links (link_digest);
create index connection_links_by_user on connection_links (tenant_id, user_id, app_key);
create index connection_links_by_thread on connection_links (tenant_id, thread_id) where thread_id is not null;
create index connection_links_to_tell on connection_links (expires_at) where outcome is not null;
create index connection_links_by_expiry on connection_links (expires_at) where outcome is null;
call protect_user_table('connection_links');
