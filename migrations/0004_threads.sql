-- Users' text is kept in `json` columns: unlike `text` and `jsonb`, they hold an escaped NUL or lone
-- surrogate as it was written. SQL must not look inside them, since unescaping those fails.

create table threads (
  tenant_id uuid not null references tenants on delete cascade,
  thread_id uuid not null,
  agent text not null,
  agent_version integer,
  user_id text,
  -- The thread of an async task goes with the thread that started it.
  parent_thread_id uuid,
  subagent text,
  sealed_context text,
  metadata jsonb not null default '{}',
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

create table runs (
  tenant_id uuid not null,
  thread_id uuid not null,
  run_id uuid not null,
  turn_id uuid not null,
  resumed_from uuid,
  -- The turn whose limits this run counts toward: its own, or the one that started its async task.
  origin_turn_id uuid not null,
  -- An async task's run whose outcome the parent thread is still to be told.
  report_due boolean not null default false,
  agent text not null,
  agent_version integer not null,
  status text not null default 'pending',
  stop_reason text,
  -- The message that opens the turn, until a checkpoint holds it.
  input json,
  sealed_context text,
  attempt integer not null default 0,
  -- Attempts that ended without a word from their worker.
  crashes integer not null default 0,
  -- Time spent executing, which the turn's max_seconds counts.
  active_ms bigint not null default 0,
  output json,
  structured_response json,
  -- The interrupts that were open when the run ended.
  interrupt_ids uuid[] not null default '{}',
  error json,
  -- The span of the request that started it, where traces are on.
  traceparent text,
  after_seq bigint not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, thread_id, run_id)
);
create index runs_in_order on runs (tenant_id, thread_id, after_seq);
create index runs_by_turn on runs (tenant_id, thread_id, turn_id);
create index runs_unfinished on runs (tenant_id, thread_id, after_seq) where status in ('pending', 'running');
create index runs_to_report on runs (updated_at) where report_due and status in ('success', 'error', 'cancelled');
call protect_thread_table('runs');

create table events (
  tenant_id uuid not null,
  thread_id uuid not null,
  seq bigint not null,
  at timestamptz(3) not null default clock_timestamp(),
  run_id uuid not null,
  turn_id uuid not null,
  type text not null,
  -- The namespace's segments, joined by '|'. Empty for the main agent.
  ns text not null,
  agent text not null,
  data json not null,
  -- The model reply that this event is a piece of, or that it saves or discards (reply_ends).
  reply_id text,
  reply_ends boolean not null default false,
  primary key (tenant_id, thread_id, seq)
);
call protect_thread_table('events');

create table interrupts (
  tenant_id uuid not null,
  thread_id uuid not null,
  interrupt_id uuid not null,
  run_id uuid not null,
  turn_id uuid not null,
  -- The graph task that asked, which is the same on every replay. A decision is bound to it.
  task text not null,
  -- For an interrupt() in operator code: LangGraph's own id, and whether a checkpoint holds the answer.
  graph_id text,
  delivered boolean not null default false,
  -- The seq of the event that requested it, which orders a thread's interrupts.
  seq bigint not null,
  kind text not null,
  ns text not null,
  agent text not null,
  -- {tool, tool_call_id, args, description, value}
  request json not null,
  args_schema json,
  allowed_decisions text[] not null,
  approver text not null,
  status text not null default 'open',
  decision json,
  decided_by jsonb,
  decided_at timestamptz(3),
  -- The run that carries the decision out.
  resume_run_id uuid,
  created_at timestamptz(3) not null,
  expires_at timestamptz(3),
  primary key (tenant_id, thread_id, interrupt_id)
);
create index interrupts_by_turn on interrupts (tenant_id, thread_id, turn_id);
create index interrupts_inbox on interrupts (tenant_id, status, created_at, thread_id, seq);
create index interrupts_expiring on interrupts (expires_at) where status = 'open' and expires_at is not null;
call protect_thread_table('interrupts');

-- The journal: tool calls that have started and whose result is not saved yet.
create table tool_calls (
  tenant_id uuid not null,
  thread_id uuid not null,
  task text not null,
  ns text not null,
  agent text not null,
  -- {tool_call_id, name, subagent}
  call json not null,
  -- The call stopped at an interrupt() or a drain of its own accord, and expects to be entered again.
  paused boolean not null,
  primary key (tenant_id, thread_id, task)
);
call protect_thread_table('tool_calls');

create table idempotency_keys (
  tenant_id uuid not null,
  -- A digest of the user, the path and the key.
  request_digest text not null,
  -- The digest of the body.
  sealed_request text not null,
  thread_id uuid not null,
  run_id uuid,
  created_at timestamptz(3) not null default now(),
  primary key (tenant_id, request_digest)
);
create index idempotency_keys_by_thread on idempotency_keys (tenant_id, thread_id);
create index idempotency_keys_by_age on idempotency_keys (created_at);
call protect_thread_table('idempotency_keys');

-- The usage ledger. A row outlives its thread, without the ids, so deleting threads refunds no budget.
create table model_calls (
  tenant_id uuid not null references tenants on delete cascade,
  call_id uuid not null,
  thread_id uuid,
  run_id uuid,
  user_id text,
  agent text not null,
  model text not null,
  input_tokens bigint not null,
  cached_input_tokens bigint not null,
  output_tokens bigint not null,
  -- False for a try that broke off. It costs tokens, but not one of the turn's max_model_calls.
  completed boolean not null,
  at timestamptz(3) not null default now(),
  primary key (tenant_id, call_id),
  foreign key (tenant_id, thread_id, run_id) references runs on delete set null (thread_id, run_id),
  foreign key (tenant_id, thread_id) references threads on delete set null (thread_id)
);
create index model_calls_by_run on model_calls (tenant_id, thread_id, run_id);
create index model_calls_by_time on model_calls (tenant_id, at);
call protect_tenant_table('model_calls');
create policy user_rows on model_calls as restrictive to deephost_user using (user_id = current_end_user());

-- The ledger's totals, for budgets: a tenant's under the user '', and each user's. They are spread
-- over shards so that a tenant's runs do not queue for one row.
create table monthly_tokens (
  tenant_id uuid not null references tenants on delete cascade,
  user_id text not null,
  month text not null,
  shard smallint not null,
  tokens bigint not null,
  primary key (tenant_id, user_id, month, shard)
);
call protect_tenant_table('monthly_tokens');
create policy user_rows on monthly_tokens as restrictive to deephost_user using (user_id = current_end_user());

-- A thread's plan: each task as it stood at the end of each turn that changed it, so that a rollback can forget a turn.
create table plan_tasks (
  tenant_id uuid not null,
  thread_id uuid not null,
  turn_id uuid not null,
  task_id text not null,
  -- The thread's last_seq when the row was written. The highest wins.
  seq bigint not null,
  task json not null,
  primary key (tenant_id, thread_id, turn_id, task_id)
);
call protect_thread_table('plan_tasks');

-- The model calls that a turn and its async tasks have made between them.
create table shared_calls (
  tenant_id uuid not null,
  thread_id uuid not null,
  turn_id uuid not null,
  calls integer not null,
  primary key (tenant_id, thread_id, turn_id)
);
call protect_thread_table('shared_calls');
