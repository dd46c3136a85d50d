create table threads (
  tenant_id uuid not null references tenants on delete cascade,
  thread_id uuid not null,
  agent text not null,
  -- Null follows the newest version.
  agent_version integer,
  user_id text,
  -- For an async task: the thread that started it and takes it along, its subagent, and the context that it inherited.
  parent_thread_id uuid,
  subagent text,
  sealed_context text,
  metadata jsonb not null default '{}',
  -- The LangGraph API's assistant, which counts only while assistant_agent is still the thread's agent.
  assistant_id uuid,
  assistant_agent text,
  -- Made without naming an agent, so its first run may choose one.
  agent_open boolean not null default false,
  -- Made for a run without a thread, and left out of searches.
  temporary boolean not null default false,
  ttl_minutes double precision,
  -- idle, busy, interrupted or error. A busy thread without a job is parked until its tenant or user has room.
  status text not null default 'idle',
  -- The turn that is queued, running or paused, and the queue job that will carry it on.
  turn_id uuid,
  job_id uuid,
  -- How often the queue had retried that job when it was last claimed. An older claim is refused.
  job_try integer,
  -- The job's round in the rotation between tenants, until it is claimed.
  job_round integer,
  -- The fence: only this attempt of this run may write, and lease_batch counts its commits.
  lease_run_id uuid,
  lease_attempt integer,
  lease_batch integer not null default 0,
  -- The last writer's clock in milliseconds. Checkpoint ids sort by time, so the next must not be behind it.
  writer_clock bigint not null default 0,
  -- Events up to expired_seq are gone. A counter, as sequence values commit out of order.
  last_seq bigint not null default 0,
  expired_seq bigint not null default 0,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, thread_id),
  foreign key (tenant_id, parent_thread_id) references threads on delete cascade deferrable initially deferred
) with (fillfactor = 80);
create index threads_by_age on threads (tenant_id, created_at, thread_id);
create index threads_by_user on threads (tenant_id, user_id, created_at, thread_id) where user_id is not null;
create index threads_by_agent on threads (tenant_id, agent, created_at, thread_id);
create index threads_by_status on threads (tenant_id, status, created_at, thread_id);
create index threads_by_parent on threads (tenant_id, parent_thread_id, created_at) where parent_thread_id is not null;
create index threads_queued on threads (tenant_id, job_round) where job_round is not null;
create index threads_parked on threads (tenant_id, user_id, updated_at) where status = 'busy' and job_id is null;
-- The indexes by which retention finds what is due, here and on other tables, each have a condition that no query of a
-- request or a step implies. Stale statistics therefore cannot make the planner pick them there.
create index threads_at_rest on threads (tenant_id, updated_at) where turn_id is null and parent_thread_id is null;
create index threads_with_ttl on threads (updated_at) where ttl_minutes is not null;
call protect_tenant_table('threads');
create policy user_rows on threads as restrictive to deephost_user using (user_id = current_end_user());

-- For a table whose rows belong to a thread: they go with it, and an end user sees only their own.
create procedure protect_thread_table(target regclass) language plpgsql as $$
begin
  call deephost.protect_tenant_table(target);
  execute format(
    'alter table %s add foreign key (tenant_id, thread_id) references deephost.threads on delete cascade', target);
  execute format(
    'create policy user_rows on %1$s as restrictive to deephost_user
       using ((select true from deephost.threads t where t.tenant_id = %1$s.tenant_id and t.thread_id = %1$s.thread_id))',
    target);
end $$;
