-- A preset of an agent and a context. An agent's default assistant has no row.
create table assistants (
  tenant_id uuid not null references tenants on delete cascade,
  assistant_id uuid not null,
  version integer not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, assistant_id)
);
call protect_tenant_table('assistants');
revoke insert, update, delete on assistants from deephost_user;

create table assistant_versions (
  tenant_id uuid not null,
  assistant_id uuid not null,
  version integer not null,
  graph_id text not null,
  name text not null,
  description text,
  metadata jsonb not null,
  -- {config, context}
  sealed_context text not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, assistant_id, version),
  foreign key (tenant_id, assistant_id) references assistants on delete cascade
);
call protect_tenant_table('assistant_versions');
revoke insert, update, delete on assistant_versions from deephost_user;

-- The row is the whole schedule, so it travels with its tenant and leaves nothing behind in the queue.
create table crons (
  tenant_id uuid not null references tenants on delete cascade,
  cron_id uuid not null,
  -- Not a foreign key, since a default assistant has no row.
  assistant_id uuid not null,
  thread_id uuid,
  schedule text not null,
  timezone text,
  end_time timestamptz(3),
  enabled boolean not null,
  on_run_completed text not null,
  metadata jsonb not null,
  -- The request for each run, less its config and context.
  payload json not null,
  -- {config, context}
  sealed_context text not null,
  -- Null while it is disabled, and after its end.
  next_run_date timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, cron_id),
  foreign key (tenant_id, thread_id) references threads on delete cascade
);
create index crons_by_thread on crons (tenant_id, thread_id) where thread_id is not null;
create index crons_due on crons (next_run_date) where next_run_date is not null;
call protect_tenant_table('crons');
revoke all on crons from deephost_user;
