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
  -- 0 for an agent that is the operator's or built in.
  agent_version integer not null,
  -- pending, running, success, interrupted, cancelled or error.
  status text not null default 'pending',
  stop_reason text,
  -- For the LangGraph API: why it was cancelled, and {assistant_id, metadata, multitask_strategy, stream_mode, …}.
  cancel_reason text,
  options jsonb,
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
  -- The thread's last_seq before the run's first event, which orders a thread's runs.
  after_seq bigint not null,
  -- Whether the checkpoints of the run's turn have been pruned.
  pruned boolean not null default false,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, thread_id, run_id)
);
create index runs_in_order on runs (tenant_id, thread_id, after_seq);
create index runs_by_turn on runs (tenant_id, thread_id, turn_id);
create index runs_unfinished on runs (tenant_id, thread_id, after_seq) where status in ('pending', 'running');
create index runs_to_report on runs (updated_at) where report_due and status in ('success', 'error', 'cancelled');
create index runs_to_prune on runs (updated_at) where not pruned and status in ('success', 'error', 'cancelled');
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
-- A run begins and ends with a `run` event, so those few stand for all the others. None of them ends a reply.
create index events_by_age on events (tenant_id, at) where type = 'run' and not reply_ends;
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
  -- approval, client_tool or custom.
  kind text not null,
  ns text not null,
  agent text not null,
  -- {tool, tool_call_id, args, description, value}
  request json not null,
  args_schema json,
  allowed_decisions text[] not null,
  approver text not null,
  -- open, answered, withdrawn or expired.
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
