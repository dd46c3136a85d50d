create table store_items (
  tenant_id uuid not null references tenants on delete cascade,
  namespace text[] collate "C" not null,
  -- The labels, each followed by a dot. Under row security an index serves only leakproof
  -- comparisons, which those of text are and those of arrays are not.
  path text collate "C" not null,
  key text collate "C" not null,
  -- As it was sent, NUL and lone surrogates included. SQL must not look inside it.
  value json not null,
  -- The value again for filters, with what jsonb refuses spelled out.
  fields jsonb not null,
  words tsvector not null,
  size integer not null,
  ttl_minutes double precision,
  expires_at timestamptz,
  -- In microseconds, since it orders a search.
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  primary key (tenant_id, path, key)
);
create index store_items_by_age on store_items (tenant_id, created_at);
create index store_items_expiring on store_items (expires_at) where expires_at is not null;
call protect_tenant_table('store_items');
-- A tenant's users share the store, so none of them reaches it directly.
revoke all on store_items from deephost_user;

-- Items count toward storage_bytes together with files.
create trigger count_inserts after insert on store_items
  referencing new table as added for each statement execute function count_storage();
create trigger count_updates after update on store_items
  referencing old table as removed new table as added for each statement execute function count_storage();
create trigger count_deletes after delete on store_items
  referencing old table as removed for each statement execute function count_storage();
