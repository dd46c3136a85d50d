-- A row is a file, under the path by which agents see it. Folders exist only as parts of paths.
create table files (
  tenant_id uuid not null references tenants on delete cascade,
  scope text collate "C" not null check (scope in ('thread', 'user', 'agent', 'tenant')),
  -- The thread's id, the user's id or the agent's name. Empty for the tenant.
  owner text collate "C" not null,
  path text collate "C" not null,
  thread_id uuid check ((thread_id is not null) = (scope = 'thread')),
  -- For globs. They are columns because row-level security keeps queries off an index of expressions.
  depth smallint not null,
  reversed_path text collate "C" not null,
  size integer not null,
  etag text not null,
  updated_at timestamptz(3) not null default clock_timestamp(),
  content bytea not null,
  primary key (tenant_id, scope, owner, path),
  foreign key (tenant_id, thread_id) references threads on delete cascade
);
-- Uncompressed, the start of a file can be read without the rest.
alter table files alter content set storage external;

-- The last two conditions hold for every row. Only the queries that these indexes are for repeat them,
-- so stale statistics cannot make the planner walk one of them to look up a path.
create index files_by_thread on files (tenant_id, thread_id) where thread_id is not null;
create index files_by_depth on files (tenant_id, scope, owner, depth, path) where depth > 0;
create index files_by_ending on files (tenant_id, scope, owner, reversed_path) where reversed_path <> '';

call protect_tenant_table('files');
create policy user_rows on files as restrictive to deephost_user using (
  case scope
    when 'thread' then (select true from threads t where t.tenant_id = files.tenant_id and t.thread_id = files.thread_id)
    when 'user' then owner = current_end_user()
    else true
  end
);

-- The sum of a tenant's stored sizes. Triggers keep it, so it follows cascades and imports, and is not exported.
create table storage_totals (
  tenant_id uuid primary key references tenants on delete cascade,
  bytes bigint not null
) with (fillfactor = 50);
call protect_tenant_table('storage_totals');
revoke insert, update, delete on storage_totals from deephost_tenant, deephost_user;

create function count_storage() returns trigger language plpgsql security definer
set search_path = deephost, pg_temp as $$
begin
  if tg_op = 'INSERT' then
    insert into storage_totals as totals select tenant_id, sum(size) from added group by tenant_id
    on conflict (tenant_id) do update set bytes = totals.bytes + excluded.bytes;
  elsif tg_op = 'UPDATE' then
    update storage_totals totals set bytes = totals.bytes + change.bytes
    from (select tenant_id, sum(size) as bytes
          from (select tenant_id, size from added union all select tenant_id, -size from removed) sizes
          group by tenant_id) change
    where totals.tenant_id = change.tenant_id and change.bytes <> 0;
  else
    update storage_totals totals set bytes = totals.bytes - freed.bytes
    from (select tenant_id, sum(size) as bytes from removed group by tenant_id) freed
    where totals.tenant_id = freed.tenant_id;
  end if;
  return null;
end $$;
revoke execute on function count_storage from public;

create trigger count_inserts after insert on files
  referencing new table as added for each statement execute function count_storage();
create trigger count_updates after update on files
  referencing old table as removed new table as added for each statement execute function count_storage();
create trigger count_deletes after delete on files
  referencing old table as removed for each statement execute function count_storage();
