-- Written by `npm run freeze`.
do $$ begin create role deephost_gate nologin noinherit; exception when duplicate_object or unique_violation then null; end $$;
do $$ begin create role deephost_tenant nologin noinherit; exception when duplicate_object or unique_violation then null; end $$;
do $$ begin create role deephost_user nologin noinherit; exception when duplicate_object or unique_violation then null; end $$;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA deephost;
CREATE SCHEMA deephost_queue;
CREATE TYPE deephost_queue.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION deephost.count_storage() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'deephost', 'pg_temp'
    AS $$
begin
  if tg_op = 'INSERT' then
    insert into storage_totals as totals select tenant_id, sum(size) from added group by tenant_id
    on conflict (tenant_id) do update set bytes = totals.bytes + excluded.bytes;
  elsif tg_op = 'UPDATE' then
    update storage_totals totals set bytes = totals.bytes + change.bytes
    from (select tenant_id, sum(size) as bytes
          from (select tenant_id, size from added union all select tenant_id, -size from removed) sizes
          group by tenant_id) change
    where totals.tenant_id = change.tenant_id and change.bytes <> 0;
  else
    update storage_totals totals set bytes = totals.bytes - freed.bytes
    from (select tenant_id, sum(size) as bytes from removed group by tenant_id) freed
    where totals.tenant_id = freed.tenant_id;
  end if;
  return null;
end $$;
CREATE FUNCTION deephost.current_end_user() RETURNS text
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN NULLIF(current_setting('deephost.user_id'::text, true), ''::text);
CREATE FUNCTION deephost.current_tenant() RETURNS uuid
    LANGUAGE sql STABLE PARALLEL SAFE
    RETURN (NULLIF(current_setting('deephost.tenant_id'::text, true), ''::text))::uuid;
CREATE PROCEDURE deephost.protect_tenant_table(IN target regclass)
    LANGUAGE plpgsql
    AS $$
begin
  execute format('alter table %s enable row level security, force row level security', target);
  execute format('alter table %s alter tenant_id set default deephost.current_tenant()', target);
  execute format(
    'create policy tenant_rows on %s to deephost_tenant, deephost_user using (tenant_id = deephost.current_tenant())',
    target);
  execute format('create policy owner_rows on %s to current_user using (true)', target);
  execute format('grant select, insert, update, delete on %s to deephost_tenant, deephost_user', target);
end $$;
CREATE PROCEDURE deephost.protect_thread_table(IN target regclass)
    LANGUAGE plpgsql
    AS $_$
begin
  call deephost.protect_tenant_table(target);
  execute format(
    'alter table %s add foreign key (tenant_id, thread_id) references deephost.threads on delete cascade', target);
  execute format(
    'create policy user_rows on %1$s as restrictive to deephost_user
       using ((select true from deephost.threads t where t.tenant_id = %1$s.tenant_id and t.thread_id = %1$s.thread_id))',
    target);
end $_$;
CREATE FUNCTION deephost.queue_sandbox_stop() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  insert into deephost.sandbox_stops (sealed_secret) values (old.sealed_secret);
  return null;
end $$;
CREATE FUNCTION deephost.require(condition boolean, failure text) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
  if condition is not true then
    raise exception using errcode = 'DH001', message = failure;
  end if;
end $$;
CREATE FUNCTION deephost_queue.create_queue(queue_name text, options jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      tablename varchar := CASE WHEN options->>'partition' = 'true'
                            THEN 'j' || encode(sha224(queue_name::bytea), 'hex')
                            ELSE 'job_common'
                            END;
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
        INSERT INTO deephost_queue.queue (
          name,
          policy,
          retry_limit,
          retry_delay,
          retry_backoff,
          retry_delay_max,
          expire_seconds,
          retention_seconds,
          deletion_seconds,
          warning_queued,
          dead_letter,
          partition,
          table_name,
          heartbeat_seconds,
          notify,
          created_on,
          updated_on
        )
        VALUES (
          queue_name,
          options->>'policy',
          COALESCE((options->>'retryLimit')::int, 2),
          COALESCE((options->>'retryDelay')::int, 0),
          COALESCE((options->>'retryBackoff')::bool, false),
          (options->>'retryDelayMax')::int,
          COALESCE((options->>'expireInSeconds')::int, 900),
          COALESCE((options->>'retentionSeconds')::int, 1209600),
          COALESCE((options->>'deleteAfterSeconds')::int, 604800),
          COALESCE((options->>'warningQueueSize')::int, 0),
          options->>'deadLetter',
          COALESCE((options->>'partition')::bool, false),
          tablename,
          (options->>'heartbeatSeconds')::int,
          COALESCE((options->>'notify')::bool, false),
          deephost_queue.job_now(),
          deephost_queue.job_now()
        )
        ON CONFLICT DO NOTHING
        RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL OR options->>'partition' IS DISTINCT FROM 'true' THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE deephost_queue.%I (LIKE deephost_queue.job INCLUDING DEFAULTS)', tablename);
      EXECUTE deephost_queue.job_table_format($cmd$ALTER TABLE deephost_queue.job ADD PRIMARY KEY (name, id)$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$ALTER TABLE deephost_queue.job ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES deephost_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$ALTER TABLE deephost_queue.job ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES deephost_queue.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE INDEX job_i11 ON deephost_queue.job (name, priority DESC, created_on, start_after) WHERE state < 'active' AND NOT blocked$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i4 ON deephost_queue.job (name, singleton_on, COALESCE(singleton_key, '')) WHERE state <> 'cancelled' AND singleton_on IS NOT NULL$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE INDEX job_i7 ON deephost_queue.job (name, group_id) WHERE state = 'active' AND group_id IS NOT NULL$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE INDEX job_i9 ON deephost_queue.job (name, id) WHERE blocking AND state = 'completed'$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE INDEX job_i12 ON deephost_queue.job (source_root_id) WHERE source_root_id IS NOT NULL$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i13 ON deephost_queue.job (name, singleton_key) WHERE state = 'created' AND upsert_by_key$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE INDEX job_i14 ON deephost_queue.job (name, state, blocked, start_after) WHERE state IN ('created', 'retry', 'active', 'failed')$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE INDEX job_i15 ON deephost_queue.job (name, created_on)$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE INDEX job_i16 ON deephost_queue.job (name, completed_on) WHERE completed_on IS NOT NULL$cmd$, tablename);
      EXECUTE deephost_queue.job_table_format($cmd$CREATE INDEX job_i17 ON deephost_queue.job (name, singleton_key, created_on) WHERE state < 'active' AND singleton_key IS NOT NULL$cmd$, tablename);
      IF options->>'policy' = 'short' THEN
        EXECUTE deephost_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i1 ON deephost_queue.job (name, COALESCE(singleton_key, '')) WHERE state = 'created' AND policy = 'short'$cmd$, tablename);
      ELSIF options->>'policy' = 'singleton' THEN
        EXECUTE deephost_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i2 ON deephost_queue.job (name, COALESCE(singleton_key, '')) WHERE state = 'active' AND policy = 'singleton'$cmd$, tablename);
      ELSIF options->>'policy' = 'stately' THEN
        EXECUTE deephost_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i3 ON deephost_queue.job (name, state, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'stately'$cmd$, tablename);
      ELSIF options->>'policy' = 'exclusive' THEN
        EXECUTE deephost_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i6 ON deephost_queue.job (name, COALESCE(singleton_key, '')) WHERE state <= 'active' AND policy = 'exclusive'$cmd$, tablename);
      ELSIF options->>'policy' = 'key_strict_fifo' THEN
        EXECUTE deephost_queue.job_table_format($cmd$CREATE UNIQUE INDEX job_i8 ON deephost_queue.job (name, singleton_key) WHERE state IN ('active', 'retry', 'failed') AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE deephost_queue.job_table_format($cmd$CREATE INDEX job_i10 ON deephost_queue.job (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE state < 'active' AND NOT blocked AND policy = 'key_strict_fifo'$cmd$, tablename);
        EXECUTE deephost_queue.job_table_format($cmd$ALTER TABLE deephost_queue.job ADD CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK (NOT (policy = 'key_strict_fifo' AND singleton_key IS NULL))$cmd$, tablename);
      END IF;
      EXECUTE format('ALTER TABLE deephost_queue.%I ADD CONSTRAINT cjc CHECK (name=%L)', tablename, queue_name);
      EXECUTE format('ALTER TABLE deephost_queue.job ATTACH PARTITION deephost_queue.%I FOR VALUES IN (%L)', tablename, queue_name);
    END;
    $_$;
CREATE FUNCTION deephost_queue.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      v_table varchar;
      v_partition bool;
    BEGIN
      
      SELECT table_name, partition
      FROM deephost_queue.queue
      WHERE name = queue_name
      INTO v_table, v_partition;
      IF v_partition THEN
        EXECUTE format('DROP TABLE IF EXISTS deephost_queue.%I', v_table);
      ELSE
        EXECUTE format('DELETE FROM deephost_queue.%I WHERE name = %L', v_table, queue_name);
      END IF;
    
      DELETE FROM deephost_queue.queue WHERE name = queue_name;
    END;
    $$;
CREATE FUNCTION deephost_queue.job_now() RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    AS $$
      SELECT pg_catalog.now();
    $$;
CREATE FUNCTION deephost_queue.job_table_format(command text, table_name text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $_$
      SELECT format(
        regexp_replace(
          regexp_replace(command, '\.job\y', '.%1$I', 'g'),
          '\yjob_i(\d+)', '%1$s_i\1', 'g'
        ),
        table_name
      );
    $_$;
CREATE FUNCTION deephost_queue.job_table_run(command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      tbl RECORD;
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM deephost_queue.queue WHERE name = queue_name;
      END IF;
      IF tbl_name IS NOT NULL THEN
        EXECUTE deephost_queue.job_table_format(command, tbl_name);
        RETURN;
      END IF;
      EXECUTE deephost_queue.job_table_format(command, 'job_common');
      FOR tbl IN SELECT table_name FROM deephost_queue.queue WHERE partition = true
      LOOP
        EXECUTE deephost_queue.job_table_format(command, tbl.table_name);
      END LOOP;
    END;
    $$;
CREATE FUNCTION deephost_queue.job_table_run_async(command_name text, version integer, command text, tbl_name text DEFAULT NULL::text, queue_name text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    BEGIN
      IF queue_name IS NOT NULL THEN
        SELECT table_name INTO tbl_name FROM deephost_queue.queue WHERE name = queue_name;
      END IF;
      IF tbl_name IS NOT NULL THEN
        INSERT INTO deephost_queue.bam (name, version, status, queue, table_name, command)
        VALUES (
          command_name,
          version,
          'pending',
          queue_name,
          tbl_name,
          deephost_queue.job_table_format(command, tbl_name)
        );
        RETURN;
      END IF;
      INSERT INTO deephost_queue.bam (name, version, status, queue, table_name, command)
      SELECT
        command_name,
        version,
        'pending',
        NULL,
        'job_common',
        deephost_queue.job_table_format(command, 'job_common')
      UNION ALL
      SELECT
        command_name,
        version,
        'pending',
        queue.name,
        queue.table_name,
        deephost_queue.job_table_format(command, queue.table_name)
      FROM deephost_queue.queue
      WHERE partition = true;
    END;
    $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE deephost.agent_versions (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    version integer NOT NULL,
    spec json NOT NULL,
    spec_bytes integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE ONLY deephost.agent_versions FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.agents (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    last_version integer NOT NULL
);
ALTER TABLE ONLY deephost.agents FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.api_keys (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    key_id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    key_digest bytea NOT NULL,
    scopes text[] NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE ONLY deephost.api_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.assistant_versions (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    assistant_id uuid NOT NULL,
    version integer NOT NULL,
    graph_id text NOT NULL,
    name text NOT NULL,
    description text,
    metadata jsonb NOT NULL,
    sealed_context text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE ONLY deephost.assistant_versions FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.assistants (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    assistant_id uuid NOT NULL,
    version integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE ONLY deephost.assistants FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.checkpoint_blobs (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    turn_id uuid,
    checkpoint_ns text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea NOT NULL
);
ALTER TABLE ONLY deephost.checkpoint_blobs FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.checkpoint_messages (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    turn_id uuid,
    checkpoint_ns text NOT NULL COLLATE pg_catalog."C",
    digest text NOT NULL COLLATE pg_catalog."C",
    body json NOT NULL,
    size integer NOT NULL
);
ALTER TABLE ONLY deephost.checkpoint_messages FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.checkpoint_positions (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    turn_id uuid,
    checkpoint_ns text NOT NULL COLLATE pg_catalog."C",
    "position" integer NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C"
);
ALTER TABLE ONLY deephost.checkpoint_positions FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.checkpoint_writes (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    turn_id uuid,
    checkpoint_ns text NOT NULL COLLATE pg_catalog."C",
    checkpoint_id text NOT NULL COLLATE pg_catalog."C",
    task_id text NOT NULL COLLATE pg_catalog."C",
    task_path text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text NOT NULL,
    blob bytea NOT NULL
);
ALTER TABLE ONLY deephost.checkpoint_writes FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.checkpoints (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    turn_id uuid,
    checkpoint_ns text NOT NULL COLLATE pg_catalog."C",
    checkpoint_id text NOT NULL COLLATE pg_catalog."C",
    parent_checkpoint_id text COLLATE pg_catalog."C",
    checkpoint jsonb NOT NULL,
    metadata jsonb NOT NULL
);
ALTER TABLE ONLY deephost.checkpoints FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.crons (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    cron_id uuid NOT NULL,
    assistant_id uuid NOT NULL,
    thread_id uuid,
    schedule text NOT NULL,
    timezone text,
    end_time timestamp(3) with time zone,
    enabled boolean NOT NULL,
    on_run_completed text NOT NULL,
    metadata jsonb NOT NULL,
    payload json NOT NULL,
    sealed_context text NOT NULL,
    next_run_date timestamp(3) with time zone,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE ONLY deephost.crons FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.events (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    seq bigint NOT NULL,
    at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    run_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    type text NOT NULL,
    ns text NOT NULL,
    agent text NOT NULL,
    data json NOT NULL,
    reply_id text,
    reply_ends boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY deephost.events FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.files (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    scope text NOT NULL COLLATE pg_catalog."C",
    owner text NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL COLLATE pg_catalog."C",
    thread_id uuid,
    depth smallint NOT NULL,
    reversed_path text NOT NULL COLLATE pg_catalog."C",
    size integer NOT NULL,
    etag text NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    content bytea NOT NULL,
    CONSTRAINT files_check CHECK (((thread_id IS NOT NULL) = (scope = 'thread'::text))),
    CONSTRAINT files_scope_check CHECK ((scope = ANY (ARRAY['thread'::text, 'user'::text, 'agent'::text, 'tenant'::text])))
);
ALTER TABLE ONLY deephost.files ALTER COLUMN content SET STORAGE EXTERNAL;
ALTER TABLE ONLY deephost.files FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.idempotency_keys (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    request_digest text NOT NULL,
    sealed_request text NOT NULL,
    thread_id uuid NOT NULL,
    run_id uuid,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY deephost.idempotency_keys FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.interrupts (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    interrupt_id uuid NOT NULL,
    run_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    task text NOT NULL,
    graph_id text,
    delivered boolean DEFAULT false NOT NULL,
    seq bigint NOT NULL,
    kind text NOT NULL,
    ns text NOT NULL,
    agent text NOT NULL,
    request json NOT NULL,
    args_schema json,
    allowed_decisions text[] NOT NULL,
    approver text NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    decision json,
    decided_by jsonb,
    decided_at timestamp(3) with time zone,
    resume_run_id uuid,
    created_at timestamp(3) with time zone NOT NULL,
    expires_at timestamp(3) with time zone
);
ALTER TABLE ONLY deephost.interrupts FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.migrations (
    id integer NOT NULL,
    name character varying(255) NOT NULL,
    run_on timestamp without time zone NOT NULL
);
CREATE SEQUENCE deephost.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE deephost.migrations_id_seq OWNED BY deephost.migrations.id;
CREATE TABLE deephost.model_calls (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    call_id uuid NOT NULL,
    thread_id uuid,
    run_id uuid,
    user_id text,
    agent text NOT NULL,
    model text NOT NULL,
    input_tokens bigint NOT NULL,
    cached_input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    completed boolean NOT NULL,
    at timestamp(3) with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY deephost.model_calls FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.monthly_tokens (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    user_id text NOT NULL,
    month text NOT NULL,
    shard smallint NOT NULL,
    tokens bigint NOT NULL
);
ALTER TABLE ONLY deephost.monthly_tokens FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.plan_tasks (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    task_id text NOT NULL,
    seq bigint NOT NULL,
    task json NOT NULL
);
ALTER TABLE ONLY deephost.plan_tasks FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.remote_sandboxes (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    holder_id uuid NOT NULL,
    held_until timestamp with time zone NOT NULL,
    settings text NOT NULL,
    sealed_secret text,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY deephost.remote_sandboxes FORCE ROW LEVEL SECURITY;
CREATE UNLOGGED TABLE deephost.request_windows (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    user_digest bytea NOT NULL,
    allowance bigint NOT NULL,
    taken bigint NOT NULL,
    ends_at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY deephost.request_windows FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.runs (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    run_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    resumed_from uuid,
    origin_turn_id uuid NOT NULL,
    report_due boolean DEFAULT false NOT NULL,
    agent text NOT NULL,
    agent_version integer NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    stop_reason text,
    cancel_reason text,
    options jsonb,
    input json,
    sealed_context text,
    attempt integer DEFAULT 0 NOT NULL,
    crashes integer DEFAULT 0 NOT NULL,
    active_ms bigint DEFAULT 0 NOT NULL,
    output json,
    structured_response json,
    interrupt_ids uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    error json,
    traceparent text,
    after_seq bigint NOT NULL,
    pruned boolean DEFAULT false NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE ONLY deephost.runs FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.sandbox_stops (
    stop_id uuid DEFAULT gen_random_uuid() NOT NULL,
    sealed_secret text NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE deephost.secrets (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    sealed_value text NOT NULL,
    allowed_hosts text[],
    updated_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY deephost.secrets FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.shared_calls (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    turn_id uuid NOT NULL,
    calls integer NOT NULL
);
ALTER TABLE ONLY deephost.shared_calls FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.storage_totals (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    bytes bigint NOT NULL
)
WITH (fillfactor='50');
ALTER TABLE ONLY deephost.storage_totals FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.store_items (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    namespace text[] NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    value json NOT NULL,
    fields jsonb NOT NULL,
    words tsvector NOT NULL,
    size integer NOT NULL,
    ttl_minutes double precision,
    expires_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY deephost.store_items FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.tenants (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    name text NOT NULL,
    limits jsonb NOT NULL,
    use_operator_keys boolean DEFAULT false NOT NULL,
    suspended boolean DEFAULT false NOT NULL,
    allowed_origins text[] DEFAULT '{}'::text[] NOT NULL,
    operator_allow text[],
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY deephost.tenants FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.threads (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    agent text NOT NULL,
    agent_version integer,
    user_id text,
    parent_thread_id uuid,
    subagent text,
    sealed_context text,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL,
    assistant_id uuid,
    assistant_agent text,
    agent_open boolean DEFAULT false NOT NULL,
    temporary boolean DEFAULT false NOT NULL,
    ttl_minutes double precision,
    status text DEFAULT 'idle'::text NOT NULL,
    turn_id uuid,
    job_id uuid,
    job_try integer,
    job_round integer,
    lease_run_id uuid,
    lease_attempt integer,
    lease_batch integer DEFAULT 0 NOT NULL,
    writer_clock bigint DEFAULT 0 NOT NULL,
    last_seq bigint DEFAULT 0 NOT NULL,
    expired_seq bigint DEFAULT 0 NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL,
    updated_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
)
WITH (fillfactor='80');
ALTER TABLE ONLY deephost.threads FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.token_revocations (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    user_digest bytea NOT NULL,
    revocation_id uuid DEFAULT gen_random_uuid() NOT NULL,
    revoked_at timestamp(3) with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY deephost.token_revocations FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.tool_calls (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    thread_id uuid NOT NULL,
    task text NOT NULL,
    ns text NOT NULL,
    agent text NOT NULL,
    call json NOT NULL,
    paused boolean NOT NULL
);
ALTER TABLE ONLY deephost.tool_calls FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.webhook_deliveries (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    delivery_id uuid DEFAULT gen_random_uuid() NOT NULL,
    webhook_id uuid NOT NULL,
    thread_id uuid NOT NULL,
    body text NOT NULL
);
ALTER TABLE ONLY deephost.webhook_deliveries FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost.webhooks (
    tenant_id uuid DEFAULT deephost.current_tenant() NOT NULL,
    webhook_id uuid DEFAULT gen_random_uuid() NOT NULL,
    url text NOT NULL,
    events text[] NOT NULL,
    sealed_webhook text NOT NULL,
    created_at timestamp(3) with time zone DEFAULT clock_timestamp() NOT NULL
);
ALTER TABLE ONLY deephost.webhooks FORCE ROW LEVEL SECURITY;
CREATE TABLE deephost_queue.bam (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    version integer NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    queue text,
    table_name text NOT NULL,
    command text NOT NULL,
    error text,
    created_on timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone
);
CREATE TABLE deephost_queue.instance (
    id uuid NOT NULL,
    name text,
    host text NOT NULL,
    pid integer NOT NULL,
    version text NOT NULL,
    node_version text NOT NULL,
    application_name text,
    heartbeat_seconds integer NOT NULL,
    supervise boolean NOT NULL,
    schedule boolean NOT NULL,
    migrate boolean NOT NULL,
    persist_queue_stats boolean NOT NULL,
    persist_warnings boolean NOT NULL,
    pool_max integer,
    pool_total integer,
    pool_idle integer,
    pool_waiting integer,
    workers jsonb DEFAULT '[]'::jsonb NOT NULL,
    metrics jsonb,
    config jsonb DEFAULT '{}'::jsonb NOT NULL,
    crash_restarts integer DEFAULT 0 NOT NULL,
    crash_restarts_since timestamp with time zone,
    started_on timestamp with time zone DEFAULT now() NOT NULL,
    heartbeat_on timestamp with time zone DEFAULT now() NOT NULL,
    stopped_on timestamp with time zone
);
CREATE TABLE deephost_queue.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state deephost_queue.job_state DEFAULT 'created'::deephost_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean
)
PARTITION BY LIST (name);
CREATE TABLE deephost_queue.job_common (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state deephost_queue.job_state DEFAULT 'created'::deephost_queue.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    retry_delay_max integer,
    expire_seconds integer DEFAULT 900 NOT NULL,
    deletion_seconds integer DEFAULT 604800 NOT NULL,
    singleton_key text,
    singleton_on timestamp without time zone,
    group_id text,
    group_tier text,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '336:00:00'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    heartbeat_on timestamp with time zone,
    heartbeat_seconds integer,
    blocked boolean DEFAULT false NOT NULL,
    blocking boolean DEFAULT false NOT NULL,
    pending_dependencies integer DEFAULT 0 NOT NULL,
    source_name text,
    source_id uuid,
    source_created_on timestamp with time zone,
    source_retry_count integer,
    source_output jsonb,
    source_root_id uuid,
    trace_context jsonb,
    upsert_by_key boolean,
    CONSTRAINT job_key_strict_fifo_singleton_key_check CHECK ((NOT ((policy = 'key_strict_fifo'::text) AND (singleton_key IS NULL))))
);
CREATE TABLE deephost_queue.job_dependency (
    child_name text NOT NULL,
    child_id uuid NOT NULL,
    parent_name text NOT NULL,
    parent_id uuid NOT NULL
);
CREATE TABLE deephost_queue.queue (
    name text NOT NULL,
    policy text NOT NULL,
    retry_limit integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    retry_delay_max integer,
    expire_seconds integer NOT NULL,
    retention_seconds integer NOT NULL,
    deletion_seconds integer NOT NULL,
    dead_letter text,
    partition boolean NOT NULL,
    table_name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    blocked_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    warning_queued integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    retained_count integer,
    retained_on timestamp with time zone,
    created_delta integer DEFAULT 0 NOT NULL,
    completed_delta integer DEFAULT 0 NOT NULL,
    failed_delta integer DEFAULT 0 NOT NULL,
    delta_on timestamp with time zone,
    delta_seconds integer,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    ready_history integer[] DEFAULT '{}'::integer[] NOT NULL,
    heartbeat_seconds integer,
    notify boolean DEFAULT false NOT NULL,
    paused_on timestamp with time zone,
    singletons_active text[],
    monitor_claim_on timestamp with time zone,
    monitor_on timestamp with time zone,
    maintain_on timestamp with time zone,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT queue_check CHECK ((dead_letter IS DISTINCT FROM name))
);
CREATE TABLE deephost_queue.queue_stats (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
)
PARTITION BY RANGE (captured_on);
CREATE TABLE deephost_queue.queue_stats_20261229 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE deephost_queue.queue_stats_20261230 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    deferred_count integer DEFAULT 0 NOT NULL,
    queued_count integer DEFAULT 0 NOT NULL,
    ready_count integer DEFAULT 0 NOT NULL,
    active_count integer DEFAULT 0 NOT NULL,
    failed_count integer DEFAULT 0 NOT NULL,
    total_count integer DEFAULT 0 NOT NULL,
    created_delta integer,
    completed_delta integer,
    failed_delta integer,
    delta_seconds integer,
    delta_on timestamp with time zone,
    wait_bins integer[],
    run_bins integer[],
    ready_oldest_seconds integer,
    captured_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE deephost_queue.schedule (
    name text NOT NULL,
    key text DEFAULT ''::text NOT NULL,
    kind text DEFAULT 'cron'::text NOT NULL,
    cron text NOT NULL,
    timezone text DEFAULT 'UTC'::text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL,
    last_job_id uuid,
    sent_on timestamp with time zone,
    CONSTRAINT schedule_kind_check CHECK ((kind = ANY (ARRAY['cron'::text, 'rrule'::text])))
);
CREATE TABLE deephost_queue.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE deephost_queue.version (
    version integer NOT NULL,
    cron_on timestamp with time zone,
    bam_on timestamp with time zone,
    flow_on timestamp with time zone,
    reindex_on timestamp with time zone,
    monitor_backoff_on timestamp with time zone
);
CREATE TABLE deephost_queue.warning (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    type text NOT NULL,
    message text NOT NULL,
    data jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY deephost_queue.job ATTACH PARTITION deephost_queue.job_common DEFAULT;
ALTER TABLE ONLY deephost_queue.queue_stats ATTACH PARTITION deephost_queue.queue_stats_20261229 FOR VALUES FROM ('2026-12-29 00:00:00+00') TO ('2026-12-30 00:00:00+00');
ALTER TABLE ONLY deephost_queue.queue_stats ATTACH PARTITION deephost_queue.queue_stats_20261230 FOR VALUES FROM ('2026-12-30 00:00:00+00') TO ('2026-12-31 00:00:00+00');
ALTER TABLE ONLY deephost.migrations ALTER COLUMN id SET DEFAULT nextval('deephost.migrations_id_seq'::regclass);
INSERT INTO deephost.agent_versions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:36357/v1","api_key":"${secret.MODEL_KEY}"}}', 118, '2026-12-29 10:57:19.124+00');
INSERT INTO deephost.agent_versions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'main', 2, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:36357/v1","api_key":"${secret.MODEL_KEY}"},"system_prompt":"Help the shop''s customers.","tools":[{"name":"lookup","description":"The shop''s lookup tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:45211/tool/lookup"}},{"name":"refund","description":"The shop''s refund tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:45211/tool/refund","headers":{"authorization":"Bearer ${secret.SHOP_TOKEN}","x-customer":"${context.customer}"}}},{"name":"pick_day","description":"Asks for a day.","client":true}],"interrupt_on":{"refund":true},"subagents":[{"name":"clerk","description":"Does the work of a clerk.","system_prompt":"Act as a clerk.","tools":["lookup","refund"]},{"name":"courier","description":"Does the work of a courier.","system_prompt":"Act as a courier.","tools":["lookup","refund"],"mode":"async"}],"planning":{"critic":false}}', 1034, '2026-12-29 10:57:19.266+00');
INSERT INTO deephost.agent_versions VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:36357/v1","api_key":"${secret.MODEL_KEY}"},"tools":[{"name":"pack","description":"The shop''s pack tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:45211/tool/pack"}}]}', 305, '2026-12-29 10:57:21.611+00');
INSERT INTO deephost.agents VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'main', 2);
INSERT INTO deephost.agents VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'main', 1);
INSERT INTO deephost.api_keys VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '21c06387-bcbc-4f57-b86e-dc85940f9902', 'first key', '\x536066828b7d0ab4d9d55807c79cbbec109c7381a86375aa57900334f147bcd0', '{read,run,approve,tokens,manage}', '2026-12-29 10:57:19.084+00');
INSERT INTO deephost.api_keys VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'd23fd8b8-2f42-4fe3-8fac-48c1127c36ba', 'test', '\xdd85c1458cf70006d3c8212f159797b7ee0d191fe85d2ddf66e15ad018c6c086', '{read}', '2026-12-29 10:57:21.143+00');
INSERT INTO deephost.api_keys VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '67d4cf76-3a7d-403d-a53a-453de09ec697', 'first key', '\xd3d7c19a1b759d79caa697c699412517048a9aca09805eb756b1abffe4d6ffda', '{read,run,approve,tokens,manage}', '2026-12-29 10:57:21.594+00');
INSERT INTO deephost.assistant_versions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'a0d7bded-d770-427e-b8b5-350ad4ce4d7d', 1, 'main', 'main', NULL, '{"kind": "preset"}', '37c34a55.W0BWz_syO9Y2LJTOU85nt41pD7pCqEmbC8Nb6i8lni8sSASSYFgKeHnTZy6EuNG-R4e7z1S-FFcB2g', '2026-12-29 10:57:21.041+00');
INSERT INTO deephost.assistant_versions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'a0d7bded-d770-427e-b8b5-350ad4ce4d7d', 2, 'main', 'Second version', NULL, '{"kind": "preset"}', '37c34a55.QxGo-TuPP6JjLqstrJvwbYPYEFUeJr26ZjoE15ATauQU3lHmIpZHIY0lNTPApWXdyAaczzGQo0d0rQ', '2026-12-29 10:57:21.053+00');
INSERT INTO deephost.assistants VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'a0d7bded-d770-427e-b8b5-350ad4ce4d7d', 2, '2026-12-29 10:57:21.041+00', '2026-12-29 10:57:21.053+00');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', '__start__', '1.7878871592612313', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224d6f445046425f53765237477a4a4666446f544c4638227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'messages', '2.3648938214658553', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'branch:to:model_request', '2.3648938214658553', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'todos', '4.050058395710691', 'json', '\x5b7b22636f6e74656e74223a2246696e6420746865206c616d70222c22737461747573223a22636f6d706c65746564227d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'messages', '6.588856079821639', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c375d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'branch:to:model_request', '6.588856079821639', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', '__pregel_tasks', '6.588856079821639', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'messages', '7.1769939570968075', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c385d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', '__start__', '8.95480007607668', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a227a3933666d555251676a756a54416f5f656630736655227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', 'messages', '9.037741638974223', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c395d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', 'branch:to:model_request', '9.037741638974223', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', 'messages', '10.167445221274974', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c31305d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '__start__', '1.3848662645037304', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a222d4c71665443523053364d513231374c31575155375a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', 'messages', '2.932567674156968', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', 'branch:to:model_request', '2.932567674156968', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', 'messages', '3.164957304087923', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '__pregel_tasks', '3.164957304087923', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22466555527a5f6d58526c57572d546276783843717864222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '__start__', '1.1182895721016939', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2248564e2d6473314e61632d7071735f54477a57665f5a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'messages', '2.88101849983089', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'branch:to:model_request', '2.88101849983089', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'messages', '3.621140819019466', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '__pregel_tasks', '3.621140819019466', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2233686c3647514330542d3865445a7061734a46587256222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'messages', '4.584226326999807', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'branch:to:model_request', '4.584226326999807', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '__pregel_tasks', '4.584226326999807', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'messages', '5.704760302623567', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '__pregel_tasks', '5.704760302623567', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226f4f6b5a423841512d2d5f34337a785a797875544269222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '__start__', '1.8540786088268186', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224e364277564b334f35354e59356f5266633241664b52227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', 'messages', '2.3053546105006824', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', 'branch:to:model_request', '2.3053546105006824', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', 'messages', '3.8886888461932427', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '__pregel_tasks', '3.8886888461932427', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224e3839667675476c546b545455704268716a4a4d4c64222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', '__start__', '1.441718743364072', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224162362d595a7550456e624d4a4c33365f5a7431454a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'messages', '2.5837172306988885', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'branch:to:model_request', '2.5837172306988885', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'messages', '3.5915345011209343', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '__start__', '1.5186293263833002', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224a764173622d54425652482d45447a51506445443645227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'messages', '2.860043622324058', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'branch:to:model_request', '2.860043622324058', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'messages', '3.68576357342171', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '__pregel_tasks', '3.68576357342171', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225677534a4d67636b76746974583444394b6f5a327063222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'messages', '4.1073993495744805', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'branch:to:model_request', '4.1073993495744805', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '__pregel_tasks', '4.1073993495744805', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'messages', '5.089103348342844', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '__pregel_tasks', '5.089103348342844', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226e6637527a4477644d4d4859504966516d7355616b6e222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '__start__', '1.3350705212032177', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22475674624b55377070456e7551777a7566675a663350227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 'messages', '2.558132029098094', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 'branch:to:model_request', '2.558132029098094', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 'messages', '3.6413934076872687', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '__pregel_tasks', '3.6413934076872687', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22723942497665644479773950702d754f573251454b79222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 'messages', '4.7383683831824195', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 'branch:to:model_request', '4.7383683831824195', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '__pregel_tasks', '4.7383683831824195', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 'messages', '5.100986656245325', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'messages', '3.9879367580998997', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '__pregel_tasks', '3.9879367580998997', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225a322d59377061737834637a4f755845796175393375222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'messages', '4.147124774222709', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'branch:to:model_request', '4.147124774222709', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '__pregel_tasks', '4.147124774222709', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '__start__', '1.925734535776336', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224a6e786d6752355038517548316d6d4c515a6d6c6348227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 'messages', '2.4165439502409756', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 'branch:to:model_request', '2.4165439502409756', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 'messages', '3.4927753742192595', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '__pregel_tasks', '3.4927753742192595', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225867705955304f464e443071416b32496f75756a457a222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', '__start__', '1.3265730758743828', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22672d426a7058435867744b6d634a38677466495a4f51227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', 'messages', '2.1783674955761763', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', 'branch:to:model_request', '2.1783674955761763', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', 'messages', '3.970090131946156', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '__start__', '1.316628525485702', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22524542556877615046737a734c325470554a53675539227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'messages', '2.102378526181475', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'branch:to:model_request', '2.102378526181475', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'messages', '5.172879584992099', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '__pregel_tasks', '5.172879584992099', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226d3242766a6974444963414146573431435237645930222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '__start__', '1.1512351123553208', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a225a6b30546d48414456443958434f5045496270745930227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', 'messages', '2.7850089976579038', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', 'branch:to:model_request', '2.7850089976579038', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', 'messages', '3.5409524067045197', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '__pregel_tasks', '3.5409524067045197', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22647538506d3741585f4b584951795469444354436f65222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 'messages', '4.491029325606711', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 'branch:to:model_request', '4.491029325606711', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '__pregel_tasks', '4.491029325606711', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'MoDPFB_SvR7GzJFfDoTLF8', '{"type":"human","id":"5f8557f3-b54f-4edb-b894-f6f332f04745","content":"[script 5]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'kTXmk-Ayac2TJlGdYLdK0N', '{"type":"ai","id":"2a3dbb35-11f0-446d-aa8c-1790a6c81283","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_adda7bbc25fe","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"type":"tool_call","id":"call_2c3defffe2a2","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"type":"tool_call","id":"call_dae53521b90a","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 629);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', '-tXsnWmWl-oSufLV6BhExL', '{"type":"tool","id":"594dafae-a018-4916-8fa0-0c496f8cd772","name":"write_todos","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_adda7bbc25fe"}', 207);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', '509gN_ojbx4q2T0ISV5rI7', '{"type":"tool","id":"69c20d4e-a023-4fc9-8655-2aca7b3fa4c4","name":"write_file","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_2c3defffe2a2","status":"success"}', 178);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'yOlDtaNaxcTCTeVhWHHEc8', '{"type":"tool","id":"268affb0-4222-47e0-b1b7-e2b281b7eb76","name":"lookup","content":"lookup succeeded","tool_call_id":"call_dae53521b90a","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', '32fOMH24rHk4paUwm9iTWR', '{"type":"ai","id":"d0527acd-4e57-4f63-86b7-5aef8c45e781","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_c34c8f2cbf4a","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'qer9vLolrPRn4915bjw1dq', '{"type":"tool","id":"5ddc443e-35af-4fdf-ad66-efc67f832ac3","name":"task","content":"It is in stock.","tool_call_id":"call_c34c8f2cbf4a"}', 136);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 'T4SKrqbzCwxUJW7NW_UX0m', '{"type":"ai","id":"9bccce7e-00f8-4348-afc3-ae80476b4a23","name":"model","content":"We have the lamp.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 265);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', 'z93fmURQgjujTAo_ef0sfU', '{"type":"human","id":"23c55d5b-c31b-4b99-aa42-f9b6f0d3613b","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', 121);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', 'fTAqkftJ24gQi8z_i1z-Cu', '{"type":"ai","id":"dc8b531d-aee6-4a2a-af26-dcc41b6c4ec3","name":"model","content":"You are welcome.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 264);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '-LqfTCR0S6MQ217L1WQU7Z', '{"type":"human","id":"2448c65d-e7cc-4800-adf2-328bd35ef8c9","content":"[script 8]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', 'FeURz_mXRlWW-Tbvx8Cqxd', '{"type":"ai","id":"c7e5ecb5-19b3-488a-b887-8f2101e5dbc0","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_5b144b0ec3f9","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'HVN-ds1Nac-pqs_TGzWf_Z', '{"type":"human","content":"[script 7]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'Bu60Uq0WXnsscjJUVDe4mv', '{"type":"human","id":"c620d40b-1613-4716-a520-f175bccaec17","content":"[script 7]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '3hl6GQC0T-8eDZpasJFXrV', '{"type":"ai","id":"f7d67ce4-7ae8-46af-936d-c6733335b897","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_8e35aefa1706","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'Qk2zEfcVmDZ486fBwFGcF-', '{"type":"tool","id":"614b2cb7-4cfa-4526-9d7d-6a9f79a3f0fd","name":"lookup","content":"lookup succeeded","tool_call_id":"call_8e35aefa1706","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'oOkZB8AQ--_43zxZyxuTBi', '{"type":"ai","id":"cafb5214-b7a5-4c3f-8255-ab8dc792b1a0","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_5c122e78e35f","name":"refund","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', 'N6BwVK3O55NY5oRfc2AfKR', '{"type":"human","id":"6d14f3e7-3707-4990-893c-2dce5116318b","content":"[script 9]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', 'N89fvuGlTkTTUpBhqjJMLd', '{"type":"ai","id":"f1ca5a9d-0d0b-40c5-9ccd-0ea5290d936b","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_18de7cee5a93","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 585);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'Ab6-YZuPEnbMJL36_Zt1EJ', '{"type":"human","content":"[script 1]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'REBUhwaPFszsL2TpUJSgU9', '{"type":"human","id":"4304af26-c24b-4780-b720-0e0205b08c8e","content":"[script 3]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'Lc55TFPu4JRtBfD9cE2ugm', '{"type":"human","id":"2c8ca450-2553-4f74-8cab-7accde41e21d","content":"[script 1]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'yvADAAkSmUZJookzZ1lYWf', '{"type":"ai","id":"2f33a88f-1060-48c9-bf57-191bfffc0065","name":"model","content":"Found.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'JvAsb-TBVRH-EDzQPdED6E', '{"type":"human","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 75);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'JZ0pEGiIBdSnJyFJXWBl7E', '{"type":"human","id":"5d880db8-b348-411d-91e5-76eb1e6eaeca","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 119);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'VwSJMgckvtitX4D9KoZ2pc', '{"type":"ai","id":"0ccbee3a-925e-4bc8-9acc-2d6fa7b941f0","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_81b17bf70ccd","name":"lookup","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'm3BlcJlZxsj7CQ-VqC5eZx', '{"type":"tool","id":"9975d895-a66c-4ee4-baa7-04b879206e24","name":"lookup","content":"lookup succeeded","tool_call_id":"call_81b17bf70ccd","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'nf7RzDwdMMHYPIfQmsUakn', '{"type":"ai","id":"d3b79a3d-73e9-4e4e-8832-c35870fb95b8","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_09ef5f4a9936","name":"refund","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 'GVtbKU7ppEnuQwzufgZf3P', '{"type":"human","id":"f78f20ea-4c03-497d-bbd8-86bf4051c562","content":"[script 10]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 'r9BIvedDyw9Pp-uOW2QEKy', '{"type":"ai","id":"d1bf0f77-6db6-4cf8-9dfc-14de66b39352","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_ec7b05d929f4","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 403);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 'gc_GnsP1G_v-rr4bgAAsJ4', '{"type":"tool","id":"47c26f57-be2f-4341-8927-47e0630ab3eb","name":"start_async_task","content":"{\"task_id\":\"0e980186-5db5-5d03-916b-59a042a89e95\",\"status\":\"running\"}","tool_call_id":"call_ec7b05d929f4","status":"success","metadata":{"idempotent":true}}', 260);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '4Sx7mITGF9cn4qTQRJPkMx', '{"type":"ai","id":"d3574d2d-e443-457c-838d-ddf4399a8fc9","name":"model","content":"Started.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 256);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'Z2-Y7pasx4czOuXEyau93u', '{"type":"ai","id":"a0e1f2bc-0dd1-4b51-9a48-c022b216047f","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_3ab6f28020ec","name":"lookup","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'VoAAZ4yrGGzGKACwHs6mpC', '{"type":"tool","id":"13f2bdac-95cf-4384-adc4-3d67fada8ca4","name":"lookup","content":"lookup succeeded","tool_call_id":"call_3ab6f28020ec","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 'JnxmgR5P8QuH1mmLQZmlcH', '{"type":"human","id":"6ed12486-86cd-4fd8-a7da-dde7836de79a","content":"[script 12]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 'XgpYU0OFND0qAk2IouujEz', '{"type":"ai","id":"9617f93c-f6a2-486e-8c46-3c58398d9d90","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_c0aaf26c0958","name":"pack","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 339);
INSERT INTO deephost.checkpoint_messages VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', 'g-BjpXCXgtKmcJ8gtfIZOQ', '{"type":"human","id":"55470d0f-8b98-426b-8fe2-94f2fa5f22e6","content":"[script 13]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', 'c8PCYSn5U101hSIPLBSIHj', '{"type":"ai","id":"2edba687-60f2-41ba-84cf-b9a2b32c6d98","name":"model","content":"Hello.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 'm2BvjitDIcAAFW41CR7dY0', '{"type":"ai","id":"288aebd2-362b-4c62-8def-5d2f14c4e0f3","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_ca1cfc6d15e2","name":"refund","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', 'Zk0TmHADVD9XCOPEIbptY0', '{"type":"human","id":"d5d5911f-3314-41b4-b860-67e50e65b8c9","content":"[script 11]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', 'du8Pm7AX_KXIQyTiDCTCoe', '{"type":"ai","id":"0ea1434f-b69a-494b-ae6c-1bb18a3ccae1","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_f770936b8796","name":"pick_day","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 343);
INSERT INTO deephost.checkpoint_messages VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '3WDblS2l9eotaUkbg4rz3m', '{"type":"tool","id":"9e9abf53-93ff-4c6b-aa26-2ff544059eab","name":"pack","content":"packed","tool_call_id":"call_c0aaf26c0958","status":"success"}', 146);
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 0, 'MoDPFB_SvR7GzJFfDoTLF8');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 1, 'kTXmk-Ayac2TJlGdYLdK0N');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 2, '-tXsnWmWl-oSufLV6BhExL');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 3, '509gN_ojbx4q2T0ISV5rI7');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 4, 'yOlDtaNaxcTCTeVhWHHEc8');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 5, '32fOMH24rHk4paUwm9iTWR');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 6, 'qer9vLolrPRn4915bjw1dq');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', 7, 'T4SKrqbzCwxUJW7NW_UX0m');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', 8, 'z93fmURQgjujTAo_ef0sfU');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', 9, 'fTAqkftJ24gQi8z_i1z-Cu');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', 0, '-LqfTCR0S6MQ217L1WQU7Z');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', 1, 'FeURz_mXRlWW-Tbvx8Cqxd');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 0, 'Bu60Uq0WXnsscjJUVDe4mv');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 1, '3hl6GQC0T-8eDZpasJFXrV');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 2, 'Qk2zEfcVmDZ486fBwFGcF-');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 3, 'oOkZB8AQ--_43zxZyxuTBi');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', 0, 'N6BwVK3O55NY5oRfc2AfKR');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', 1, 'N89fvuGlTkTTUpBhqjJMLd');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 0, 'Lc55TFPu4JRtBfD9cE2ugm');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 1, 'yvADAAkSmUZJookzZ1lYWf');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 0, 'JZ0pEGiIBdSnJyFJXWBl7E');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 1, 'VwSJMgckvtitX4D9KoZ2pc');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 2, 'm3BlcJlZxsj7CQ-VqC5eZx');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 3, 'nf7RzDwdMMHYPIfQmsUakn');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 0, 'GVtbKU7ppEnuQwzufgZf3P');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 1, 'r9BIvedDyw9Pp-uOW2QEKy');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 2, 'gc_GnsP1G_v-rr4bgAAsJ4');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', 3, '4Sx7mITGF9cn4qTQRJPkMx');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 0, 'REBUhwaPFszsL2TpUJSgU9');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 1, 'Z2-Y7pasx4czOuXEyau93u');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 2, 'VoAAZ4yrGGzGKACwHs6mpC');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', 3, 'm2BvjitDIcAAFW41CR7dY0');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', 0, 'Zk0TmHADVD9XCOPEIbptY0');
INSERT INTO deephost.checkpoint_positions VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', 1, 'du8Pm7AX_KXIQyTiDCTCoe');
INSERT INTO deephost.checkpoint_positions VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 0, 'JnxmgR5P8QuH1mmLQZmlcH');
INSERT INTO deephost.checkpoint_positions VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 1, 'XgpYU0OFND0qAk2IouujEz');
INSERT INTO deephost.checkpoint_positions VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', 0, 'g-BjpXCXgtKmcJ8gtfIZOQ');
INSERT INTO deephost.checkpoint_positions VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', 1, 'c8PCYSn5U101hSIPLBSIHj');
INSERT INTO deephost.checkpoint_positions VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', 2, '3WDblS2l9eotaUkbg4rz3m');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', '1f203769-e7c3-60b0-8006-e37822a74296', 'a7b44853-108f-5f4a-a555-096e309e19ae', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a227a3933666d555251676a756a54416f5f656630736655227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', '1f203769-e7c3-60b0-8006-e37822a74296', 'a7b44853-108f-5f4a-a555-096e309e19ae', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', '1f203769-e7c7-6ed0-8007-38cb09d281c8', '9ab89e41-3831-5965-9ba1-7774165ebaa0', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22665441716b66744a3234675169387a5f69317a2d4375227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '1f203769-e8b7-62f0-ffff-a07c19a0ace3', '1486f1e1-8679-50c4-b5d7-3cda311efff4', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a222d4c71665443523053364d513231374c31575155375a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '1f203769-e8b7-62f0-ffff-a07c19a0ace3', '1486f1e1-8679-50c4-b5d7-3cda311efff4', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '1f203769-e8bc-6110-8000-6d0b3d81c842', '6428ba00-5a76-5c86-be1f-0d5f15e789fd', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22466555527a5f6d58526c57572d546276783843717864227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '1f203769-e8bc-6110-8000-6d0b3d81c842', '6428ba00-5a76-5c86-be1f-0d5f15e789fd', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22466555527a5f6d58526c57572d546276783843717864222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e907-6c01-ffff-a8f8bd18b139', '5895fb45-0c32-570c-88ac-f6034f5dae8e', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224275363055713057586e7373636a4a55564465346d76227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e907-6c01-ffff-a8f8bd18b139', '5895fb45-0c32-570c-88ac-f6034f5dae8e', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e90c-6a20-8000-70b230ca942a', '4a25eddf-ab73-5d4d-9dec-902a37d5910c', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2233686c3647514330542d3865445a7061734a46587256227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e90c-6a20-8000-70b230ca942a', '4a25eddf-ab73-5d4d-9dec-902a37d5910c', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2233686c3647514330542d3865445a7061734a46587256222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e936-6230-8001-ab15f9fcf38e', 'f2cbfb63-80c8-596e-8894-8d7bb0368d74', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22516b327a456663566d445a343836664277464763462d227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e936-6230-8001-ab15f9fcf38e', 'f2cbfb63-80c8-596e-8894-8d7bb0368d74', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e955-6e00-8002-e30497befdcf', '97b27763-31b8-5f0d-b24c-899a1d268584', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226f4f6b5a423841512d2d5f34337a785a797875544269227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e955-6e00-8002-e30497befdcf', '97b27763-31b8-5f0d-b24c-899a1d268584', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226f4f6b5a423841512d2d5f34337a785a797875544269222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e975-69d0-8003-59009d6de9ee', '76c9688f-efd7-5b45-9f04-9d1617ab4acd', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a37366339363838662d656664372d356234352d396630342d396431363137616234616364222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '1f203769-e8e0-6b00-8001-e04d14803aeb', 'aeb68e87-9ef6-5729-ad8d-b88591341491', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a37366339363838662d656664372d356234352d396630342d396431363137616234616364222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '1f203769-ea1b-6a11-ffff-49c6dfd43d02', 'c0e50cc1-6db0-5352-9f6f-d45fc150864f', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224e364277564b334f35354e59356f5266633241664b52227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '1f203769-ea1b-6a11-ffff-49c6dfd43d02', 'c0e50cc1-6db0-5352-9f6f-d45fc150864f', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '1f203769-ea20-6830-8000-742608ac9a1c', '977a2057-87ee-5c6b-a3a6-c92580f70295', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224e3839667675476c546b545455704268716a4a4d4c64227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '1f203769-ea20-6830-8000-742608ac9a1c', '977a2057-87ee-5c6b-a3a6-c92580f70295', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224e3839667675476c546b545455704268716a4a4d4c64222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', '1f203769-ea8e-6600-ffff-b076da8ecc29', 'bc301d66-81c2-511c-93a5-c5dbc840ac25', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224c63353554465075344a52744266443963453275676d227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', '1f203769-ea8e-6600-ffff-b076da8ecc29', 'bc301d66-81c2-511c-93a5-c5dbc840ac25', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', '1f203769-ea93-6420-8000-5438cbd856b6', '5b92808e-7224-5b02-a372-081ed82e0d8c', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a227976414441416b536d555a4a6f6f6b7a5a316c595766227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eaf7-65b1-ffff-d25c637d304b', 'd9a43e44-774b-59d6-9935-3c43dd1db675', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224a5a3070454769494264536e4a79464a5857426c3745227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eaf7-65b1-ffff-d25c637d304b', 'd9a43e44-774b-59d6-9935-3c43dd1db675', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eafc-63d0-8000-7abc4cd6975e', '4fb5d47a-1239-51ce-adea-9fa73c9a630b', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225677534a4d67636b76746974583444394b6f5a327063227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eafc-63d0-8000-7abc4cd6975e', '4fb5d47a-1239-51ce-adea-9fa73c9a630b', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225677534a4d67636b76746974583444394b6f5a327063222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eb23-64d0-8001-38d06906191c', '7bb4006a-719b-52a9-8e92-332c107a1a77', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226d33426c634a6c5a78736a3743512d56714335655a78227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eb23-64d0-8001-38d06906191c', '7bb4006a-719b-52a9-8e92-332c107a1a77', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eb43-60a0-8002-66fe63113bdf', 'cb3141fc-1933-5c86-9105-3aed353f43cb', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226e6637527a4477644d4d4859504966516d7355616b6e227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eb43-60a0-8002-66fe63113bdf', 'cb3141fc-1933-5c86-9105-3aed353f43cb', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226e6637527a4477644d4d4859504966516d7355616b6e222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eb62-6c70-8003-5dad1528c86e', 'c7075ad5-9821-55ae-bb27-bbd1fc204e0c', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a63373037356164352d393832312d353561652d626232372d626264316663323034653063222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '1f203769-ea4c-6750-8001-4f0771468d97', 'c2b07b7a-6715-5264-a664-97d7018c82c2', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a63373037356164352d393832312d353561652d626232372d626264316663323034653063222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ebf0-6610-ffff-3655bfcdd351', 'ae8ca60b-2c68-5e45-8d0c-9779ccb732f6', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22475674624b55377070456e7551777a7566675a663350227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ebf0-6610-ffff-3655bfcdd351', 'ae8ca60b-2c68-5e45-8d0c-9779ccb732f6', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ebf2-6d20-8000-3b94d8338f8d', 'a419fc73-26e6-5a0e-a494-79b8c69fa677', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22723942497665644479773950702d754f573251454b79227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ebf2-6d20-8000-3b94d8338f8d', 'a419fc73-26e6-5a0e-a494-79b8c69fa677', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22723942497665644479773950702d754f573251454b79222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ecae-6cf0-8000-9fe1382b22d7', '67c7419c-3652-5f9a-9111-7b7583d79874', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225a322d59377061737834637a4f755845796175393375227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ecae-6cf0-8000-9fe1382b22d7', '67c7419c-3652-5f9a-9111-7b7583d79874', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225a322d59377061737834637a4f755845796175393375222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ecf0-6ba0-8001-5ce516d66e26', '5e0178f5-c28d-51fc-acb6-06ea081b1608', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22566f41415a34797247477a474b4143774873366d7043227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ecf0-6ba0-8001-5ce516d66e26', '5e0178f5-c28d-51fc-acb6-06ea081b1608', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f5ec-6881-ffff-d8a7b86a33b1', '4cbe1bf6-b1ae-540e-be3a-61445eb405cd', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224a6e786d6752355038517548316d6d4c515a6d6c6348227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f5ec-6881-ffff-d8a7b86a33b1', '4cbe1bf6-b1ae-540e-be3a-61445eb405cd', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f5f1-66a0-8000-3618c2f0a609', '0d358456-d30b-5793-a594-323f08f92067', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225867705955304f464e443071416b32496f75756a457a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f5f1-66a0-8000-3618c2f0a609', '0d358456-d30b-5793-a594-323f08f92067', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225867705955304f464e443071416b32496f75756a457a222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', '1f203769-f6d2-6060-ffff-764bb2d24b08', 'c9716c43-5e42-55be-980b-b35946d8e0e2', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22672d426a7058435867744b6d634a38677466495a4f51227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', '1f203769-f6d2-6060-ffff-764bb2d24b08', 'c9716c43-5e42-55be-980b-b35946d8e0e2', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', '1f203769-f6d6-6e80-8000-1d7d22b3de7f', 'd3655b21-05d5-55fb-8b61-a4245bc4a37e', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226338504359536e3555313031685349504c425349486a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ec23-6a60-8001-3f0687403517', '0e980186-5db5-5d03-916b-59a042a89e95', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2267635f476e735031475f762d72723462674141734a34227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ec23-6a60-8001-3f0687403517', '0e980186-5db5-5d03-916b-59a042a89e95', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ec52-6090-8002-249b89f37bb7', '8cd526d4-0774-5788-ace7-085db5bf0131', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22345378376d4954474639636e34715451524a506b4d78227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-eca5-60b1-ffff-64f1cac4b7ae', '52384cdc-9fb6-5535-a60d-daccad3780cf', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22524542556877615046737a734c325470554a53675539227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-eca5-60b1-ffff-64f1cac4b7ae', '52384cdc-9fb6-5535-a60d-daccad3780cf', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ed23-6ff0-8002-37b9721e8667', 'bfa05791-c450-5f4c-a59e-14ffe1d35a00', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226d3242766a6974444963414146573431435237645930227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ed23-6ff0-8002-37b9721e8667', 'bfa05791-c450-5f4c-a59e-14ffe1d35a00', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226d3242766a6974444963414146573431435237645930222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ed54-6d30-8003-8bf47a723434', 'e3568038-8308-5bf0-bb6b-7433db2a7577', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a65333536383033382d383330382d356266302d626236622d373433336462326137353737222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '1f203769-ed94-64d1-ffff-6c8205050ede', 'd7dc57a7-3504-5841-abc8-a57d206f84ec', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225a6b30546d48414456443958434f5045496270745930227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '1f203769-ed94-64d1-ffff-6c8205050ede', 'd7dc57a7-3504-5841-abc8-a57d206f84ec', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '1f203769-ed96-6be0-8000-4cd15b5f42ac', 'c9b332bf-cbff-51dc-8244-1b4b9d0c2f9b', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22647538506d3741585f4b584951795469444354436f65227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '1f203769-ed96-6be0-8000-4cd15b5f42ac', 'c9b332bf-cbff-51dc-8244-1b4b9d0c2f9b', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22647538506d3741585f4b584951795469444354436f65222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '1f203769-eddb-61a0-8001-81fbe3e46c71', 'a30460f0-0807-5669-8192-21e02e951e2a', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a61333034363066302d303830372d353636392d383139322d323165303265393531653261222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f60e-6b60-8001-45a4554a1ff8', '97fe85d3-f324-5552-b81e-90aa26bfbbd5', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22335744626c53326c39656f7461556b626734727a336d227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f60e-6b60-8001-45a4554a1ff8', '97fe85d3-f324-5552-b81e-90aa26bfbbd5', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', '1f203769-e3e8-6b70-ffff-d82b5e99d791', NULL, '{"v": 4, "id": "1f203769-e3e8-6b70-ffff-d82b5e99d791", "ts": "2026-12-29T10:57:19.783Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.7878871592612313}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', '1f203769-e401-6210-8000-0bcdbfc9a11e', '1f203769-e3e8-6b70-ffff-d82b5e99d791', '{"v": 4, "id": "1f203769-e401-6210-8000-0bcdbfc9a11e", "ts": "2026-12-29T10:57:19.793Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.7878871592612313}}, "channel_versions": {"messages": 2.3648938214658553, "__start__": 2.3648938214658553, "branch:to:model_request": 2.3648938214658553}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', '1f203769-e707-60e0-8005-3ea7b125a57f', '1f203769-e6d1-6580-8004-bc013b7ac297', '{"v": 4, "id": "1f203769-e707-60e0-8005-3ea7b125a57f", "ts": "2026-12-29T10:57:20.110Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.7878871592612313}, "model_request": {"branch:to:model_request": 6.588856079821639}}, "channel_versions": {"todos": 4.050058395710691, "messages": 7.1769939570968075, "__start__": 2.3648938214658553, "__pregel_tasks": 6.588856079821639, "branch:to:model_request": 7.1769939570968075}}', '{"step": 5, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', '1f203769-e7c3-60b0-8006-e37822a74296', '1f203769-e707-60e0-8005-3ea7b125a57f', '{"v": 4, "id": "1f203769-e7c3-60b0-8006-e37822a74296", "ts": "2026-12-29T10:57:20.187Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.7878871592612313}, "model_request": {"branch:to:model_request": 6.588856079821639}}, "channel_versions": {"todos": 4.050058395710691, "messages": 7.1769939570968075, "__start__": 8.95480007607668, "__pregel_tasks": 6.588856079821639, "branch:to:model_request": 7.1769939570968075}}', '{"step": 6, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', '1f203769-e7c7-6ed0-8007-38cb09d281c8', '1f203769-e7c3-60b0-8006-e37822a74296', '{"v": 4, "id": "1f203769-e7c7-6ed0-8007-38cb09d281c8", "ts": "2026-12-29T10:57:20.189Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.95480007607668}, "model_request": {"branch:to:model_request": 6.588856079821639}}, "channel_versions": {"todos": 4.050058395710691, "messages": 9.037741638974223, "__start__": 9.037741638974223, "__pregel_tasks": 6.588856079821639, "branch:to:model_request": 9.037741638974223}}', '{"step": 7, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', '', '1f203769-e816-60d0-8008-7a7a0db3cc46', '1f203769-e7c7-6ed0-8007-38cb09d281c8', '{"v": 4, "id": "1f203769-e816-60d0-8008-7a7a0db3cc46", "ts": "2026-12-29T10:57:20.221Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.95480007607668}, "model_request": {"branch:to:model_request": 9.037741638974223}}, "channel_versions": {"todos": 4.050058395710691, "messages": 10.167445221274974, "__start__": 9.037741638974223, "__pregel_tasks": 6.588856079821639, "branch:to:model_request": 10.167445221274974}}', '{"step": 8, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '1f203769-e8b7-62f0-ffff-a07c19a0ace3', NULL, '{"v": 4, "id": "1f203769-e8b7-62f0-ffff-a07c19a0ace3", "ts": "2026-12-29T10:57:20.287Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.3848662645037304}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '1f203769-e8bc-6110-8000-6d0b3d81c842', '1f203769-e8b7-62f0-ffff-a07c19a0ace3', '{"v": 4, "id": "1f203769-e8bc-6110-8000-6d0b3d81c842", "ts": "2026-12-29T10:57:20.289Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3848662645037304}}, "channel_versions": {"messages": 2.932567674156968, "__start__": 2.932567674156968, "branch:to:model_request": 2.932567674156968}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '', '1f203769-e8e0-6b00-8001-e04d14803aeb', '1f203769-e8bc-6110-8000-6d0b3d81c842', '{"v": 4, "id": "1f203769-e8e0-6b00-8001-e04d14803aeb", "ts": "2026-12-29T10:57:20.304Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3848662645037304}, "model_request": {"branch:to:model_request": 2.932567674156968}}, "channel_versions": {"messages": 3.164957304087923, "__start__": 2.932567674156968, "__pregel_tasks": 3.164957304087923, "branch:to:model_request": 3.164957304087923}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e907-6c01-ffff-a8f8bd18b139', NULL, '{"v": 4, "id": "1f203769-e907-6c01-ffff-a8f8bd18b139", "ts": "2026-12-29T10:57:20.321Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.1182895721016939}}', '{"step": -1, "source": "input", "parents": {"": "1f203769-e8e0-6b00-8001-e04d14803aeb"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e90c-6a20-8000-70b230ca942a', '1f203769-e907-6c01-ffff-a8f8bd18b139', '{"v": 4, "id": "1f203769-e90c-6a20-8000-70b230ca942a", "ts": "2026-12-29T10:57:20.322Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1182895721016939}}, "channel_versions": {"messages": 2.88101849983089, "__start__": 2.88101849983089, "branch:to:model_request": 2.88101849983089}}', '{"step": 0, "source": "loop", "parents": {"": "1f203769-e8e0-6b00-8001-e04d14803aeb"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e936-6230-8001-ab15f9fcf38e', '1f203769-e90c-6a20-8000-70b230ca942a', '{"v": 4, "id": "1f203769-e936-6230-8001-ab15f9fcf38e", "ts": "2026-12-29T10:57:20.339Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1182895721016939}, "model_request": {"branch:to:model_request": 2.88101849983089}}, "channel_versions": {"messages": 3.621140819019466, "__start__": 2.88101849983089, "__pregel_tasks": 3.621140819019466, "branch:to:model_request": 3.621140819019466}}', '{"step": 1, "source": "loop", "parents": {"": "1f203769-e8e0-6b00-8001-e04d14803aeb"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e955-6e00-8002-e30497befdcf', '1f203769-e936-6230-8001-ab15f9fcf38e', '{"v": 4, "id": "1f203769-e955-6e00-8002-e30497befdcf", "ts": "2026-12-29T10:57:20.352Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.1182895721016939}, "model_request": {"branch:to:model_request": 2.88101849983089}}, "channel_versions": {"messages": 4.584226326999807, "__start__": 2.88101849983089, "__pregel_tasks": 4.584226326999807, "branch:to:model_request": 4.584226326999807}}', '{"step": 2, "source": "loop", "parents": {"": "1f203769-e8e0-6b00-8001-e04d14803aeb"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', '1f203769-e975-69d0-8003-59009d6de9ee', '1f203769-e955-6e00-8002-e30497befdcf', '{"v": 4, "id": "1f203769-e975-69d0-8003-59009d6de9ee", "ts": "2026-12-29T10:57:20.365Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.1182895721016939}, "model_request": {"branch:to:model_request": 4.584226326999807}}, "channel_versions": {"messages": 5.704760302623567, "__start__": 2.88101849983089, "__pregel_tasks": 5.704760302623567, "branch:to:model_request": 5.704760302623567}}', '{"step": 3, "source": "loop", "parents": {"": "1f203769-e8e0-6b00-8001-e04d14803aeb"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '1f203769-ea1b-6a11-ffff-49c6dfd43d02', NULL, '{"v": 4, "id": "1f203769-ea1b-6a11-ffff-49c6dfd43d02", "ts": "2026-12-29T10:57:20.433Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.8540786088268186}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '1f203769-ea20-6830-8000-742608ac9a1c', '1f203769-ea1b-6a11-ffff-49c6dfd43d02', '{"v": 4, "id": "1f203769-ea20-6830-8000-742608ac9a1c", "ts": "2026-12-29T10:57:20.435Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.8540786088268186}}, "channel_versions": {"messages": 2.3053546105006824, "__start__": 2.3053546105006824, "branch:to:model_request": 2.3053546105006824}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '', '1f203769-ea4c-6750-8001-4f0771468d97', '1f203769-ea20-6830-8000-742608ac9a1c', '{"v": 4, "id": "1f203769-ea4c-6750-8001-4f0771468d97", "ts": "2026-12-29T10:57:20.453Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.8540786088268186}, "model_request": {"branch:to:model_request": 2.3053546105006824}}, "channel_versions": {"messages": 3.8886888461932427, "__start__": 2.3053546105006824, "__pregel_tasks": 3.8886888461932427, "branch:to:model_request": 3.8886888461932427}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', '1f203769-ea8e-6600-ffff-b076da8ecc29', NULL, '{"v": 4, "id": "1f203769-ea8e-6600-ffff-b076da8ecc29", "ts": "2026-12-29T10:57:20.480Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.441718743364072}}', '{"step": -1, "source": "input", "parents": {"": "1f203769-ea4c-6750-8001-4f0771468d97"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', '1f203769-ea93-6420-8000-5438cbd856b6', '1f203769-ea8e-6600-ffff-b076da8ecc29', '{"v": 4, "id": "1f203769-ea93-6420-8000-5438cbd856b6", "ts": "2026-12-29T10:57:20.482Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.441718743364072}}, "channel_versions": {"messages": 2.5837172306988885, "__start__": 2.5837172306988885, "branch:to:model_request": 2.5837172306988885}}', '{"step": 0, "source": "loop", "parents": {"": "1f203769-ea4c-6750-8001-4f0771468d97"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', '1f203769-eabc-6c30-8001-bb0a23e5114a', '1f203769-ea93-6420-8000-5438cbd856b6', '{"v": 4, "id": "1f203769-eabc-6c30-8001-bb0a23e5114a", "ts": "2026-12-29T10:57:20.499Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.441718743364072}, "model_request": {"branch:to:model_request": 2.5837172306988885}}, "channel_versions": {"messages": 3.5915345011209343, "__start__": 2.5837172306988885, "branch:to:model_request": 3.5915345011209343}}', '{"step": 1, "source": "loop", "parents": {"": "1f203769-ea4c-6750-8001-4f0771468d97"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eaf7-65b1-ffff-d25c637d304b', NULL, '{"v": 4, "id": "1f203769-eaf7-65b1-ffff-d25c637d304b", "ts": "2026-12-29T10:57:20.523Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.5186293263833002}}', '{"step": -1, "source": "input", "parents": {"": "1f203769-ea4c-6750-8001-4f0771468d97"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eafc-63d0-8000-7abc4cd6975e', '1f203769-eaf7-65b1-ffff-d25c637d304b', '{"v": 4, "id": "1f203769-eafc-63d0-8000-7abc4cd6975e", "ts": "2026-12-29T10:57:20.525Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.5186293263833002}}, "channel_versions": {"messages": 2.860043622324058, "__start__": 2.860043622324058, "branch:to:model_request": 2.860043622324058}}', '{"step": 0, "source": "loop", "parents": {"": "1f203769-ea4c-6750-8001-4f0771468d97"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eb23-64d0-8001-38d06906191c', '1f203769-eafc-63d0-8000-7abc4cd6975e', '{"v": 4, "id": "1f203769-eb23-64d0-8001-38d06906191c", "ts": "2026-12-29T10:57:20.541Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.5186293263833002}, "model_request": {"branch:to:model_request": 2.860043622324058}}, "channel_versions": {"messages": 3.68576357342171, "__start__": 2.860043622324058, "__pregel_tasks": 3.68576357342171, "branch:to:model_request": 3.68576357342171}}', '{"step": 1, "source": "loop", "parents": {"": "1f203769-ea4c-6750-8001-4f0771468d97"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eb43-60a0-8002-66fe63113bdf', '1f203769-eb23-64d0-8001-38d06906191c', '{"v": 4, "id": "1f203769-eb43-60a0-8002-66fe63113bdf", "ts": "2026-12-29T10:57:20.554Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.5186293263833002}, "model_request": {"branch:to:model_request": 2.860043622324058}}, "channel_versions": {"messages": 4.1073993495744805, "__start__": 2.860043622324058, "__pregel_tasks": 4.1073993495744805, "branch:to:model_request": 4.1073993495744805}}', '{"step": 2, "source": "loop", "parents": {"": "1f203769-ea4c-6750-8001-4f0771468d97"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', '1f203769-eb62-6c70-8003-5dad1528c86e', '1f203769-eb43-60a0-8002-66fe63113bdf', '{"v": 4, "id": "1f203769-eb62-6c70-8003-5dad1528c86e", "ts": "2026-12-29T10:57:20.567Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.5186293263833002}, "model_request": {"branch:to:model_request": 4.1073993495744805}}, "channel_versions": {"messages": 5.089103348342844, "__start__": 2.860043622324058, "__pregel_tasks": 5.089103348342844, "branch:to:model_request": 5.089103348342844}}', '{"step": 3, "source": "loop", "parents": {"": "1f203769-ea4c-6750-8001-4f0771468d97"}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ebf0-6610-ffff-3655bfcdd351', NULL, '{"v": 4, "id": "1f203769-ebf0-6610-ffff-3655bfcdd351", "ts": "2026-12-29T10:57:20.625Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.3350705212032177}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ebf2-6d20-8000-3b94d8338f8d', '1f203769-ebf0-6610-ffff-3655bfcdd351', '{"v": 4, "id": "1f203769-ebf2-6d20-8000-3b94d8338f8d", "ts": "2026-12-29T10:57:20.626Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3350705212032177}}, "channel_versions": {"messages": 2.558132029098094, "__start__": 2.558132029098094, "branch:to:model_request": 2.558132029098094}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ec23-6a60-8001-3f0687403517', '1f203769-ebf2-6d20-8000-3b94d8338f8d', '{"v": 4, "id": "1f203769-ec23-6a60-8001-3f0687403517", "ts": "2026-12-29T10:57:20.646Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3350705212032177}, "model_request": {"branch:to:model_request": 2.558132029098094}}, "channel_versions": {"messages": 3.6413934076872687, "__start__": 2.558132029098094, "__pregel_tasks": 3.6413934076872687, "branch:to:model_request": 3.6413934076872687}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ec52-6090-8002-249b89f37bb7', '1f203769-ec23-6a60-8001-3f0687403517', '{"v": 4, "id": "1f203769-ec52-6090-8002-249b89f37bb7", "ts": "2026-12-29T10:57:20.665Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3350705212032177}, "model_request": {"branch:to:model_request": 2.558132029098094}}, "channel_versions": {"messages": 4.7383683831824195, "__start__": 2.558132029098094, "__pregel_tasks": 4.7383683831824195, "branch:to:model_request": 4.7383683831824195}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-eca5-60b1-ffff-64f1cac4b7ae', NULL, '{"v": 4, "id": "1f203769-eca5-60b1-ffff-64f1cac4b7ae", "ts": "2026-12-29T10:57:20.699Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.316628525485702}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '', '1f203769-ec74-6370-8003-0635dde1be05', '1f203769-ec52-6090-8002-249b89f37bb7', '{"v": 4, "id": "1f203769-ec74-6370-8003-0635dde1be05", "ts": "2026-12-29T10:57:20.679Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3350705212032177}, "model_request": {"branch:to:model_request": 4.7383683831824195}}, "channel_versions": {"messages": 5.100986656245325, "__start__": 2.558132029098094, "__pregel_tasks": 4.7383683831824195, "branch:to:model_request": 5.100986656245325}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ecae-6cf0-8000-9fe1382b22d7', '1f203769-eca5-60b1-ffff-64f1cac4b7ae', '{"v": 4, "id": "1f203769-ecae-6cf0-8000-9fe1382b22d7", "ts": "2026-12-29T10:57:20.703Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.316628525485702}}, "channel_versions": {"messages": 2.102378526181475, "__start__": 2.102378526181475, "branch:to:model_request": 2.102378526181475}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ed54-6d30-8003-8bf47a723434', '1f203769-ed23-6ff0-8002-37b9721e8667', '{"v": 4, "id": "1f203769-ed54-6d30-8003-8bf47a723434", "ts": "2026-12-29T10:57:20.771Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.316628525485702}, "model_request": {"branch:to:model_request": 4.147124774222709}}, "channel_versions": {"messages": 5.172879584992099, "__start__": 2.102378526181475, "__pregel_tasks": 5.172879584992099, "branch:to:model_request": 5.172879584992099}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '1f203769-ed94-64d1-ffff-6c8205050ede', NULL, '{"v": 4, "id": "1f203769-ed94-64d1-ffff-6c8205050ede", "ts": "2026-12-29T10:57:20.797Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.1512351123553208}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '1f203769-ed96-6be0-8000-4cd15b5f42ac', '1f203769-ed94-64d1-ffff-6c8205050ede', '{"v": 4, "id": "1f203769-ed96-6be0-8000-4cd15b5f42ac", "ts": "2026-12-29T10:57:20.798Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1512351123553208}}, "channel_versions": {"messages": 2.7850089976579038, "__start__": 2.7850089976579038, "branch:to:model_request": 2.7850089976579038}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '', '1f203769-eddb-61a0-8001-81fbe3e46c71', '1f203769-ed96-6be0-8000-4cd15b5f42ac', '{"v": 4, "id": "1f203769-eddb-61a0-8001-81fbe3e46c71", "ts": "2026-12-29T10:57:20.826Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1512351123553208}, "model_request": {"branch:to:model_request": 2.7850089976579038}}, "channel_versions": {"messages": 3.5409524067045197, "__start__": 2.7850089976579038, "__pregel_tasks": 3.5409524067045197, "branch:to:model_request": 3.5409524067045197}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ecf0-6ba0-8001-5ce516d66e26', '1f203769-ecae-6cf0-8000-9fe1382b22d7', '{"v": 4, "id": "1f203769-ecf0-6ba0-8001-5ce516d66e26", "ts": "2026-12-29T10:57:20.730Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.316628525485702}, "model_request": {"branch:to:model_request": 2.102378526181475}}, "channel_versions": {"messages": 3.9879367580998997, "__start__": 2.102378526181475, "__pregel_tasks": 3.9879367580998997, "branch:to:model_request": 3.9879367580998997}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '', '1f203769-ed23-6ff0-8002-37b9721e8667', '1f203769-ecf0-6ba0-8001-5ce516d66e26', '{"v": 4, "id": "1f203769-ed23-6ff0-8002-37b9721e8667", "ts": "2026-12-29T10:57:20.751Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.316628525485702}, "model_request": {"branch:to:model_request": 2.102378526181475}}, "channel_versions": {"messages": 4.147124774222709, "__start__": 2.102378526181475, "__pregel_tasks": 4.147124774222709, "branch:to:model_request": 4.147124774222709}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '', '1f203769-e6d1-6580-8004-bc013b7ac297', '1f203769-e401-6210-8000-0bcdbfc9a11e', '{"v": 4, "id": "1f203769-e6d1-6580-8004-bc013b7ac297", "ts": "2026-12-29T10:57:20.088Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.7878871592612313}, "model_request": {"branch:to:model_request": 4.050058395710691}}, "channel_versions": {"todos": 4.050058395710691, "messages": 6.588856079821639, "__start__": 2.3648938214658553, "__pregel_tasks": 6.588856079821639, "branch:to:model_request": 6.588856079821639}}', '{"step": 4, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f5ec-6881-ffff-d8a7b86a33b1', NULL, '{"v": 4, "id": "1f203769-f5ec-6881-ffff-d8a7b86a33b1", "ts": "2026-12-29T10:57:21.672Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.925734535776336}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f5f1-66a0-8000-3618c2f0a609', '1f203769-f5ec-6881-ffff-d8a7b86a33b1', '{"v": 4, "id": "1f203769-f5f1-66a0-8000-3618c2f0a609", "ts": "2026-12-29T10:57:21.674Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.925734535776336}}, "channel_versions": {"messages": 2.4165439502409756, "__start__": 2.4165439502409756, "branch:to:model_request": 2.4165439502409756}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f60e-6b60-8001-45a4554a1ff8', '1f203769-f5f1-66a0-8000-3618c2f0a609', '{"v": 4, "id": "1f203769-f60e-6b60-8001-45a4554a1ff8", "ts": "2026-12-29T10:57:21.686Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.925734535776336}, "model_request": {"branch:to:model_request": 2.4165439502409756}}, "channel_versions": {"messages": 3.4927753742192595, "__start__": 2.4165439502409756, "__pregel_tasks": 3.4927753742192595, "branch:to:model_request": 3.4927753742192595}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', '1f203769-f6d2-6060-ffff-764bb2d24b08', NULL, '{"v": 4, "id": "1f203769-f6d2-6060-ffff-764bb2d24b08", "ts": "2026-12-29T10:57:21.766Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.3265730758743828}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', '1f203769-f6d6-6e80-8000-1d7d22b3de7f', '1f203769-f6d2-6060-ffff-764bb2d24b08', '{"v": 4, "id": "1f203769-f6d6-6e80-8000-1d7d22b3de7f", "ts": "2026-12-29T10:57:21.768Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3265730758743828}}, "channel_versions": {"messages": 2.1783674955761763, "__start__": 2.1783674955761763, "branch:to:model_request": 2.1783674955761763}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', '', '1f203769-f6fd-6f80-8001-adfd3c119786', '1f203769-f6d6-6e80-8000-1d7d22b3de7f', '{"v": 4, "id": "1f203769-f6fd-6f80-8001-adfd3c119786", "ts": "2026-12-29T10:57:21.784Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3265730758743828}, "model_request": {"branch:to:model_request": 2.1783674955761763}}, "channel_versions": {"messages": 3.970090131946156, "__start__": 2.1783674955761763, "branch:to:model_request": 3.970090131946156}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '', '1f203769-f778-60a0-8002-ccf6c369cde6', '1f203769-f60e-6b60-8001-45a4554a1ff8', '{"v": 4, "id": "1f203769-f778-60a0-8002-ccf6c369cde6", "ts": "2026-12-29T10:57:21.834Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.925734535776336}, "model_request": {"branch:to:model_request": 2.4165439502409756}}, "channel_versions": {"messages": 4.491029325606711, "__start__": 2.4165439502409756, "__pregel_tasks": 4.491029325606711, "branch:to:model_request": 4.491029325606711}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.crons VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '7ef9e129-ec7f-4082-89c5-29d9fc8ab003', 'a0d7bded-d770-427e-b8b5-350ad4ce4d7d', NULL, '0 9 * * 1', NULL, NULL, false, 'delete', '{}', '{"input":{"messages":["Report."]}}', '37c34a55.0v7neqJkcv9ntmWD5etyIZp9eUFR8GX0SFKyTdy5', NULL, '2026-12-29 10:57:21.126+00', '2026-12-29 10:57:21.126+00');
INSERT INTO deephost.crons VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '9363830c-cef4-4989-b74c-258c0f0a1fe1', '2c1a80c0-83eb-5d55-a1e6-2a1a32096c77', '3b425723-29dd-4b1b-a86c-b219a7eea7c9', '0 0 29 2 *', NULL, NULL, true, 'keep', '{}', '{"input":{"messages":["It is time."]}}', '37c34a55.4M_QG8K0cH9cS0E13oEjKCGK25hSyYBd5CDpBapj', '2026-12-29 10:57:21.956+00', '2026-12-29 10:57:21.952+00', '2026-12-29 10:57:21.952+00');
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 1, '2026-12-29 10:57:19.294+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'run', '', 'main', '{"event":"queued","message":{"id":"5f8557f3-b54f-4edb-b894-f6f332f04745","type":"human","content":"[script 5]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 2, '2026-12-29 10:57:19.318+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 3, '2026-12-29 10:57:19.869+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'messages', '', 'main', '{"id":"2a3dbb35-11f0-446d-aa8c-1790a6c81283","tool_call_chunks":[{"index":0,"id":"call_adda7bbc25fe","name":"write_todos","args":"{\"todos\":[{\"content\":\"Find the lamp\",\"status\":\"completed\"}]}"},{"index":1,"id":"call_2c3defffe2a2","name":"write_file","args":"{\"file_path\":\"/notes/lamp.md\",\"content\":\"The lamp is in stock.\\n\"}"},{"index":2,"id":"call_dae53521b90a","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', '2a3dbb35-11f0-446d-aa8c-1790a6c81283', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 4, '2026-12-29 10:57:19.869+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"2a3dbb35-11f0-446d-aa8c-1790a6c81283","type":"ai","content":"","tool_calls":[{"id":"call_adda7bbc25fe","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"id":"call_2c3defffe2a2","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"id":"call_dae53521b90a","name":"lookup","args":{"item":"lamp"}}]}]}}', '2a3dbb35-11f0-446d-aa8c-1790a6c81283', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 5, '2026-12-29 10:57:19.889+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_adda7bbc25fe","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 6, '2026-12-29 10:57:19.889+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_2c3defffe2a2","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 7, '2026-12-29 10:57:19.889+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_dae53521b90a","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 8, '2026-12-29 10:57:19.934+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_adda7bbc25fe","name":"write_todos","result":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 9, '2026-12-29 10:57:19.934+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'updates', '', 'main', '{"tools":{"messages":[{"id":"594dafae-a018-4916-8fa0-0c496f8cd772","type":"tool","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_adda7bbc25fe","name":"write_todos","status":"success"}],"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 10, '2026-12-29 10:57:19.97+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_2c3defffe2a2","name":"write_file","result":"Wrote 22 bytes to /notes/lamp.md"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 11, '2026-12-29 10:57:19.97+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'updates', '', 'main', '{"tools":{"messages":[{"id":"69c20d4e-a023-4fc9-8655-2aca7b3fa4c4","type":"tool","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_2c3defffe2a2","name":"write_file","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 12, '2026-12-29 10:57:19.97+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_dae53521b90a","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 13, '2026-12-29 10:57:19.97+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'updates', '', 'main', '{"tools":{"messages":[{"id":"268affb0-4222-47e0-b1b7-e2b281b7eb76","type":"tool","content":"lookup succeeded","tool_call_id":"call_dae53521b90a","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 14, '2026-12-29 10:57:20.017+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'messages', '', 'main', '{"id":"d0527acd-4e57-4f63-86b7-5aef8c45e781","tool_call_chunks":[{"index":0,"id":"call_c34c8f2cbf4a","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 4]\"}"}]}', 'd0527acd-4e57-4f63-86b7-5aef8c45e781', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 15, '2026-12-29 10:57:20.017+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"d0527acd-4e57-4f63-86b7-5aef8c45e781","type":"ai","content":"","tool_calls":[{"id":"call_c34c8f2cbf4a","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}]}]}}', 'd0527acd-4e57-4f63-86b7-5aef8c45e781', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 16, '2026-12-29 10:57:20.032+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_c34c8f2cbf4a","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 17, '2026-12-29 10:57:20.032+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'subagent', 'tools:c47b5822-a545-5ccd-85c3-80017e8e2fa8', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_c34c8f2cbf4a"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 18, '2026-12-29 10:57:20.081+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'messages', 'tools:c47b5822-a545-5ccd-85c3-80017e8e2fa8', 'clerk', '{"id":"d60f4523-8cf1-423f-9788-7b8caa444f2b","text":"It is in stock."}', 'd60f4523-8cf1-423f-9788-7b8caa444f2b', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 19, '2026-12-29 10:57:20.081+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'updates', 'tools:c47b5822-a545-5ccd-85c3-80017e8e2fa8', 'clerk', '{"model_request":{"messages":[{"id":"d60f4523-8cf1-423f-9788-7b8caa444f2b","type":"ai","content":"It is in stock."}]}}', 'd60f4523-8cf1-423f-9788-7b8caa444f2b', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 20, '2026-12-29 10:57:20.09+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'subagent', 'tools:c47b5822-a545-5ccd-85c3-80017e8e2fa8', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_c34c8f2cbf4a"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 21, '2026-12-29 10:57:20.09+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_c34c8f2cbf4a","name":"task","result":"It is in stock."}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 22, '2026-12-29 10:57:20.09+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'updates', '', 'main', '{"tools":{"messages":[{"id":"5ddc443e-35af-4fdf-ad66-efc67f832ac3","type":"tool","content":"It is in stock.","tool_call_id":"call_c34c8f2cbf4a","name":"task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 23, '2026-12-29 10:57:20.113+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'messages', '', 'main', '{"id":"9bccce7e-00f8-4348-afc3-ae80476b4a23","text":"We have the lamp."}', '9bccce7e-00f8-4348-afc3-ae80476b4a23', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 24, '2026-12-29 10:57:20.113+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"9bccce7e-00f8-4348-afc3-ae80476b4a23","type":"ai","content":"We have the lamp."}]}}', '9bccce7e-00f8-4348-afc3-ae80476b4a23', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 25, '2026-12-29 10:57:20.128+00', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"We have the lamp.","structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 26, '2026-12-29 10:57:20.149+00', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'run', '', 'main', '{"event":"queued","message":{"id":"23c55d5b-c31b-4b99-aa42-f9b6f0d3613b","type":"human","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 27, '2026-12-29 10:57:20.167+00', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 28, '2026-12-29 10:57:20.223+00', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'messages', '', 'main', '{"id":"dc8b531d-aee6-4a2a-af26-dcc41b6c4ec3","text":"You are welcome."}', 'dc8b531d-aee6-4a2a-af26-dcc41b6c4ec3', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 29, '2026-12-29 10:57:20.223+00', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"dc8b531d-aee6-4a2a-af26-dcc41b6c4ec3","type":"ai","content":"You are welcome."}]}}', 'dc8b531d-aee6-4a2a-af26-dcc41b6c4ec3', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 30, '2026-12-29 10:57:20.238+00', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"You are welcome.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 1, '2026-12-29 10:57:20.258+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'run', '', 'main', '{"event":"queued","message":{"id":"2448c65d-e7cc-4800-adf2-328bd35ef8c9","type":"human","content":"[script 8]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 2, '2026-12-29 10:57:20.271+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 3, '2026-12-29 10:57:20.306+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'messages', '', 'main', '{"id":"c7e5ecb5-19b3-488a-b887-8f2101e5dbc0","tool_call_chunks":[{"index":0,"id":"call_5b144b0ec3f9","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 7]\"}"}]}', 'c7e5ecb5-19b3-488a-b887-8f2101e5dbc0', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 4, '2026-12-29 10:57:20.306+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"c7e5ecb5-19b3-488a-b887-8f2101e5dbc0","type":"ai","content":"","tool_calls":[{"id":"call_5b144b0ec3f9","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}]}]}}', 'c7e5ecb5-19b3-488a-b887-8f2101e5dbc0', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 5, '2026-12-29 10:57:20.311+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_5b144b0ec3f9","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 6, '2026-12-29 10:57:20.311+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'subagent', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_5b144b0ec3f9"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 7, '2026-12-29 10:57:20.341+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'messages', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"id":"f7d67ce4-7ae8-46af-936d-c6733335b897","tool_call_chunks":[{"index":0,"id":"call_8e35aefa1706","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', 'f7d67ce4-7ae8-46af-936d-c6733335b897', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 8, '2026-12-29 10:57:20.341+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'updates', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"model_request":{"messages":[{"id":"f7d67ce4-7ae8-46af-936d-c6733335b897","type":"ai","content":"","tool_calls":[{"id":"call_8e35aefa1706","name":"lookup","args":{"item":"lamp"}}]}]}}', 'f7d67ce4-7ae8-46af-936d-c6733335b897', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 9, '2026-12-29 10:57:20.345+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"event":"started","tool_call_id":"call_8e35aefa1706","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 10, '2026-12-29 10:57:20.354+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'tools', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"event":"finished","tool_call_id":"call_8e35aefa1706","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 11, '2026-12-29 10:57:20.354+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'updates', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"tools":{"messages":[{"id":"614b2cb7-4cfa-4526-9d7d-6a9f79a3f0fd","type":"tool","content":"lookup succeeded","tool_call_id":"call_8e35aefa1706","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 12, '2026-12-29 10:57:20.367+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'messages', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"id":"cafb5214-b7a5-4c3f-8255-ab8dc792b1a0","tool_call_chunks":[{"index":0,"id":"call_5c122e78e35f","name":"refund","args":"{\"item\":\"lamp\"}"}]}', 'cafb5214-b7a5-4c3f-8255-ab8dc792b1a0', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 13, '2026-12-29 10:57:20.367+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'updates', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"model_request":{"messages":[{"id":"cafb5214-b7a5-4c3f-8255-ab8dc792b1a0","type":"ai","content":"","tool_calls":[{"id":"call_5c122e78e35f","name":"refund","args":{"item":"lamp"}}]}]}}', 'cafb5214-b7a5-4c3f-8255-ab8dc792b1a0', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 14, '2026-12-29 10:57:20.381+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'interrupt', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"6c0fd5ff-b7bc-49eb-ae5d-f477aa9f0fca","thread_id":"fdd550df-df99-4ca2-9aba-ebc4943d95d9","run_id":"71ac6623-f0d0-4bb2-97df-028d537b18be","kind":"approval","ns":["tools:aeb68e87-9ef6-5729-ad8d-b88591341491"],"agent":"clerk","tool":"refund","tool_call_id":"call_5c122e78e35f","args":{"item":"lamp"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-29T10:57:20.378Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 15, '2026-12-29 10:57:20.384+00', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":300,"output_tokens":30,"model_calls":3}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 1, '2026-12-29 10:57:20.408+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'run', '', 'main', '{"event":"queued","message":{"id":"6d14f3e7-3707-4990-893c-2dce5116318b","type":"human","content":"[script 9]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 2, '2026-12-29 10:57:20.419+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 3, '2026-12-29 10:57:20.455+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'messages', '', 'main', '{"id":"f1ca5a9d-0d0b-40c5-9ccd-0ea5290d936b","tool_call_chunks":[{"index":0,"id":"call_18de7cee5a93","name":"run_plan","args":"{\"tasks\":[{\"id\":\"find\",\"objective\":\"[script 1]\",\"capability\":\"clerk\",\"depends_on\":[]},{\"id\":\"pay\",\"objective\":\"[script 2]\",\"capability\":\"clerk\",\"depends_on\":[\"find\"]},{\"id\":\"tell\",\"objective\":\"Tell.\",\"capability\":\"clerk\",\"depends_on\":[\"pay\"]}]}"}]}', 'f1ca5a9d-0d0b-40c5-9ccd-0ea5290d936b', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 4, '2026-12-29 10:57:20.455+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"f1ca5a9d-0d0b-40c5-9ccd-0ea5290d936b","type":"ai","content":"","tool_calls":[{"id":"call_18de7cee5a93","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}]}]}}', 'f1ca5a9d-0d0b-40c5-9ccd-0ea5290d936b', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 9, '2026-12-29 10:57:20.51+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'messages', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'clerk', '{"id":"2f33a88f-1060-48c9-bf57-191bfffc0065","text":"Found."}', '2f33a88f-1060-48c9-bf57-191bfffc0065', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 5, '2026-12-29 10:57:20.459+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_18de7cee5a93","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 6, '2026-12-29 10:57:20.467+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 7, '2026-12-29 10:57:20.47+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 8, '2026-12-29 10:57:20.472+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'subagent', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_18de7cee5a93","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 2, '2026-12-29 10:57:20.612+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 3, '2026-12-29 10:57:20.648+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'messages', '', 'main', '{"id":"d1bf0f77-6db6-4cf8-9dfc-14de66b39352","tool_call_chunks":[{"index":0,"id":"call_ec7b05d929f4","name":"start_async_task","args":"{\"subagent_type\":\"courier\",\"description\":\"[script 3]\"}"}]}', 'd1bf0f77-6db6-4cf8-9dfc-14de66b39352', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 4, '2026-12-29 10:57:20.648+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"d1bf0f77-6db6-4cf8-9dfc-14de66b39352","type":"ai","content":"","tool_calls":[{"id":"call_ec7b05d929f4","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}]}]}}', 'd1bf0f77-6db6-4cf8-9dfc-14de66b39352', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 5, '2026-12-29 10:57:20.654+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_ec7b05d929f4","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 1, '2026-12-29 10:57:20.659+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'run', '', 'main', '{"event":"queued","message":{"id":"4304af26-c24b-4780-b720-0e0205b08c8e","type":"human","content":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 2, '2026-12-29 10:57:20.677+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 3, '2026-12-29 10:57:20.732+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'messages', '', 'courier', '{"id":"a0e1f2bc-0dd1-4b51-9a48-c022b216047f","tool_call_chunks":[{"index":0,"id":"call_3ab6f28020ec","name":"lookup","args":"{\"item\":\"rug\"}"}]}', 'a0e1f2bc-0dd1-4b51-9a48-c022b216047f', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 4, '2026-12-29 10:57:20.732+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"a0e1f2bc-0dd1-4b51-9a48-c022b216047f","type":"ai","content":"","tool_calls":[{"id":"call_3ab6f28020ec","name":"lookup","args":{"item":"rug"}}]}]}}', 'a0e1f2bc-0dd1-4b51-9a48-c022b216047f', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 6, '2026-12-29 10:57:20.753+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'tools', '', 'courier', '{"event":"finished","tool_call_id":"call_3ab6f28020ec","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 7, '2026-12-29 10:57:20.753+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'updates', '', 'courier', '{"tools":{"messages":[{"id":"13f2bdac-95cf-4384-adc4-3d67fada8ca4","type":"tool","content":"lookup succeeded","tool_call_id":"call_3ab6f28020ec","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 10, '2026-12-29 10:57:20.796+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'interrupt', '', 'courier', '{"event":"requested","interrupt":{"interrupt_id":"2bc177c1-fdc8-4e5f-9d77-5cef83150a5a","thread_id":"0e980186-5db5-5d03-916b-59a042a89e95","run_id":"1c9cd7e0-b691-4830-b552-5cbd97b93ed1","kind":"approval","ns":[],"agent":"courier","tool":"refund","tool_call_id":"call_ca1cfc6d15e2","args":{"item":"rug"},"description":"courier wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-29T10:57:20.785Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 11, '2026-12-29 10:57:20.816+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', 3, '2026-12-29 10:57:21.687+00', '82a71a01-eeac-491e-be70-43c31e5ca524', '82a71a01-eeac-491e-be70-43c31e5ca524', 'messages', '', 'main', '{"id":"9617f93c-f6a2-486e-8c46-3c58398d9d90","tool_call_chunks":[{"index":0,"id":"call_c0aaf26c0958","name":"pack","args":"{}"}]}', '9617f93c-f6a2-486e-8c46-3c58398d9d90', false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', 4, '2026-12-29 10:57:21.687+00', '82a71a01-eeac-491e-be70-43c31e5ca524', '82a71a01-eeac-491e-be70-43c31e5ca524', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"9617f93c-f6a2-486e-8c46-3c58398d9d90","type":"ai","content":"","tool_calls":[{"id":"call_c0aaf26c0958","name":"pack","args":{}}]}]}}', '9617f93c-f6a2-486e-8c46-3c58398d9d90', true);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 3, '2026-12-29 10:57:21.786+00', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'messages', '', 'main', '{"id":"2edba687-60f2-41ba-84cf-b9a2b32c6d98","text":"Hello."}', '2edba687-60f2-41ba-84cf-b9a2b32c6d98', false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 4, '2026-12-29 10:57:21.786+00', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"2edba687-60f2-41ba-84cf-b9a2b32c6d98","type":"ai","content":"Hello."}]}}', '2edba687-60f2-41ba-84cf-b9a2b32c6d98', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 10, '2026-12-29 10:57:20.51+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'updates', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'clerk', '{"model_request":{"messages":[{"id":"2f33a88f-1060-48c9-bf57-191bfffc0065","type":"ai","content":"Found."}]}}', '2f33a88f-1060-48c9-bf57-191bfffc0065', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 11, '2026-12-29 10:57:20.516+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'subagent', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:6a0c6daf-6548-5f5a-a846-d2540a0124fd', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_18de7cee5a93","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 12, '2026-12-29 10:57:20.516+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 13, '2026-12-29 10:57:20.518+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 14, '2026-12-29 10:57:20.52+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'subagent', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_18de7cee5a93","task_id":"pay"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 15, '2026-12-29 10:57:20.543+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'messages', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"id":"0ccbee3a-925e-4bc8-9acc-2d6fa7b941f0","tool_call_chunks":[{"index":0,"id":"call_81b17bf70ccd","name":"lookup","args":"{\"item\":\"desk\"}"}]}', '0ccbee3a-925e-4bc8-9acc-2d6fa7b941f0', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 16, '2026-12-29 10:57:20.543+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'updates', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"model_request":{"messages":[{"id":"0ccbee3a-925e-4bc8-9acc-2d6fa7b941f0","type":"ai","content":"","tool_calls":[{"id":"call_81b17bf70ccd","name":"lookup","args":{"item":"desk"}}]}]}}', '0ccbee3a-925e-4bc8-9acc-2d6fa7b941f0', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 17, '2026-12-29 10:57:20.548+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"event":"started","tool_call_id":"call_81b17bf70ccd","name":"lookup","args":{"item":"desk"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 18, '2026-12-29 10:57:20.556+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tools', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"event":"finished","tool_call_id":"call_81b17bf70ccd","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 19, '2026-12-29 10:57:20.556+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'updates', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"tools":{"messages":[{"id":"9975d895-a66c-4ee4-baa7-04b879206e24","type":"tool","content":"lookup succeeded","tool_call_id":"call_81b17bf70ccd","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 20, '2026-12-29 10:57:20.569+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'messages', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"id":"d3b79a3d-73e9-4e4e-8832-c35870fb95b8","tool_call_chunks":[{"index":0,"id":"call_09ef5f4a9936","name":"refund","args":"{\"item\":\"desk\"}"}]}', 'd3b79a3d-73e9-4e4e-8832-c35870fb95b8', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 21, '2026-12-29 10:57:20.569+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'updates', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"model_request":{"messages":[{"id":"d3b79a3d-73e9-4e4e-8832-c35870fb95b8","type":"ai","content":"","tool_calls":[{"id":"call_09ef5f4a9936","name":"refund","args":{"item":"desk"}}]}]}}', 'd3b79a3d-73e9-4e4e-8832-c35870fb95b8', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 22, '2026-12-29 10:57:20.581+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'interrupt', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"11b91fc2-dd7e-4a5b-ad05-d1d6acc8388a","thread_id":"85e9bfab-de8e-48df-bf60-1fd880388c80","run_id":"0fee6cd3-ed23-4377-9ba8-98d60b187d53","kind":"approval","ns":["tools:c2b07b7a-6715-5264-a664-97d7018c82c2","tools:21da7b59-62d5-5a36-b283-eb56e30623b8"],"agent":"clerk","tool":"refund","tool_call_id":"call_09ef5f4a9936","args":{"item":"desk"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-29T10:57:20.579Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 23, '2026-12-29 10:57:20.583+00', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 1, '2026-12-29 10:57:20.602+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'run', '', 'main', '{"event":"queued","message":{"id":"f78f20ea-4c03-497d-bbd8-86bf4051c562","type":"human","content":"[script 10]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 6, '2026-12-29 10:57:20.667+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_ec7b05d929f4","name":"start_async_task","result":"{\"task_id\":\"0e980186-5db5-5d03-916b-59a042a89e95\",\"status\":\"running\"}"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 7, '2026-12-29 10:57:20.667+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'updates', '', 'main', '{"tools":{"messages":[{"id":"47c26f57-be2f-4341-8927-47e0630ab3eb","type":"tool","content":"{\"task_id\":\"0e980186-5db5-5d03-916b-59a042a89e95\",\"status\":\"running\"}","tool_call_id":"call_ec7b05d929f4","name":"start_async_task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 8, '2026-12-29 10:57:20.681+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'messages', '', 'main', '{"id":"d3574d2d-e443-457c-838d-ddf4399a8fc9","text":"Started."}', 'd3574d2d-e443-457c-838d-ddf4399a8fc9', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 9, '2026-12-29 10:57:20.681+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"d3574d2d-e443-457c-838d-ddf4399a8fc9","type":"ai","content":"Started."}]}}', 'd3574d2d-e443-457c-838d-ddf4399a8fc9', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 10, '2026-12-29 10:57:20.701+00', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Started.","structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 5, '2026-12-29 10:57:20.742+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'tools', '', 'courier', '{"event":"started","tool_call_id":"call_3ab6f28020ec","name":"lookup","args":{"item":"rug"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', 2, '2026-12-29 10:57:20.775+00', '50012032-51a6-47bf-9dce-1c6d6b37be23', '50012032-51a6-47bf-9dce-1c6d6b37be23', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', 1, '2026-12-29 10:57:20.747+00', '50012032-51a6-47bf-9dce-1c6d6b37be23', '50012032-51a6-47bf-9dce-1c6d6b37be23', 'run', '', 'main', '{"event":"queued","message":{"id":"d5d5911f-3314-41b4-b860-67e50e65b8c9","type":"human","content":"[script 11]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 8, '2026-12-29 10:57:20.773+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'messages', '', 'courier', '{"id":"288aebd2-362b-4c62-8def-5d2f14c4e0f3","tool_call_chunks":[{"index":0,"id":"call_ca1cfc6d15e2","name":"refund","args":"{\"item\":\"rug\"}"}]}', '288aebd2-362b-4c62-8def-5d2f14c4e0f3', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 9, '2026-12-29 10:57:20.773+00', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"288aebd2-362b-4c62-8def-5d2f14c4e0f3","type":"ai","content":"","tool_calls":[{"id":"call_ca1cfc6d15e2","name":"refund","args":{"item":"rug"}}]}]}}', '288aebd2-362b-4c62-8def-5d2f14c4e0f3', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', 3, '2026-12-29 10:57:20.828+00', '50012032-51a6-47bf-9dce-1c6d6b37be23', '50012032-51a6-47bf-9dce-1c6d6b37be23', 'messages', '', 'main', '{"id":"0ea1434f-b69a-494b-ae6c-1bb18a3ccae1","tool_call_chunks":[{"index":0,"id":"call_f770936b8796","name":"pick_day","args":"{}"}]}', '0ea1434f-b69a-494b-ae6c-1bb18a3ccae1', false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', 4, '2026-12-29 10:57:20.828+00', '50012032-51a6-47bf-9dce-1c6d6b37be23', '50012032-51a6-47bf-9dce-1c6d6b37be23', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"0ea1434f-b69a-494b-ae6c-1bb18a3ccae1","type":"ai","content":"","tool_calls":[{"id":"call_f770936b8796","name":"pick_day","args":{}}]}]}}', '0ea1434f-b69a-494b-ae6c-1bb18a3ccae1', true);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', 5, '2026-12-29 10:57:20.841+00', '50012032-51a6-47bf-9dce-1c6d6b37be23', '50012032-51a6-47bf-9dce-1c6d6b37be23', 'interrupt', '', 'main', '{"event":"requested","interrupt":{"interrupt_id":"d9bf1879-5ad9-48ee-9901-ce01f061761e","thread_id":"c16be733-1775-49c8-b0a9-89ed34f4ec24","run_id":"50012032-51a6-47bf-9dce-1c6d6b37be23","kind":"client_tool","ns":[],"agent":"main","tool":"pick_day","tool_call_id":"call_f770936b8796","args":{},"description":"main wants to call pick_day.","allowed_decisions":["respond","reject"],"approver":"user","status":"open","created_at":"2026-12-29T10:57:20.837Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', 6, '2026-12-29 10:57:20.844+00', '50012032-51a6-47bf-9dce-1c6d6b37be23', '50012032-51a6-47bf-9dce-1c6d6b37be23', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', 1, '2026-12-29 10:57:21.643+00', '82a71a01-eeac-491e-be70-43c31e5ca524', '82a71a01-eeac-491e-be70-43c31e5ca524', 'run', '', 'main', '{"event":"queued","message":{"id":"6ed12486-86cd-4fd8-a7da-dde7836de79a","type":"human","content":"[script 12]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', 2, '2026-12-29 10:57:21.662+00', '82a71a01-eeac-491e-be70-43c31e5ca524', '82a71a01-eeac-491e-be70-43c31e5ca524', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', 5, '2026-12-29 10:57:21.693+00', '82a71a01-eeac-491e-be70-43c31e5ca524', '82a71a01-eeac-491e-be70-43c31e5ca524', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_c0aaf26c0958","name":"pack","args":{}}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 1, '2026-12-29 10:57:21.738+00', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'run', '', 'main', '{"event":"queued","message":{"id":"55470d0f-8b98-426b-8fe2-94f2fa5f22e6","type":"human","content":"[script 13]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 2, '2026-12-29 10:57:21.753+00', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 5, '2026-12-29 10:57:21.797+00', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', 6, '2026-12-29 10:57:21.836+00', '82a71a01-eeac-491e-be70-43c31e5ca524', '82a71a01-eeac-491e-be70-43c31e5ca524', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_c0aaf26c0958","name":"pack","result":"packed"}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', 7, '2026-12-29 10:57:21.836+00', '82a71a01-eeac-491e-be70-43c31e5ca524', '82a71a01-eeac-491e-be70-43c31e5ca524', 'updates', '', 'main', '{"tools":{"messages":[{"id":"9e9abf53-93ff-4c6b-aa26-2ff544059eab","type":"tool","content":"packed","tool_call_id":"call_c0aaf26c0958","name":"pack","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 6, '2026-12-29 10:57:21.926+00', 'e8637262-f679-4ceb-9df2-62c4586ac8de', 'e8637262-f679-4ceb-9df2-62c4586ac8de', 'run', '', 'main', '{"event":"queued","message":{"id":"b29a9256-dcff-4203-b43e-6c4abb07f864","type":"human","content":"Still there?"}}', NULL, false);
INSERT INTO deephost.files VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'tenant', '', '/skills/returns/SKILL.md', NULL, 3, 'dm.LLIKS/snruter/slliks/', 49, '"0ba50e1aeaa604c4adfcc35d4ee23c93"', '2026-12-29 10:57:19.15+00', '\x2d2d2d0a6e616d653a2072657475726e730a6465736372697074696f6e3a2052657475726e732e0a2d2d2d0a41736b2e0a');
INSERT INTO deephost.files VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'user', 'user-1', '/memories/taste.md', NULL, 2, 'dm.etsat/seiromem/', 13, '"4e8b8b31fc7f179abe1da390957737b4"', '2026-12-29 10:57:19.159+00', '\x4c696b65732062726173732e0a');
INSERT INTO deephost.files VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'thread', '005110c9-15a9-4c45-860e-bf7c73d38145', '/notes/lamp.md', '005110c9-15a9-4c45-860e-bf7c73d38145', 2, 'dm.pmal/seton/', 22, '"1cbcafa0c541e85f37ba5bd931f0a0fa"', '2026-12-29 10:57:19.925+00', '\x546865206c616d7020697320696e2073746f636b2e0a');
INSERT INTO deephost.files VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'thread', '005110c9-15a9-4c45-860e-bf7c73d38145', '/bytes.bin', '005110c9-15a9-4c45-860e-bf7c73d38145', 1, 'nib.setyb/', 256, '"40aff2e9d2d8922e47afd4648e696749"', '2026-12-29 10:57:20.864+00', '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f606162636465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff');
INSERT INTO deephost.interrupts VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '6c0fd5ff-b7bc-49eb-ae5d-f477aa9f0fca', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', '76c9688f-efd7-5b45-9f04-9d1617ab4acd', NULL, false, 14, 'approval', 'tools:aeb68e87-9ef6-5729-ad8d-b88591341491', 'clerk', '{"tool":"refund","tool_call_id":"call_5c122e78e35f","args":{"item":"lamp"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-29 10:57:20.378+00', NULL);
INSERT INTO deephost.interrupts VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '11b91fc2-dd7e-4a5b-ad05-d1d6acc8388a', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'c7075ad5-9821-55ae-bb27-bbd1fc204e0c', NULL, false, 22, 'approval', 'tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8', 'clerk', '{"tool":"refund","tool_call_id":"call_09ef5f4a9936","args":{"item":"desk"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-29 10:57:20.579+00', NULL);
INSERT INTO deephost.interrupts VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '2bc177c1-fdc8-4e5f-9d77-5cef83150a5a', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'e3568038-8308-5bf0-bb6b-7433db2a7577', NULL, false, 10, 'approval', '', 'courier', '{"tool":"refund","tool_call_id":"call_ca1cfc6d15e2","args":{"item":"rug"},"description":"courier wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-29 10:57:20.785+00', NULL);
INSERT INTO deephost.interrupts VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', 'd9bf1879-5ad9-48ee-9901-ce01f061761e', '50012032-51a6-47bf-9dce-1c6d6b37be23', '50012032-51a6-47bf-9dce-1c6d6b37be23', 'a30460f0-0807-5669-8192-21e02e951e2a', NULL, false, 5, 'client_tool', '', 'main', '{"tool":"pick_day","tool_call_id":"call_f770936b8796","args":{},"description":"main wants to call pick_day."}', NULL, '{respond,reject}', 'user', 'open', NULL, NULL, NULL, NULL, '2026-12-29 10:57:20.837+00', NULL);
INSERT INTO deephost.migrations VALUES (1, '0001_tenancy', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (2, '0002_tenants', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (3, '0003_credentials', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (4, '0004_agents', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (5, '0005_threads', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (6, '0006_runs', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (7, '0007_usage', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (8, '0008_checkpoints', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (9, '0009_files', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (10, '0010_store', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (11, '0011_webhooks', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (12, '0012_remote_sandboxes', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.migrations VALUES (13, '0013_assistants', '2026-12-29 10:57:18.514122');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'd8d90a8f-01ca-4f2e-85c3-694b0f5894b0', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:19.869+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'e00b23f7-cc80-43ea-8cbb-ac7c02731664', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.014+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '144ab2a8-14a9-4060-b4d5-df11676b66f9', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.08+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'ec935c42-c8ed-4dcb-939f-1e6842532403', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.112+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '8571ea48-1782-4915-ad52-29154cc317ca', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.222+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '84003124-2054-4c76-922e-85e584645fb7', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.306+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '73f1996f-b071-4439-8b7d-28aa395f3b2c', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.34+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'e2701c72-f7ec-4784-add9-870fe88937c1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.367+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '40cef419-43a1-4230-87ea-c83665d831d2', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.455+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '307fd2a4-ed2a-4830-b354-7f86da571701', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.51+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '454074b3-4dff-44eb-8236-c295e2f4c9c3', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.542+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '2e2e7a8e-5429-4f3f-9b9c-267cf9cb847f', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.569+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '39a08c00-c6cf-44ce-8bea-b7cfd31a2a80', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.648+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'bc8707b3-cc34-4b01-9a14-9eb42e32dca7', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.681+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'e9ebb4db-f597-465f-ad6f-1c9488c67557', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.732+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'aa45beeb-bcd7-47ff-bef4-33a357c5929c', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.772+00');
INSERT INTO deephost.model_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'ee0732d5-89ca-4055-9f40-4261a61ba088', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:20.827+00');
INSERT INTO deephost.model_calls VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '71fc929f-6967-463f-a70b-f8c2af42bd70', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:21.687+00');
INSERT INTO deephost.model_calls VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'a191be5d-816d-442e-b6f7-6b5bfbe43211', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-29 10:57:21.786+00');
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '', '2026-12', 9, 330);
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'user-1', '2026-12', 9, 330);
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '', '2026-12', 0, 440);
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'user-1', '2026-12', 0, 440);
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '', '2026-12', 7, 220);
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'user-1', '2026-12', 7, 220);
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '', '2026-12', 5, 770);
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'user-1', '2026-12', 5, 770);
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '', '2026-12', 4, 110);
INSERT INTO deephost.monthly_tokens VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'user-1', '2026-12', 4, 110);
INSERT INTO deephost.monthly_tokens VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '', '2026-12', 12, 110);
INSERT INTO deephost.monthly_tokens VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '', '2026-12', 5, 110);
INSERT INTO deephost.plan_tasks VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'tell', 6, '{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null,"key":"e60dd987-fd39-4bb8-b577-c0f1ff8bd86f","position":2,"call":"c2b07b7a-6715-5264-a664-97d7018c82c2","current":true}');
INSERT INTO deephost.plan_tasks VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'find', 12, '{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null,"key":"71579e5e-3f14-4c06-862e-00c688900dcf","position":0,"call":"c2b07b7a-6715-5264-a664-97d7018c82c2","current":true,"basis":""}');
INSERT INTO deephost.plan_tasks VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 'pay', 13, '{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null,"key":"4c5f3954-6c3e-4cb4-b619-ede101163ebe","position":1,"call":"c2b07b7a-6715-5264-a664-97d7018c82c2","current":true,"basis":"71579e5e-3f14-4c06-862e-00c688900dcf"}');
INSERT INTO deephost.request_windows VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '\x', 6000, 120, '2026-12-29 10:58:19.103961+00');
INSERT INTO deephost.request_windows VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '\x', 6000, 60, '2026-12-29 10:58:21.599697+00');
INSERT INTO deephost.runs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', NULL, 'f60d8dc6-9f76-49d5-85e8-3b51286b9b11', false, 'main', 1, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 33, '"Hello."', NULL, '{}', NULL, NULL, 0, false, '2026-12-29 10:57:21.737+00', '2026-12-29 10:57:21.793+00');
INSERT INTO deephost.runs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', NULL, 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 55, '"You are welcome."', NULL, '{}', NULL, NULL, 25, false, '2026-12-29 10:57:20.149+00', '2026-12-29 10:57:20.232+00');
INSERT INTO deephost.runs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', NULL, '7c0b333d-8f47-4066-a2e0-160560ffe7c0', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 72, '"Started."', NULL, '{}', NULL, NULL, 0, false, '2026-12-29 10:57:20.601+00', '2026-12-29 10:57:20.698+00');
INSERT INTO deephost.runs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', '71ac6623-f0d0-4bb2-97df-028d537b18be', NULL, '71ac6623-f0d0-4bb2-97df-028d537b18be', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.RGRTWHlOrttzy8fnkVB0zyBB2MnPNbJZm47JgqWf2N8BRjCAiwqW_kFCH_2nAg', 1, 0, 100, NULL, NULL, '{6c0fd5ff-b7bc-49eb-ae5d-f477aa9f0fca}', NULL, NULL, 0, false, '2026-12-29 10:57:20.258+00', '2026-12-29 10:57:20.382+00');
INSERT INTO deephost.runs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', NULL, '0fee6cd3-ed23-4377-9ba8-98d60b187d53', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.IlhL4aD1GKUTZlBX_D6HtBv7PQ4MaNCnT6MpF_9iyjy7EjWuWqfLUypiztrYXg', 1, 0, 155, NULL, NULL, '{11b91fc2-dd7e-4a5b-ad05-d1d6acc8388a}', NULL, NULL, 0, false, '2026-12-29 10:57:20.407+00', '2026-12-29 10:57:20.582+00');
INSERT INTO deephost.runs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', '82a71a01-eeac-491e-be70-43c31e5ca524', '82a71a01-eeac-491e-be70-43c31e5ca524', NULL, '82a71a01-eeac-491e-be70-43c31e5ca524', false, 'main', 1, 'pending', NULL, NULL, NULL, NULL, NULL, 1, 0, 176, NULL, NULL, '{}', NULL, NULL, 0, false, '2026-12-29 10:57:21.641+00', '2026-12-29 10:57:21.844+00');
INSERT INTO deephost.runs VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'e8637262-f679-4ceb-9df2-62c4586ac8de', 'e8637262-f679-4ceb-9df2-62c4586ac8de', NULL, 'e8637262-f679-4ceb-9df2-62c4586ac8de', false, 'main', 1, 'pending', NULL, NULL, NULL, '{"messages":[{"id":"b29a9256-dcff-4203-b43e-6c4abb07f864","type":"human","content":"Still there?"}]}', NULL, 0, 0, 0, NULL, NULL, '{}', NULL, NULL, 5, false, '2026-12-29 10:57:21.925+00', '2026-12-29 10:57:21.925+00');
INSERT INTO deephost.runs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', NULL, '7c0b333d-8f47-4066-a2e0-160560ffe7c0', true, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.Jx0LD7b1i6sw--_YPNxoP2uQoi_qs2KHRDVq5zwE7J5sS5ODYijqRZ6z6OrW9g', 1, 0, 100, NULL, NULL, '{2bc177c1-fdc8-4e5f-9d77-5cef83150a5a}', NULL, NULL, 0, false, '2026-12-29 10:57:20.659+00', '2026-12-29 10:57:20.802+00');
INSERT INTO deephost.runs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', '50012032-51a6-47bf-9dce-1c6d6b37be23', NULL, '50012032-51a6-47bf-9dce-1c6d6b37be23', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.RjgQFEshOH5pUSbXksJAZw_fUK3lm6Cyry53ujY0H7LnBPlSS0JOW8zhxC_hWg', 1, 0, 54, NULL, NULL, '{d9bf1879-5ad9-48ee-9901-ce01f061761e}', NULL, NULL, 0, false, '2026-12-29 10:57:20.747+00', '2026-12-29 10:57:20.842+00');
INSERT INTO deephost.runs VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', '61f8a123-6370-45a0-9e16-065db69f2e6d', NULL, '61f8a123-6370-45a0-9e16-065db69f2e6d', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 790, '"We have the lamp."', NULL, '{}', NULL, NULL, 0, true, '2026-12-29 10:57:19.293+00', '2026-12-29 09:57:20.124+00');
INSERT INTO deephost.secrets VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'MODEL_KEY', '37c34a55.S1BvW-XpJda9SpzXWExOgWOzUvEEdSjB9jnuAln5woDGNmjkMc-zppPQgsOYHy8eO1oNFQ', NULL, '2026-12-29 10:57:19.108+00');
INSERT INTO deephost.secrets VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'SHOP_TOKEN', '37c34a55.PpUCbDVTCGVSuU_iGCw6ODfMmGPJL-5kodLFiRRtGPe59y2sIG5Sp2jKUbLn', '{127.0.0.1}', '2026-12-29 10:57:19.134+00');
INSERT INTO deephost.secrets VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'MODEL_KEY', '37c34a55.esY5yqwn_3QFThWZzx7TFfkyKPvX0UMCGOZevkldadeCddM-FwgCM_NsFJcFCuSwaAMP0Q', NULL, '2026-12-29 10:57:21.603+00');
INSERT INTO deephost.shared_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', '61f8a123-6370-45a0-9e16-065db69f2e6d', 4);
INSERT INTO deephost.shared_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'aa0ff138-9e0e-4c5f-8417-cde34e18510d', 1);
INSERT INTO deephost.shared_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', '71ac6623-f0d0-4bb2-97df-028d537b18be', 3);
INSERT INTO deephost.shared_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', 4);
INSERT INTO deephost.shared_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', '7c0b333d-8f47-4066-a2e0-160560ffe7c0', 4);
INSERT INTO deephost.shared_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', '50012032-51a6-47bf-9dce-1c6d6b37be23', 1);
INSERT INTO deephost.storage_totals VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 444);
INSERT INTO deephost.store_items VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '{notes}', 'notes.', 'lamp', '{"text":"A brass lamp","stars":5}', '{"text": "A brass lamp", "stars": 5}', '''5'':4 ''brass'':2 ''lamp'':3', 43, NULL, NULL, '2026-12-29 10:57:19.165367+00', '2026-12-29 10:57:19.165367+00');
INSERT INTO deephost.store_items VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '{notes,old}', 'notes.old.', 'odd', '{"text":"naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', '{"text": "naïve 🛋 ''quoted'' \\ \u00010000 \u0001d800"}', '''naïv'':1 ''quot'':3 ''🛋'':2', 61, NULL, NULL, '2026-12-29 10:57:19.173764+00', '2026-12-29 10:57:19.173764+00');
INSERT INTO deephost.tenants VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'resting', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-29 10:57:19.081+00');
INSERT INTO deephost.tenants VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'working', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-29 10:57:21.591+00');
INSERT INTO deephost.threads VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '005110c9-15a9-4c45-860e-bf7c73d38145', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "Finished"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1798541840221, 30, 0, '2026-12-29 10:57:19.276+00', '2026-12-29 10:57:20.235+00');
INSERT INTO deephost.threads VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '0e980186-5db5-5d03-916b-59a042a89e95', 'main', 2, 'user-1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 'courier', '37c34a55.Jx0LD7b1i6sw--_YPNxoP2uQoi_qs2KHRDVq5zwE7J5sS5ODYijqRZ6z6OrW9g', '{}', NULL, NULL, false, false, NULL, 'interrupted', '1c9cd7e0-b691-4830-b552-5cbd97b93ed1', NULL, NULL, NULL, NULL, NULL, 6, 1798541840778, 11, 0, '2026-12-29 10:57:20.657+00', '2026-12-29 10:57:20.818+00');
INSERT INTO deephost.threads VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'f97fb806-5069-4f02-bfc5-4b8a5d393457', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In an async task"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 5, 1798541840680, 10, 0, '2026-12-29 10:57:20.594+00', '2026-12-29 10:57:20.701+00');
INSERT INTO deephost.threads VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '10550a85-8c73-43bc-b79d-9a7a646b965c', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', '82a71a01-eeac-491e-be70-43c31e5ca524', '5a47834a-8230-42d4-a720-5a39431dfc49', NULL, 0, NULL, NULL, 4, 1798541841835, 7, 0, '2026-12-29 10:57:21.617+00', '2026-12-29 10:57:21.848+00');
INSERT INTO deephost.threads VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a subagent"}', NULL, NULL, false, false, NULL, 'interrupted', '71ac6623-f0d0-4bb2-97df-028d537b18be', NULL, NULL, NULL, NULL, NULL, 12, 1798541840376, 15, 0, '2026-12-29 10:57:20.249+00', '2026-12-29 10:57:20.385+00');
INSERT INTO deephost.threads VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'c16be733-1775-49c8-b0a9-89ed34f4ec24', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "At a client tool"}', NULL, NULL, false, false, NULL, 'interrupted', '50012032-51a6-47bf-9dce-1c6d6b37be23', NULL, NULL, NULL, NULL, NULL, 3, 1798541840834, 6, 0, '2026-12-29 10:57:20.718+00', '2026-12-29 10:57:20.845+00');
INSERT INTO deephost.threads VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a plan"}', NULL, NULL, false, false, NULL, 'interrupted', '0fee6cd3-ed23-4377-9ba8-98d60b187d53', NULL, NULL, NULL, NULL, NULL, 22, 1798541840577, 23, 0, '2026-12-29 10:57:20.399+00', '2026-12-29 10:57:20.585+00');
INSERT INTO deephost.threads VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', 'e8637262-f679-4ceb-9df2-62c4586ac8de', 'fc94974e-15d8-4b0b-9c37-100bbc919e08', NULL, 1, NULL, NULL, 2, 1798541841785, 6, 0, '2026-12-29 10:57:21.622+00', '2026-12-29 10:57:21.929+00');
INSERT INTO deephost.threads VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '3b425723-29dd-4b1b-a86c-b219a7eea7c9', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, '2026-12-29 10:57:21.627+00', '2026-12-29 10:57:21.627+00');
INSERT INTO deephost.token_revocations VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '\xd6b4e4ae98c67147ac52e46069ba749d328cd8068383fbc1f4f1c3fc1dd92a08', 'da15ede4-2c56-4642-97e3-0a07e262f6fc', '2026-12-29 10:57:21.135+00');
INSERT INTO deephost.tool_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', 'fdd550df-df99-4ca2-9aba-ebc4943d95d9', 'aeb68e87-9ef6-5729-ad8d-b88591341491', '', 'main', '{"tool_call_id":"call_5b144b0ec3f9","name":"task","subagent":{"ns":"tools:aeb68e87-9ef6-5729-ad8d-b88591341491","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', '21da7b59-62d5-5a36-b283-eb56e30623b8', '', 'main', '{"tool_call_id":"call_18de7cee5a93","name":"task","task_id":"pay","subagent":{"ns":"tools:c2b07b7a-6715-5264-a664-97d7018c82c2|tools:21da7b59-62d5-5a36-b283-eb56e30623b8","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '85e9bfab-de8e-48df-bf60-1fd880388c80', 'c2b07b7a-6715-5264-a664-97d7018c82c2', '', 'main', '{"tool_call_id":"call_18de7cee5a93","name":"run_plan"}', true);
INSERT INTO deephost.webhook_deliveries VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', '1b4c1643-9437-428d-b8e4-07893d18dc79', 'c6ee7ec9-b406-476e-9cc8-c6db6274d752', 'e318aa65-3f5b-4ce9-a8dd-43a15f22cc75', '{"type":"run.ended","timestamp":"2026-12-29T10:57:21.793Z","data":{"run_id":"f60d8dc6-9f76-49d5-85e8-3b51286b9b11","turn_id":"f60d8dc6-9f76-49d5-85e8-3b51286b9b11","resumed_from":null,"thread_id":"e318aa65-3f5b-4ce9-a8dd-43a15f22cc75","agent":"main","agent_version":1,"status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"after_seq":0,"created_at":"2026-12-29T10:57:21.737Z","updated_at":"2026-12-29T10:57:21.793Z","usage":{"input_tokens":100,"output_tokens":10,"model_calls":1},"interrupts":[]}}');
INSERT INTO deephost.webhooks VALUES ('0a5348a9-4141-461c-bd29-39a9b827c5d1', '50b62303-f694-4815-95ca-386117dc41c2', 'http://127.0.0.1:45211/ended', '{run.ended}', '37c34a55.Zo3pF7058u3gJJpdTaNWScdQuaf76fPXOTAiYpAV5tN345WyhjrOSxMySsWDY--j9sVp9Vm_2niHUwL9hk2Q6ZygUcUhxAGgOyrbCbivhG8', '2026-12-29 10:57:21.151+00');
INSERT INTO deephost.webhooks VALUES ('b1a890b7-4b51-478f-8b42-7f95734060af', 'c6ee7ec9-b406-476e-9cc8-c6db6274d752', 'http://127.0.0.1:45211/asked', '{run.ended}', '37c34a55.UN7sxtTXd-1CxWXW99LLewSxrczm9jPKh0izz5w8vj_kWewR4E7lECfehsPmb3CDxCGpBdG_PH-7fN6ZGrYfc5-CafdZdj3nvoXq3ZzZ92s', '2026-12-29 10:57:21.632+00');
INSERT INTO deephost_queue.job_common VALUES ('1b4c1643-9437-428d-b8e4-07893d18dc79', 'deliveries', 0, '{"tenant_id": "b1a890b7-4b51-478f-8b42-7f95734060af"}', 'retry', 1000000, 0, 1, true, 3600, 18, 604800, NULL, NULL, 'b1a890b7-4b51-478f-8b42-7f95734060af', NULL, '2026-12-29 10:57:23.49117+00', '2026-12-29 10:57:21.790617+00', '2026-12-29 10:57:21.803894+00', NULL, '2036-12-26 10:57:23.49117+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('5a47834a-8230-42d4-a720-5a39431dfc49', 'runs', 0, '{"tenant_id": "b1a890b7-4b51-478f-8b42-7f95734060af", "thread_id": "10550a85-8c73-43bc-b79d-9a7a646b965c"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, 'b1a890b7-4b51-478f-8b42-7f95734060af', '100', '2026-12-29 10:57:21.84195+00', '2026-12-29 10:57:21.84195+00', NULL, NULL, '2036-12-26 10:57:21.84195+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('fc94974e-15d8-4b0b-9c37-100bbc919e08', 'runs', -1, '{"tenant_id": "b1a890b7-4b51-478f-8b42-7f95734060af", "thread_id": "e318aa65-3f5b-4ce9-a8dd-43a15f22cc75"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, 'b1a890b7-4b51-478f-8b42-7f95734060af', '100', '2026-12-29 10:57:21.923353+00', '2026-12-29 10:57:21.923353+00', NULL, NULL, '2036-12-26 10:57:21.923353+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.queue VALUES ('runs', 'standard', 1000000, 0, false, NULL, 86399, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 10, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 10:57:18.727233+00', '2026-12-29 10:57:18.727233+00');
INSERT INTO deephost_queue.queue VALUES ('deliveries', 'standard', 1000000, 1, true, 3600, 18, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-29 10:57:18.729631+00', '2026-12-29 10:57:18.729631+00');
INSERT INTO deephost_queue.version VALUES (48, NULL, '2026-12-29 10:57:18.717639+00', '2026-12-29 10:57:18.713284+00', NULL, NULL);
SELECT pg_catalog.setval('deephost.migrations_id_seq', 13, true);
ALTER TABLE ONLY deephost.agent_versions
    ADD CONSTRAINT agent_versions_pkey PRIMARY KEY (tenant_id, name, version);
ALTER TABLE ONLY deephost.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (tenant_id, name);
ALTER TABLE ONLY deephost.api_keys
    ADD CONSTRAINT api_keys_key_digest_key UNIQUE (key_digest);
ALTER TABLE ONLY deephost.api_keys
    ADD CONSTRAINT api_keys_pkey PRIMARY KEY (tenant_id, key_id);
ALTER TABLE ONLY deephost.assistant_versions
    ADD CONSTRAINT assistant_versions_pkey PRIMARY KEY (tenant_id, assistant_id, version);
ALTER TABLE ONLY deephost.assistants
    ADD CONSTRAINT assistants_pkey PRIMARY KEY (tenant_id, assistant_id);
ALTER TABLE ONLY deephost.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_pkey PRIMARY KEY (tenant_id, thread_id, checkpoint_ns, channel, version);
ALTER TABLE ONLY deephost.checkpoint_messages
    ADD CONSTRAINT checkpoint_messages_pkey PRIMARY KEY (tenant_id, thread_id, digest);
ALTER TABLE ONLY deephost.checkpoint_positions
    ADD CONSTRAINT checkpoint_positions_pkey PRIMARY KEY (tenant_id, thread_id, checkpoint_ns, "position");
ALTER TABLE ONLY deephost.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (tenant_id, thread_id, checkpoint_ns, checkpoint_id, task_id, idx);
ALTER TABLE ONLY deephost.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (tenant_id, thread_id, checkpoint_ns, checkpoint_id);
ALTER TABLE ONLY deephost.crons
    ADD CONSTRAINT crons_pkey PRIMARY KEY (tenant_id, cron_id);
ALTER TABLE ONLY deephost.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (tenant_id, thread_id, seq);
ALTER TABLE ONLY deephost.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (tenant_id, scope, owner, path);
ALTER TABLE ONLY deephost.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (tenant_id, request_digest);
ALTER TABLE ONLY deephost.interrupts
    ADD CONSTRAINT interrupts_pkey PRIMARY KEY (tenant_id, thread_id, interrupt_id);
ALTER TABLE ONLY deephost.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY deephost.model_calls
    ADD CONSTRAINT model_calls_pkey PRIMARY KEY (tenant_id, call_id);
ALTER TABLE ONLY deephost.monthly_tokens
    ADD CONSTRAINT monthly_tokens_pkey PRIMARY KEY (tenant_id, user_id, month, shard);
ALTER TABLE ONLY deephost.plan_tasks
    ADD CONSTRAINT plan_tasks_pkey PRIMARY KEY (tenant_id, thread_id, turn_id, task_id);
ALTER TABLE ONLY deephost.remote_sandboxes
    ADD CONSTRAINT remote_sandboxes_pkey PRIMARY KEY (tenant_id, thread_id);
ALTER TABLE ONLY deephost.request_windows
    ADD CONSTRAINT request_windows_pkey PRIMARY KEY (tenant_id, user_digest);
ALTER TABLE ONLY deephost.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (tenant_id, thread_id, run_id);
ALTER TABLE ONLY deephost.sandbox_stops
    ADD CONSTRAINT sandbox_stops_pkey PRIMARY KEY (stop_id);
ALTER TABLE ONLY deephost.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (tenant_id, name);
ALTER TABLE ONLY deephost.shared_calls
    ADD CONSTRAINT shared_calls_pkey PRIMARY KEY (tenant_id, thread_id, turn_id);
ALTER TABLE ONLY deephost.storage_totals
    ADD CONSTRAINT storage_totals_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY deephost.store_items
    ADD CONSTRAINT store_items_pkey PRIMARY KEY (tenant_id, path, key);
ALTER TABLE ONLY deephost.tenants
    ADD CONSTRAINT tenants_pkey PRIMARY KEY (tenant_id);
ALTER TABLE ONLY deephost.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (tenant_id, thread_id);
ALTER TABLE ONLY deephost.token_revocations
    ADD CONSTRAINT token_revocations_pkey PRIMARY KEY (tenant_id, user_digest);
ALTER TABLE ONLY deephost.tool_calls
    ADD CONSTRAINT tool_calls_pkey PRIMARY KEY (tenant_id, thread_id, task);
ALTER TABLE ONLY deephost.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_pkey PRIMARY KEY (tenant_id, delivery_id);
ALTER TABLE ONLY deephost.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (tenant_id, webhook_id);
ALTER TABLE ONLY deephost_queue.bam
    ADD CONSTRAINT bam_pkey PRIMARY KEY (id);
ALTER TABLE ONLY deephost_queue.instance
    ADD CONSTRAINT instance_pkey PRIMARY KEY (id);
ALTER TABLE ONLY deephost_queue.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY deephost_queue.job_common
    ADD CONSTRAINT job_common_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY deephost_queue.job_dependency
    ADD CONSTRAINT job_dependency_pkey PRIMARY KEY (child_name, child_id, parent_name, parent_id);
ALTER TABLE ONLY deephost_queue.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY deephost_queue.queue_stats
    ADD CONSTRAINT queue_stats_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY deephost_queue.queue_stats_20261229
    ADD CONSTRAINT queue_stats_20261229_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY deephost_queue.queue_stats_20261230
    ADD CONSTRAINT queue_stats_20261230_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY deephost_queue.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name, key);
ALTER TABLE ONLY deephost_queue.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY deephost_queue.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY deephost_queue.warning
    ADD CONSTRAINT warning_pkey PRIMARY KEY (id);
CREATE INDEX checkpoint_messages_of_subagents ON deephost.checkpoint_messages USING btree (tenant_id, thread_id, turn_id) WHERE (checkpoint_ns > ''::text);
CREATE INDEX checkpoints_by_turn ON deephost.checkpoints USING btree (tenant_id, thread_id, turn_id) WHERE (turn_id IS NOT NULL);
CREATE INDEX crons_by_thread ON deephost.crons USING btree (tenant_id, thread_id) WHERE (thread_id IS NOT NULL);
CREATE INDEX crons_due ON deephost.crons USING btree (next_run_date) WHERE (next_run_date IS NOT NULL);
CREATE INDEX events_by_age ON deephost.events USING btree (tenant_id, at) WHERE ((type = 'run'::text) AND (NOT reply_ends));
CREATE INDEX files_by_depth ON deephost.files USING btree (tenant_id, scope, owner, depth, path) WHERE (depth > 0);
CREATE INDEX files_by_ending ON deephost.files USING btree (tenant_id, scope, owner, reversed_path) WHERE (reversed_path <> ''::text);
CREATE INDEX files_by_thread ON deephost.files USING btree (tenant_id, thread_id) WHERE (thread_id IS NOT NULL);
CREATE INDEX idempotency_keys_by_age ON deephost.idempotency_keys USING btree (created_at);
CREATE INDEX idempotency_keys_by_thread ON deephost.idempotency_keys USING btree (tenant_id, thread_id);
CREATE INDEX interrupts_by_turn ON deephost.interrupts USING btree (tenant_id, thread_id, turn_id);
CREATE INDEX interrupts_expiring ON deephost.interrupts USING btree (expires_at) WHERE ((status = 'open'::text) AND (expires_at IS NOT NULL));
CREATE INDEX interrupts_inbox ON deephost.interrupts USING btree (tenant_id, status, created_at, thread_id, seq);
CREATE INDEX model_calls_by_run ON deephost.model_calls USING btree (tenant_id, thread_id, run_id);
CREATE INDEX model_calls_by_time ON deephost.model_calls USING btree (tenant_id, at);
CREATE INDEX remote_sandboxes_by_expiry ON deephost.remote_sandboxes USING btree (expires_at);
CREATE INDEX runs_by_turn ON deephost.runs USING btree (tenant_id, thread_id, turn_id);
CREATE INDEX runs_in_order ON deephost.runs USING btree (tenant_id, thread_id, after_seq);
CREATE INDEX runs_to_prune ON deephost.runs USING btree (updated_at) WHERE ((NOT pruned) AND (status = ANY (ARRAY['success'::text, 'error'::text, 'cancelled'::text])));
CREATE INDEX runs_to_report ON deephost.runs USING btree (updated_at) WHERE (report_due AND (status = ANY (ARRAY['success'::text, 'error'::text, 'cancelled'::text])));
CREATE INDEX runs_unfinished ON deephost.runs USING btree (tenant_id, thread_id, after_seq) WHERE (status = ANY (ARRAY['pending'::text, 'running'::text]));
CREATE INDEX store_items_by_age ON deephost.store_items USING btree (tenant_id, created_at);
CREATE INDEX store_items_expiring ON deephost.store_items USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX tenants_by_age ON deephost.tenants USING btree (created_at, tenant_id);
CREATE INDEX tenants_by_concurrency ON deephost.tenants USING btree ((((limits ->> 'max_concurrent_runs'::text))::bigint));
CREATE INDEX tenants_by_origin ON deephost.tenants USING gin (allowed_origins);
CREATE INDEX threads_at_rest ON deephost.threads USING btree (tenant_id, updated_at) WHERE ((turn_id IS NULL) AND (parent_thread_id IS NULL));
CREATE INDEX threads_by_age ON deephost.threads USING btree (tenant_id, created_at, thread_id);
CREATE INDEX threads_by_agent ON deephost.threads USING btree (tenant_id, agent, created_at, thread_id);
CREATE INDEX threads_by_parent ON deephost.threads USING btree (tenant_id, parent_thread_id, created_at) WHERE (parent_thread_id IS NOT NULL);
CREATE INDEX threads_by_status ON deephost.threads USING btree (tenant_id, status, created_at, thread_id);
CREATE INDEX threads_by_user ON deephost.threads USING btree (tenant_id, user_id, created_at, thread_id) WHERE (user_id IS NOT NULL);
CREATE INDEX threads_parked ON deephost.threads USING btree (tenant_id, user_id, updated_at) WHERE ((status = 'busy'::text) AND (job_id IS NULL));
CREATE INDEX threads_queued ON deephost.threads USING btree (tenant_id, job_round) WHERE (job_round IS NOT NULL);
CREATE INDEX threads_with_ttl ON deephost.threads USING btree (updated_at) WHERE (ttl_minutes IS NOT NULL);
CREATE INDEX token_revocations_by_age ON deephost.token_revocations USING btree (tenant_id, revoked_at);
CREATE INDEX webhook_deliveries_by_thread ON deephost.webhook_deliveries USING btree (tenant_id, thread_id);
CREATE INDEX webhook_deliveries_by_webhook ON deephost.webhook_deliveries USING btree (tenant_id, webhook_id);
CREATE UNIQUE INDEX job_common_i1 ON deephost_queue.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::deephost_queue.job_state) AND (policy = 'short'::text));
CREATE INDEX job_common_i10 ON deephost_queue.job_common USING btree (name, singleton_key, state DESC, created_on, id) INCLUDE (start_after) WHERE ((state < 'active'::deephost_queue.job_state) AND (NOT blocked) AND (policy = 'key_strict_fifo'::text));
CREATE INDEX job_common_i11 ON deephost_queue.job_common USING btree (name, priority DESC, created_on, start_after) WHERE ((state < 'active'::deephost_queue.job_state) AND (NOT blocked));
CREATE INDEX job_common_i12 ON deephost_queue.job_common USING btree (source_root_id) WHERE (source_root_id IS NOT NULL);
CREATE UNIQUE INDEX job_common_i13 ON deephost_queue.job_common USING btree (name, singleton_key) WHERE ((state = 'created'::deephost_queue.job_state) AND upsert_by_key);
CREATE INDEX job_common_i14 ON deephost_queue.job_common USING btree (name, state, blocked, start_after) WHERE (state = ANY (ARRAY['created'::deephost_queue.job_state, 'retry'::deephost_queue.job_state, 'active'::deephost_queue.job_state, 'failed'::deephost_queue.job_state]));
CREATE INDEX job_common_i15 ON deephost_queue.job_common USING btree (name, created_on);
CREATE INDEX job_common_i16 ON deephost_queue.job_common USING btree (name, completed_on) WHERE (completed_on IS NOT NULL);
CREATE INDEX job_common_i17 ON deephost_queue.job_common USING btree (name, singleton_key, created_on) WHERE ((state < 'active'::deephost_queue.job_state) AND (singleton_key IS NOT NULL));
CREATE UNIQUE INDEX job_common_i2 ON deephost_queue.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::deephost_queue.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX job_common_i3 ON deephost_queue.job_common USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::deephost_queue.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX job_common_i4 ON deephost_queue.job_common USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::deephost_queue.job_state) AND (singleton_on IS NOT NULL));
CREATE UNIQUE INDEX job_common_i6 ON deephost_queue.job_common USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::deephost_queue.job_state) AND (policy = 'exclusive'::text));
CREATE INDEX job_common_i7 ON deephost_queue.job_common USING btree (name, group_id) WHERE ((state = 'active'::deephost_queue.job_state) AND (group_id IS NOT NULL));
CREATE UNIQUE INDEX job_common_i8 ON deephost_queue.job_common USING btree (name, singleton_key) WHERE ((state = ANY (ARRAY['active'::deephost_queue.job_state, 'retry'::deephost_queue.job_state, 'failed'::deephost_queue.job_state])) AND (policy = 'key_strict_fifo'::text));
CREATE INDEX job_common_i9 ON deephost_queue.job_common USING btree (name, id) WHERE (blocking AND (state = 'completed'::deephost_queue.job_state));
CREATE INDEX job_dep_parent_idx ON deephost_queue.job_dependency USING btree (parent_name, parent_id);
CREATE INDEX queue_stats_i1 ON ONLY deephost_queue.queue_stats USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX queue_stats_20261229_name_captured_on_deferred_count_queued_idx ON deephost_queue.queue_stats_20261229 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX queue_stats_20261230_name_captured_on_deferred_count_queued_idx ON deephost_queue.queue_stats_20261230 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX warning_i1 ON deephost_queue.warning USING btree (created_on DESC);
ALTER INDEX deephost_queue.job_pkey ATTACH PARTITION deephost_queue.job_common_pkey;
ALTER INDEX deephost_queue.queue_stats_i1 ATTACH PARTITION deephost_queue.queue_stats_20261229_name_captured_on_deferred_count_queued_idx;
ALTER INDEX deephost_queue.queue_stats_pkey ATTACH PARTITION deephost_queue.queue_stats_20261229_pkey;
ALTER INDEX deephost_queue.queue_stats_i1 ATTACH PARTITION deephost_queue.queue_stats_20261230_name_captured_on_deferred_count_queued_idx;
ALTER INDEX deephost_queue.queue_stats_pkey ATTACH PARTITION deephost_queue.queue_stats_20261230_pkey;
CREATE TRIGGER count_deletes AFTER DELETE ON deephost.files REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION deephost.count_storage();
CREATE TRIGGER count_deletes AFTER DELETE ON deephost.store_items REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION deephost.count_storage();
CREATE TRIGGER count_inserts AFTER INSERT ON deephost.files REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION deephost.count_storage();
CREATE TRIGGER count_inserts AFTER INSERT ON deephost.store_items REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION deephost.count_storage();
CREATE TRIGGER count_updates AFTER UPDATE ON deephost.files REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION deephost.count_storage();
CREATE TRIGGER count_updates AFTER UPDATE ON deephost.store_items REFERENCING OLD TABLE AS removed NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION deephost.count_storage();
CREATE TRIGGER stop_sandbox AFTER DELETE ON deephost.remote_sandboxes FOR EACH ROW WHEN ((old.sealed_secret IS NOT NULL)) EXECUTE FUNCTION deephost.queue_sandbox_stop();
ALTER TABLE ONLY deephost.agent_versions
    ADD CONSTRAINT agent_versions_tenant_id_name_fkey FOREIGN KEY (tenant_id, name) REFERENCES deephost.agents(tenant_id, name) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.agents
    ADD CONSTRAINT agents_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.api_keys
    ADD CONSTRAINT api_keys_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.assistant_versions
    ADD CONSTRAINT assistant_versions_tenant_id_assistant_id_fkey FOREIGN KEY (tenant_id, assistant_id) REFERENCES deephost.assistants(tenant_id, assistant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.assistants
    ADD CONSTRAINT assistants_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.checkpoint_messages
    ADD CONSTRAINT checkpoint_messages_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.checkpoint_positions
    ADD CONSTRAINT checkpoint_positions_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.checkpoints
    ADD CONSTRAINT checkpoints_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.crons
    ADD CONSTRAINT crons_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.crons
    ADD CONSTRAINT crons_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.events
    ADD CONSTRAINT events_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.files
    ADD CONSTRAINT files_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.files
    ADD CONSTRAINT files_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.idempotency_keys
    ADD CONSTRAINT idempotency_keys_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.interrupts
    ADD CONSTRAINT interrupts_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.model_calls
    ADD CONSTRAINT model_calls_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.model_calls
    ADD CONSTRAINT model_calls_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE SET NULL (thread_id);
ALTER TABLE ONLY deephost.model_calls
    ADD CONSTRAINT model_calls_tenant_id_thread_id_run_id_fkey FOREIGN KEY (tenant_id, thread_id, run_id) REFERENCES deephost.runs(tenant_id, thread_id, run_id) ON DELETE SET NULL (thread_id, run_id);
ALTER TABLE ONLY deephost.monthly_tokens
    ADD CONSTRAINT monthly_tokens_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.plan_tasks
    ADD CONSTRAINT plan_tasks_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.remote_sandboxes
    ADD CONSTRAINT remote_sandboxes_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.request_windows
    ADD CONSTRAINT request_windows_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.runs
    ADD CONSTRAINT runs_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.secrets
    ADD CONSTRAINT secrets_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.shared_calls
    ADD CONSTRAINT shared_calls_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.storage_totals
    ADD CONSTRAINT storage_totals_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.store_items
    ADD CONSTRAINT store_items_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.threads
    ADD CONSTRAINT threads_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.threads
    ADD CONSTRAINT threads_tenant_id_parent_thread_id_fkey FOREIGN KEY (tenant_id, parent_thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY deephost.token_revocations
    ADD CONSTRAINT token_revocations_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.tool_calls
    ADD CONSTRAINT tool_calls_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_tenant_id_thread_id_fkey FOREIGN KEY (tenant_id, thread_id) REFERENCES deephost.threads(tenant_id, thread_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.webhook_deliveries
    ADD CONSTRAINT webhook_deliveries_tenant_id_webhook_id_fkey FOREIGN KEY (tenant_id, webhook_id) REFERENCES deephost.webhooks(tenant_id, webhook_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost.webhooks
    ADD CONSTRAINT webhooks_tenant_id_fkey FOREIGN KEY (tenant_id) REFERENCES deephost.tenants(tenant_id) ON DELETE CASCADE;
ALTER TABLE ONLY deephost_queue.job_common
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES deephost_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY deephost_queue.job_common
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES deephost_queue.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY deephost_queue.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES deephost_queue.queue(name);
ALTER TABLE ONLY deephost_queue.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES deephost_queue.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY deephost_queue.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES deephost_queue.queue(name) ON DELETE CASCADE;
ALTER TABLE deephost.agent_versions ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.agents ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.api_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.assistant_versions ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.assistants ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.checkpoint_blobs ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.checkpoint_messages ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.checkpoint_positions ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.checkpoint_writes ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.checkpoints ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.crons ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.events ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.files ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.idempotency_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.interrupts ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.model_calls ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.monthly_tokens ENABLE ROW LEVEL SECURITY;
CREATE POLICY owner_rows ON deephost.agent_versions TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.agents TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.api_keys TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.assistant_versions TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.assistants TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.checkpoint_blobs TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.checkpoint_messages TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.checkpoint_positions TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.checkpoint_writes TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.checkpoints TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.crons TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.events TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.files TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.idempotency_keys TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.interrupts TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.model_calls TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.monthly_tokens TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.plan_tasks TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.remote_sandboxes TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.request_windows TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.runs TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.secrets TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.shared_calls TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.storage_totals TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.store_items TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.tenants TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.threads TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.token_revocations TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.tool_calls TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.webhook_deliveries TO CURRENT_USER USING (true);
CREATE POLICY owner_rows ON deephost.webhooks TO CURRENT_USER USING (true);
ALTER TABLE deephost.plan_tasks ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.remote_sandboxes ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.request_windows ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.runs ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.secrets ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.shared_calls ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.storage_totals ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.store_items ENABLE ROW LEVEL SECURITY;
CREATE POLICY tenant_rows ON deephost.agent_versions TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.agents TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.api_keys TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.assistant_versions TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.assistants TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.checkpoint_blobs TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.checkpoint_messages TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.checkpoint_positions TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.checkpoint_writes TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.checkpoints TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.crons TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.events TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.files TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.idempotency_keys TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.interrupts TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.model_calls TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.monthly_tokens TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.plan_tasks TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.remote_sandboxes TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.request_windows TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.runs TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.secrets TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.shared_calls TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.storage_totals TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.store_items TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.tenants TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.threads TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.token_revocations TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.tool_calls TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.webhook_deliveries TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
CREATE POLICY tenant_rows ON deephost.webhooks TO deephost_tenant, deephost_user USING ((tenant_id = deephost.current_tenant()));
ALTER TABLE deephost.tenants ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.threads ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.token_revocations ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.tool_calls ENABLE ROW LEVEL SECURITY;
CREATE POLICY user_rows ON deephost.checkpoint_blobs AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = checkpoint_blobs.tenant_id) AND (t.thread_id = checkpoint_blobs.thread_id))));
CREATE POLICY user_rows ON deephost.checkpoint_messages AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = checkpoint_messages.tenant_id) AND (t.thread_id = checkpoint_messages.thread_id))));
CREATE POLICY user_rows ON deephost.checkpoint_positions AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = checkpoint_positions.tenant_id) AND (t.thread_id = checkpoint_positions.thread_id))));
CREATE POLICY user_rows ON deephost.checkpoint_writes AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = checkpoint_writes.tenant_id) AND (t.thread_id = checkpoint_writes.thread_id))));
CREATE POLICY user_rows ON deephost.checkpoints AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = checkpoints.tenant_id) AND (t.thread_id = checkpoints.thread_id))));
CREATE POLICY user_rows ON deephost.events AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = events.tenant_id) AND (t.thread_id = events.thread_id))));
CREATE POLICY user_rows ON deephost.files AS RESTRICTIVE TO deephost_user USING (
CASE scope
    WHEN 'thread'::text THEN ( SELECT true
       FROM deephost.threads t
      WHERE ((t.tenant_id = files.tenant_id) AND (t.thread_id = files.thread_id)))
    WHEN 'user'::text THEN (owner = deephost.current_end_user())
    ELSE true
END);
CREATE POLICY user_rows ON deephost.idempotency_keys AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = idempotency_keys.tenant_id) AND (t.thread_id = idempotency_keys.thread_id))));
CREATE POLICY user_rows ON deephost.interrupts AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = interrupts.tenant_id) AND (t.thread_id = interrupts.thread_id))));
CREATE POLICY user_rows ON deephost.model_calls AS RESTRICTIVE TO deephost_user USING ((user_id = deephost.current_end_user()));
CREATE POLICY user_rows ON deephost.monthly_tokens AS RESTRICTIVE TO deephost_user USING ((user_id = deephost.current_end_user()));
CREATE POLICY user_rows ON deephost.plan_tasks AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = plan_tasks.tenant_id) AND (t.thread_id = plan_tasks.thread_id))));
CREATE POLICY user_rows ON deephost.remote_sandboxes AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = remote_sandboxes.tenant_id) AND (t.thread_id = remote_sandboxes.thread_id))));
CREATE POLICY user_rows ON deephost.runs AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = runs.tenant_id) AND (t.thread_id = runs.thread_id))));
CREATE POLICY user_rows ON deephost.shared_calls AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = shared_calls.tenant_id) AND (t.thread_id = shared_calls.thread_id))));
CREATE POLICY user_rows ON deephost.threads AS RESTRICTIVE TO deephost_user USING ((user_id = deephost.current_end_user()));
CREATE POLICY user_rows ON deephost.tool_calls AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = tool_calls.tenant_id) AND (t.thread_id = tool_calls.thread_id))));
CREATE POLICY user_rows ON deephost.webhook_deliveries AS RESTRICTIVE TO deephost_user USING (( SELECT true
   FROM deephost.threads t
  WHERE ((t.tenant_id = webhook_deliveries.tenant_id) AND (t.thread_id = webhook_deliveries.thread_id))));
ALTER TABLE deephost.webhook_deliveries ENABLE ROW LEVEL SECURITY;
ALTER TABLE deephost.webhooks ENABLE ROW LEVEL SECURITY;
GRANT USAGE ON SCHEMA deephost TO deephost_tenant;
GRANT USAGE ON SCHEMA deephost TO deephost_user;
REVOKE ALL ON FUNCTION deephost.count_storage() FROM PUBLIC;
REVOKE ALL ON FUNCTION deephost.queue_sandbox_stop() FROM PUBLIC;
GRANT SELECT,INSERT,DELETE ON TABLE deephost.agent_versions TO deephost_tenant;
GRANT SELECT ON TABLE deephost.agent_versions TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.agents TO deephost_tenant;
GRANT SELECT ON TABLE deephost.agents TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.api_keys TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.assistant_versions TO deephost_tenant;
GRANT SELECT ON TABLE deephost.assistant_versions TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.assistants TO deephost_tenant;
GRANT SELECT ON TABLE deephost.assistants TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoint_blobs TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoint_blobs TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoint_messages TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoint_messages TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoint_positions TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoint_positions TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoint_writes TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoint_writes TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoints TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.checkpoints TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.crons TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.events TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.events TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.files TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.files TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.idempotency_keys TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.idempotency_keys TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.interrupts TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.interrupts TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.model_calls TO deephost_tenant;
GRANT SELECT,INSERT ON TABLE deephost.model_calls TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.monthly_tokens TO deephost_tenant;
GRANT SELECT,INSERT,UPDATE ON TABLE deephost.monthly_tokens TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.plan_tasks TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.plan_tasks TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.remote_sandboxes TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.remote_sandboxes TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.request_windows TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.runs TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.runs TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.secrets TO deephost_tenant;
GRANT SELECT ON TABLE deephost.secrets TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.shared_calls TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.shared_calls TO deephost_user;
GRANT SELECT ON TABLE deephost.storage_totals TO deephost_tenant;
GRANT SELECT ON TABLE deephost.storage_totals TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.store_items TO deephost_tenant;
GRANT SELECT ON TABLE deephost.tenants TO deephost_tenant;
GRANT SELECT ON TABLE deephost.tenants TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.threads TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.threads TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.token_revocations TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.tool_calls TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.tool_calls TO deephost_user;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.webhook_deliveries TO deephost_tenant;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE deephost.webhooks TO deephost_tenant;
