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
revoke update, delete on model_calls from deephost_user;
create policy user_rows on model_calls as restrictive to deephost_user using (user_id = current_end_user());

-- The ledger's totals, for budgets: a tenant's under the user '', and each user's. They are spread
-- over shards so that a tenant's runs do not queue for one row.
create table monthly_tokens (
  tenant_id uuid not null references tenants on delete cascade,
  user_id text not null,
  -- YYYY-MM, in UTC.
  month text not null,
  shard smallint not null,
  tokens bigint not null,
  primary key (tenant_id, user_id, month, shard)
);
call protect_tenant_table('monthly_tokens');
revoke delete on monthly_tokens from deephost_user;
create policy user_rows on monthly_tokens as restrictive to deephost_user using (user_id = current_end_user());

-- The model calls that a turn and its async tasks have made between them.
create table shared_calls (
  tenant_id uuid not null,
  thread_id uuid not null,
  turn_id uuid not null,
  calls integer not null,
  primary key (tenant_id, thread_id, turn_id)
);
call protect_thread_table('shared_calls');
