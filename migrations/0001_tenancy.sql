-- What holds in every file here:
--   A released file never changes. A change is a new file.
--   A table with a tenant_id is exported, imported and erased with its tenant, as found in the catalog.
--   A column named sealed_<purpose> holds ciphertext, and is re-encrypted when the key rotates.
--   Users' text is in `json` columns: unlike `text` and `jsonb`, they hold an escaped NUL or lone surrogate as it
--   was written. SQL must not look inside them, since unescaping those fails.
--   Statuses and kinds are plain text, so a new value needs no migration.

-- Tenant work runs as deephost_tenant, and an end user's as deephost_user. Roles belong to the
-- cluster, so another database may have made them already, or be making them right now.
do $$
declare
  role_name text;
begin
  foreach role_name in array array['deephost_gate', 'deephost_tenant', 'deephost_user'] loop
    begin
      if to_regrole(role_name) is null then
        execute format('create role %I nologin noinherit', role_name);
      end if;
    exception when duplicate_object or unique_violation then null;
    end;
  end loop;
  -- Trying the roles is the one test of "may set them" that Postgres 15 and 16 agree on.
  begin
    set local role deephost_tenant;
    set local role deephost_user;
    reset role;
  exception when insufficient_privilege then
    -- Through a role that does not inherit, or an end user's restrictive policies would bind the login too.
    grant deephost_tenant, deephost_user to deephost_gate;
    grant deephost_gate to current_user;
  end;
end $$;

grant usage on schema deephost to deephost_tenant, deephost_user;

-- pg-boss fills this schema. Its own "if not exists" fails on a pooled session that another replica has overtaken.
create schema deephost_queue;

-- A reused connection reports an unset setting as '', hence the nullif.
create function current_tenant() returns uuid language sql stable parallel safe
  return nullif(current_setting('deephost.tenant_id', true), '')::uuid;

create function current_end_user() returns text language sql stable parallel safe
  return nullif(current_setting('deephost.user_id', true), '');

-- Every table with a tenant_id is passed to this. The owner's policy serves the few cross-tenant
-- operations and `pg_dump --enable-row-security`; a superuser would bypass the policies anyway.
create procedure protect_tenant_table(target regclass) language plpgsql as $$
begin
  execute format('alter table %s enable row level security, force row level security', target);
  execute format('alter table %s alter tenant_id set default deephost.current_tenant()', target);
  execute format(
    'create policy tenant_rows on %s to deephost_tenant, deephost_user using (tenant_id = deephost.current_tenant())',
    target);
  execute format('create policy owner_rows on %s to current_user using (true)', target);
  execute format('grant select, insert, update, delete on %s to deephost_tenant, deephost_user', target);
end $$;

-- Fails the transaction from inside a statement, so that what was pipelined behind it cannot commit.
create function require(condition boolean, failure text) returns void language plpgsql as $$
begin
  if condition is not true then
    raise exception using errcode = 'DH001', message = failure;
  end if;
end $$;
