-- Deleting a row, for whatever reason, stops its sandbox.
create table remote_sandboxes (
  tenant_id uuid not null,
  thread_id uuid not null,
  -- Only the holder may make the sandbox or work in it, since commands share one copy of the files.
  holder_id uuid not null,
  held_until timestamptz not null,
  -- A hash of the settings that it was made with.
  settings text not null,
  -- The provider's id for it, and the credentials that stop it. Null while it is being made.
  sealed_secret text,
  created_at timestamptz(3) not null default now(),
  -- When it counts as idle.
  expires_at timestamptz not null,
  primary key (tenant_id, thread_id)
);
create index remote_sandboxes_by_expiry on remote_sandboxes (expires_at);
call protect_thread_table('remote_sandboxes');

-- Sandboxes that are still to be stopped. A row outlives its thread and tenant by moments, so it names neither,
-- and no tenant role may touch it.
create table sandbox_stops (
  stop_id uuid primary key default gen_random_uuid(),
  sealed_secret text not null,
  tries integer not null default 0,
  due_at timestamptz not null default now()
);

create function queue_sandbox_stop() returns trigger language plpgsql security definer set search_path = '' as $$
begin
  insert into deephost.sandbox_stops (sealed_secret) values (old.sealed_secret);
  return null;
end $$;
revoke execute on function queue_sandbox_stop from public;

create trigger stop_sandbox after delete on remote_sandboxes
  for each row when (old.sealed_secret is not null) execute function queue_sandbox_stop();
