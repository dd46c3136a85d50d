create table webhooks (
  tenant_id uuid not null references tenants on delete cascade,
  webhook_id uuid not null default gen_random_uuid(),
  url text not null,
  events text[] not null,
  -- The signing secret.
  sealed_webhook text not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, webhook_id)
);
call protect_tenant_table('webhooks');
revoke all on webhooks from deephost_user;

-- What a queue job of the same id has to send. The text is here and not in the job, so that it goes with its thread.
create table webhook_deliveries (
  tenant_id uuid not null,
  delivery_id uuid not null default gen_random_uuid(),
  webhook_id uuid not null,
  thread_id uuid not null,
  -- JSON, exactly as it is signed and sent.
  body text not null,
  primary key (tenant_id, delivery_id),
  foreign key (tenant_id, webhook_id) references webhooks on delete cascade
);
create index webhook_deliveries_by_webhook on webhook_deliveries (tenant_id, webhook_id);
create index webhook_deliveries_by_thread on webhook_deliveries (tenant_id, thread_id);
call protect_thread_table('webhook_deliveries');
revoke all on webhook_deliveries from deephost_user;

-- Whether the checkpoints of the run's turn have been pruned.
alter table runs add pruned boolean not null default false;

-- These let retention find what is due. Each has a condition that no query of a request or a step implies, so stale
-- statistics cannot make the planner pick it there.
create index runs_to_prune on runs (updated_at) where not pruned and status in ('success', 'error', 'cancelled');
create index threads_at_rest on threads (tenant_id, updated_at) where turn_id is null and parent_thread_id is null;
create index checkpoints_by_turn on checkpoints (tenant_id, thread_id, turn_id) where turn_id is not null;
create index checkpoint_messages_of_subagents on checkpoint_messages (tenant_id, thread_id, turn_id)
  where checkpoint_ns > '';
-- A run begins and ends with a `run` event, so those few stand for all the others. None of them ends a reply.
create index events_by_age on events (tenant_id, at) where type = 'run' and not reply_ends;
