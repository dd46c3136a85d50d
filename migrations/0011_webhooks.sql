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
