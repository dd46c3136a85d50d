-- The first three tables have the columns of LangGraph's PostgresSaver, which reads them, plus the
-- tenant and the turn that wrote the row. Their values hold references in place of messages.

create table checkpoints (
  tenant_id uuid not null,
  thread_id uuid not null,
  turn_id uuid,
  checkpoint_ns text collate "C" not null,
  checkpoint_id text collate "C" not null,
  parent_checkpoint_id text collate "C",
  checkpoint jsonb not null,
  metadata jsonb not null,
  primary key (tenant_id, thread_id, checkpoint_ns, checkpoint_id)
);
create index checkpoints_by_turn on checkpoints (tenant_id, thread_id, turn_id) where turn_id is not null;
call protect_thread_table('checkpoints');

create table checkpoint_blobs (
  tenant_id uuid not null,
  thread_id uuid not null,
  turn_id uuid,
  checkpoint_ns text collate "C" not null,
  channel text not null,
  version text not null,
  type text not null,
  blob bytea not null,
  primary key (tenant_id, thread_id, checkpoint_ns, channel, version)
);
call protect_thread_table('checkpoint_blobs');

create table checkpoint_writes (
  tenant_id uuid not null,
  thread_id uuid not null,
  turn_id uuid,
  checkpoint_ns text collate "C" not null,
  checkpoint_id text collate "C" not null,
  task_id text collate "C" not null,
  task_path text not null,
  idx integer not null,
  channel text not null,
  type text not null,
  blob bytea not null,
  primary key (tenant_id, thread_id, checkpoint_ns, checkpoint_id, task_id, idx)
);
call protect_thread_table('checkpoint_writes');

-- Each message once, under the digest of its body. checkpoint_ns is where it first appeared.
create table checkpoint_messages (
  tenant_id uuid not null,
  thread_id uuid not null,
  turn_id uuid,
  checkpoint_ns text collate "C" not null,
  digest text collate "C" not null,
  body json not null,
  size integer not null,
  primary key (tenant_id, thread_id, digest)
);
create index checkpoint_messages_of_subagents on checkpoint_messages (tenant_id, thread_id, turn_id)
  where checkpoint_ns > '';
call protect_thread_table('checkpoint_messages');

-- Numbers messages in the order in which they joined a namespace's state, so that a checkpoint names
-- its whole history with one range of positions, however parallel tools finished.
create table checkpoint_positions (
  tenant_id uuid not null,
  thread_id uuid not null,
  turn_id uuid,
  checkpoint_ns text collate "C" not null,
  position integer not null,
  digest text collate "C" not null,
  primary key (tenant_id, thread_id, checkpoint_ns, position)
);
call protect_thread_table('checkpoint_positions');
