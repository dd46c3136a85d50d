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
  if tg_op <> 'INSERT' then
    update storage_totals totals set bytes = totals.bytes - freed.bytes
    from (select tenant_id, sum(size) as bytes from removed group by tenant_id) freed
    where totals.tenant_id = freed.tenant_id;
  end if;
  if tg_op <> 'DELETE' then
    insert into storage_totals as totals select tenant_id, sum(size) from added group by tenant_id
    on conflict (tenant_id) do update set bytes = totals.bytes + excluded.bytes;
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
CREATE TABLE deephost_queue.queue_stats_20261226 (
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
CREATE TABLE deephost_queue.queue_stats_20261227 (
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
ALTER TABLE ONLY deephost_queue.queue_stats ATTACH PARTITION deephost_queue.queue_stats_20261226 FOR VALUES FROM ('2026-12-26 00:00:00+00') TO ('2026-12-27 00:00:00+00');
ALTER TABLE ONLY deephost_queue.queue_stats ATTACH PARTITION deephost_queue.queue_stats_20261227 FOR VALUES FROM ('2026-12-27 00:00:00+00') TO ('2026-12-28 00:00:00+00');
ALTER TABLE ONLY deephost.migrations ALTER COLUMN id SET DEFAULT nextval('deephost.migrations_id_seq'::regclass);
INSERT INTO deephost.agent_versions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:37029/v1","api_key":"${secret.MODEL_KEY}"}}', 118, '2026-12-26 08:52:04.635+00');
INSERT INTO deephost.agent_versions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'main', 2, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:37029/v1","api_key":"${secret.MODEL_KEY}"},"system_prompt":"Help the shop''s customers.","tools":[{"name":"lookup","description":"The shop''s lookup tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:37233/tool/lookup"}},{"name":"refund","description":"The shop''s refund tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:37233/tool/refund","headers":{"authorization":"Bearer ${secret.SHOP_TOKEN}","x-customer":"${context.customer}"}}},{"name":"pick_day","description":"Asks for a day.","client":true}],"interrupt_on":{"refund":true},"subagents":[{"name":"clerk","description":"Does the work of a clerk.","system_prompt":"Act as a clerk.","tools":["lookup","refund"]},{"name":"courier","description":"Does the work of a courier.","system_prompt":"Act as a courier.","tools":["lookup","refund"],"mode":"async"}],"planning":{"critic":false}}', 1034, '2026-12-26 08:52:04.915+00');
INSERT INTO deephost.agent_versions VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:37029/v1","api_key":"${secret.MODEL_KEY}"},"tools":[{"name":"pack","description":"The shop''s pack tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:37233/tool/pack"}}]}', 305, '2026-12-26 08:52:09.107+00');
INSERT INTO deephost.agents VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'main', 2);
INSERT INTO deephost.agents VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', 'main', 1);
INSERT INTO deephost.api_keys VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'f37959cd-1e40-46c0-b1df-8e8f08fc225d', 'first key', '\x87b630ef2617cd9b31b48491617b41e1d014a5a1b032c7478f7cb6cad8b6d22c', '{read,run,approve,tokens,manage}', '2026-12-26 08:52:04.531+00');
INSERT INTO deephost.api_keys VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '6fe5898d-a0b8-432c-8019-b32a46507ecc', 'test', '\x44d3f5cea67f83b048157e2926fbb94e1d267f17fa7d58e153143137c254d01d', '{read}', '2026-12-26 08:52:08.562+00');
INSERT INTO deephost.api_keys VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '4149c09c-9cf1-489c-9565-eaffecc48b81', 'first key', '\xee0382fcec4c04b7ed93c43d26701cdc6fede32498839d1e24afc68b6df94e05', '{read,run,approve,tokens,manage}', '2026-12-26 08:52:09.079+00');
INSERT INTO deephost.assistant_versions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'b5282f3e-c5f5-417d-a06d-de6a879cdc5c', 1, 'main', 'main', NULL, '{"kind": "preset"}', '37c34a55.qqhy8aaCSL3qqLk6Y3lyinE4rzfYBATou3gWz0NshZ4rNuHa_VwcHyGvGlKCXf1r8sH81bnDG9YW8w', '2026-12-26 08:52:08.466+00');
INSERT INTO deephost.assistant_versions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'b5282f3e-c5f5-417d-a06d-de6a879cdc5c', 2, 'main', 'Second version', NULL, '{"kind": "preset"}', '37c34a55.NNoSmbsJ45Icgo2UvPRmY4wuy7BRtasUdOhYogBICyEg25hDdb0oleMUklpFnHbwngOiLhvKAXywbw', '2026-12-26 08:52:08.479+00');
INSERT INTO deephost.assistants VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'b5282f3e-c5f5-417d-a06d-de6a879cdc5c', 2, '2026-12-26 08:52:08.466+00', '2026-12-26 08:52:08.479+00');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', '__start__', '1.2524871934130442', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2256774f31734f6a6a4f7970303259305671677667466b227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'messages', '2.086390005652757', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'branch:to:model_request', '2.086390005652757', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'todos', '4.659668402228437', 'json', '\x5b7b22636f6e74656e74223a2246696e6420746865206c616d70222c22737461747573223a22636f6d706c65746564227d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'messages', '6.575779185604546', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c375d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'branch:to:model_request', '6.575779185604546', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', '__pregel_tasks', '6.575779185604546', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'messages', '7.479592357144409', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c385d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', '__start__', '8.520919009374937', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2275396c677173545f745a79537a5569784749304a6332227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', 'messages', '9.61654608058219', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c395d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', 'branch:to:model_request', '9.61654608058219', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', 'messages', '10.132414393612263', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c31305d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '__start__', '1.1210048134185568', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224c734a35647470544852354665597a50767032624979227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', 'messages', '2.5244556336499926', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', 'branch:to:model_request', '2.5244556336499926', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', 'messages', '3.0101171750969664', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '__pregel_tasks', '3.0101171750969664', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224e2d4b784179596f3947682d476d6d4a36634e48476b222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '__start__', '1.6638773882960667', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2248564e2d6473314e61632d7071735f54477a57665f5a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'messages', '2.944270057078366', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'branch:to:model_request', '2.944270057078366', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'messages', '3.464333774945659', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '__pregel_tasks', '3.464333774945659', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22506b5a7061556278354d4e4877354967445a78395f46222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'messages', '4.757943298368555', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'branch:to:model_request', '4.757943298368555', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '__pregel_tasks', '4.757943298368555', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'messages', '5.02838200062405', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '__pregel_tasks', '5.02838200062405', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2265394339515351474a4c34465a65743038466b463976222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '__start__', '1.436556678247181', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a226c5968494a4562566477377136726c49753335664953227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', 'messages', '2.979691215927404', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', 'branch:to:model_request', '2.979691215927404', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', 'messages', '3.924033865170639', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '__pregel_tasks', '3.924033865170639', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22494e422d79706373742d336b666d3257484b53505076222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', '__start__', '1.8330687210691992', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224162362d595a7550456e624d4a4c33365f5a7431454a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 'messages', '2.9670941598558405', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 'branch:to:model_request', '2.9670941598558405', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 'messages', '3.949532463905781', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '__start__', '1.8408988414699186', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224a764173622d54425652482d45447a51506445443645227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'messages', '2.5815367328726726', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'branch:to:model_request', '2.5815367328726726', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'messages', '3.3458231568950185', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '__pregel_tasks', '3.3458231568950185', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224b5262305f4a4b756a4e4a6b6b69514f4a7244545345222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'messages', '4.8657555207427485', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'branch:to:model_request', '4.8657555207427485', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '__pregel_tasks', '4.8657555207427485', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'messages', '5.3805197148659625', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '__pregel_tasks', '5.3805197148659625', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2261425a3867694544513943544f7a426b4b495a566355222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'messages', '4.545280455246908', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'branch:to:model_request', '4.545280455246908', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '__pregel_tasks', '4.545280455246908', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'messages', '5.474959391879258', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '__start__', '1.3764024935637276', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a227676456c4e5f6734457a355a54367a53346a76684757227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 'messages', '2.8139688627452264', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 'branch:to:model_request', '2.8139688627452264', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 'messages', '3.735946384949353', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '__pregel_tasks', '3.735946384949353', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22796231384754365032354f4f6c6b4772504357365771222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', '__start__', '1.9443394666805962', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22426e5f6665434f666e357852584c4b486e67726f4131227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', 'messages', '2.0000956419983296', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', 'branch:to:model_request', '2.0000956419983296', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', 'messages', '3.3363906611332146', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 'messages', '4.198554556259381', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 'branch:to:model_request', '4.198554556259381', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '__pregel_tasks', '4.198554556259381', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '__start__', '1.2774287628953565', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224e506170534739686848547a34546c65575539444331227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'messages', '2.918367481539672', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'branch:to:model_request', '2.918367481539672', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'messages', '3.872745706572913', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '__pregel_tasks', '3.872745706572913', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22524a636b373362564a59517668357759365f5a5f4274222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '__start__', '1.038812323045108', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224653525261503479616c7075647137385f6d6f77506f227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'messages', '2.1238898773728696', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'branch:to:model_request', '2.1238898773728696', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'messages', '3.3731390004768502', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '__pregel_tasks', '3.3731390004768502', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2267357079437477354d74596d737939657237386c556d222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'messages', '4.415272577747939', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'branch:to:model_request', '4.415272577747939', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '__pregel_tasks', '4.415272577747939', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'messages', '5.755533271962772', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '__pregel_tasks', '5.755533271962772', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224761585a67574c38433237765134796e473478305758222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '__start__', '1.2118467313627401', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2264636947465f3342586e6a4d695573756d4a51415876227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', 'messages', '2.6225694903150423', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', 'branch:to:model_request', '2.6225694903150423', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', 'messages', '3.0556443737834993', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '__pregel_tasks', '3.0556443737834993', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22485f2d3865306f73377851636e6c3577576852367a31222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'VwO1sOjjOyp02Y0VqgvgFk', '{"type":"human","id":"03f6e4e0-0c3a-4bf8-a200-559497e33497","content":"[script 5]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'JYh6AF7W_zCgAUMxE_KZEA', '{"type":"ai","id":"96ae7e31-825e-4940-b67b-b345d0cca7b6","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_bf5d1a40e037","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"type":"tool_call","id":"call_1cf90e66a4ae","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"type":"tool_call","id":"call_a9cbb9b2a1ec","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 629);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'EsYje6S6xwSoifZnoEDJdp', '{"type":"tool","id":"d0560790-f38c-4571-9b80-579ea01089d7","name":"write_todos","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_bf5d1a40e037"}', 207);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', '7Ir6WEdo0s9yWY3hB-nx8D', '{"type":"tool","id":"9b31482d-94a4-4c85-910f-1481f2bba68a","name":"lookup","content":"lookup succeeded","tool_call_id":"call_a9cbb9b2a1ec","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'NZvK0aDLPXJdMt4vS70j52', '{"type":"tool","id":"fc6a8e08-433a-4278-8565-3552a08a099f","name":"write_file","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_1cf90e66a4ae","status":"success"}', 178);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'NpNdPCSQjMM4TK-Pz_n3f5', '{"type":"ai","id":"efc855f0-931b-4e87-8872-2c894a31f7e1","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_6031d6c9b802","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'huD2e6Bh0Ambyy_lv3xLjf', '{"type":"tool","id":"f7d8c318-c28e-474b-b07e-05c0d0d8a14e","name":"task","content":"It is in stock.","tool_call_id":"call_6031d6c9b802"}', 136);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 'Haw1Xb1ekvzxhJPXH9wEoT', '{"type":"ai","id":"fc25b1cd-01e0-4bdd-8212-6c8175ef8a25","name":"model","content":"We have the lamp.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 265);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', 'u9lgqsT_tZySzUixGI0Jc2', '{"type":"human","id":"6e52727e-56f2-4e96-a76f-ee49329243ef","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', 121);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', 'r8mYJCvK8fE7eGlMtRUmuE', '{"type":"ai","id":"9be2213c-d170-47f1-8a9a-8f0c784109e9","name":"model","content":"You are welcome.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 264);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', 'LsJ5dtpTHR5FeYzPvp2bIy', '{"type":"human","id":"18147340-3460-4ee1-bea4-3af611dabb74","content":"[script 8]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', 'N-KxAyYo9Gh-GmmJ6cNHGk', '{"type":"ai","id":"de2b9445-687c-478d-86df-90a1e45b48a0","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_7f0e2cedd15e","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'HVN-ds1Nac-pqs_TGzWf_Z', '{"type":"human","content":"[script 7]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'WpRbDyrL_NzOxBaFdFmPpZ', '{"type":"human","id":"79f803a1-4e30-46af-9543-cb8f7c5b06ea","content":"[script 7]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'PkZpaUbx5MNHw5IgDZx9_F', '{"type":"ai","id":"c8378f06-8f4e-411a-9549-98c6f86a6cbf","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_43646565a7fa","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '7zIXT80ucbJF0W8OGIQYCE', '{"type":"tool","id":"7629c21b-1717-4279-b553-c8e2b4877773","name":"lookup","content":"lookup succeeded","tool_call_id":"call_43646565a7fa","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'e9C9QSQGJL4FZet08FkF9v', '{"type":"ai","id":"46f2a893-b521-476f-90b2-845dda93bc3a","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_1858c193ce4b","name":"refund","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', 'lYhIJEbVdw7q6rlIu35fIS', '{"type":"human","id":"2e6c2e9b-1378-475e-b84a-62c57b27fb30","content":"[script 9]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', 'INB-ypcst-3kfm2WHKSPPv', '{"type":"ai","id":"f0ccc6ea-f5d0-4d52-95f0-f7b99225835e","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_038031f85aeb","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 585);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 'Ab6-YZuPEnbMJL36_Zt1EJ', '{"type":"human","content":"[script 1]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'NPapSG9hhHTz4TleWU9DC1', '{"type":"human","id":"7b819dc2-e2eb-4bda-963c-2f88eca2c09d","content":"[script 10]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 'fU3XKMzPHlb_9NFCx5eTOw', '{"type":"human","id":"87d85337-819a-46f8-b02a-37e2d6ff7339","content":"[script 1]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', '0IflCiyY8O11bKQChzVgBw', '{"type":"ai","id":"1c49b173-d358-4ed2-9098-827700fba67f","name":"model","content":"Found.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'JvAsb-TBVRH-EDzQPdED6E', '{"type":"human","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 75);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'LdLh85psMEiEQZVGm-2p-6', '{"type":"human","id":"0fe7016f-d885-476d-a9d1-1c70ff126832","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 119);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'KRb0_JKujNJkkiQOJrDTSE', '{"type":"ai","id":"843a6519-1e07-4ea6-afbb-3159bf56d793","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_ff3c2aaa00d5","name":"lookup","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'ceO2g2w4QpJ7Zs3y5tFhXW', '{"type":"tool","id":"82b09e2e-6f37-436e-ad4b-840249270fc2","name":"lookup","content":"lookup succeeded","tool_call_id":"call_ff3c2aaa00d5","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'aBZ8giEDQ9CTOzBkKIZVcU', '{"type":"ai","id":"47af13ba-9d02-46b8-92f9-254110c7bba8","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_a70192a5fba9","name":"refund","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'LV_o9h8EMqycbiqX4dJXwt', '{"type":"tool","id":"845a50f5-d212-4150-86b3-8584714197dd","name":"start_async_task","content":"{\"task_id\":\"823a2f87-7d2a-58f2-9685-55cb1eaaa8ac\",\"status\":\"running\"}","tool_call_id":"call_3df6faf7dc5e","status":"success","metadata":{"idempotent":true}}', 260);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'oBo0ZFIt2shtHLlXWrCldS', '{"type":"ai","id":"8b5e8238-2d40-4660-b32b-d14257214c7f","name":"model","content":"Started.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 256);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'OpYyoa0WAwkdf_MSqyH4mq', '{"type":"tool","id":"dca01b19-0f27-41d9-afa0-56c8b10f0869","name":"lookup","content":"lookup succeeded","tool_call_id":"call_92f8f9a4bfa7","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 'vvElN_g4Ez5ZT6zS4jvhGW', '{"type":"human","id":"0b598cac-b16b-41ba-9011-0735362d270b","content":"[script 12]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 'yb18GT6P25OOlkGrPCW6Wq', '{"type":"ai","id":"00ba965d-cf7e-4b6c-a10e-2a088abc0099","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_e7d4d3ea894b","name":"pack","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 339);
INSERT INTO deephost.checkpoint_messages VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', 'Bn_feCOfn5xRXLKHngroA1', '{"type":"human","id":"33edf3a8-e22c-4e73-ac5a-5ff04d40f62b","content":"[script 13]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', 'oiguRDhL5i-ek4Azdw9foq', '{"type":"ai","id":"27534647-429e-44d7-a49a-35b4735f326f","name":"model","content":"Hello.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_messages VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 'D_Mis-9gcVd_4B49y5nlmB', '{"type":"tool","id":"10fbcc34-cbd4-45da-b736-546d64326d8b","name":"pack","content":"packed","tool_call_id":"call_e7d4d3ea894b","status":"success"}', 146);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 'RJck73bVJYQvh5wY6_Z_Bt', '{"type":"ai","id":"a9face27-21d7-40ce-b629-974cae9989b8","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_3df6faf7dc5e","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 403);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'FSRRaP4yalpudq78_mowPo', '{"type":"human","id":"c9e2c9b7-38e6-40cc-8018-dea1709816db","content":"[script 3]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'g5pyCtw5MtYmsy9er78lUm', '{"type":"ai","id":"aa2e5789-87e5-44e0-8090-2079bf0c5eff","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_92f8f9a4bfa7","name":"lookup","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 'GaXZgWL8C27vQ4ynG4x0WX', '{"type":"ai","id":"8187ee29-3536-4ccd-8608-f67a71c9049b","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_ef8b0437bb02","name":"refund","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', 'dciGF_3BXnjMiUsumJQAXv', '{"type":"human","id":"011ded44-2a03-4fc5-ad54-6e186c2fb68e","content":"[script 11]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', 'H_-8e0os7xQcnl5wWhR6z1', '{"type":"ai","id":"b5881625-236c-42b4-b60f-8ae2af7de6c9","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_ff4e08ef72ae","name":"pick_day","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 343);
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 0, 'VwO1sOjjOyp02Y0VqgvgFk');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 1, 'JYh6AF7W_zCgAUMxE_KZEA');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 2, 'EsYje6S6xwSoifZnoEDJdp');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 3, 'NZvK0aDLPXJdMt4vS70j52');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 4, '7Ir6WEdo0s9yWY3hB-nx8D');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 5, 'NpNdPCSQjMM4TK-Pz_n3f5');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 6, 'huD2e6Bh0Ambyy_lv3xLjf');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', 7, 'Haw1Xb1ekvzxhJPXH9wEoT');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', 8, 'u9lgqsT_tZySzUixGI0Jc2');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', 9, 'r8mYJCvK8fE7eGlMtRUmuE');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', 0, 'LsJ5dtpTHR5FeYzPvp2bIy');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', 1, 'N-KxAyYo9Gh-GmmJ6cNHGk');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 0, 'WpRbDyrL_NzOxBaFdFmPpZ');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 1, 'PkZpaUbx5MNHw5IgDZx9_F');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 2, '7zIXT80ucbJF0W8OGIQYCE');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 3, 'e9C9QSQGJL4FZet08FkF9v');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', 0, 'lYhIJEbVdw7q6rlIu35fIS');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', 1, 'INB-ypcst-3kfm2WHKSPPv');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 0, 'fU3XKMzPHlb_9NFCx5eTOw');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 1, '0IflCiyY8O11bKQChzVgBw');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 0, 'LdLh85psMEiEQZVGm-2p-6');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 1, 'KRb0_JKujNJkkiQOJrDTSE');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 2, 'ceO2g2w4QpJ7Zs3y5tFhXW');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 3, 'aBZ8giEDQ9CTOzBkKIZVcU');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 0, 'NPapSG9hhHTz4TleWU9DC1');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 1, 'RJck73bVJYQvh5wY6_Z_Bt');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 2, 'LV_o9h8EMqycbiqX4dJXwt');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 0, 'FSRRaP4yalpudq78_mowPo');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', 3, 'oBo0ZFIt2shtHLlXWrCldS');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 1, 'g5pyCtw5MtYmsy9er78lUm');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 2, 'OpYyoa0WAwkdf_MSqyH4mq');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', 3, 'GaXZgWL8C27vQ4ynG4x0WX');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', 0, 'dciGF_3BXnjMiUsumJQAXv');
INSERT INTO deephost.checkpoint_positions VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', 1, 'H_-8e0os7xQcnl5wWhR6z1');
INSERT INTO deephost.checkpoint_positions VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 0, 'vvElN_g4Ez5ZT6zS4jvhGW');
INSERT INTO deephost.checkpoint_positions VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 1, 'yb18GT6P25OOlkGrPCW6Wq');
INSERT INTO deephost.checkpoint_positions VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', 0, 'Bn_feCOfn5xRXLKHngroA1');
INSERT INTO deephost.checkpoint_positions VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', 1, 'oiguRDhL5i-ek4Azdw9foq');
INSERT INTO deephost.checkpoint_positions VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', 2, 'D_Mis-9gcVd_4B49y5nlmB');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', '1f20109a-0cba-6220-8006-58f3b3834116', 'bd4a6064-f77b-564a-8954-b40461749f0e', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2275396c677173545f745a79537a5569784749304a6332227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', '1f20109a-0cba-6220-8006-58f3b3834116', 'bd4a6064-f77b-564a-8954-b40461749f0e', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', '1f20109a-0cc1-6750-8007-f87390d90cc4', 'ef2611ae-c3f6-54a7-9e8f-1c5614f8b731', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2272386d594a43764b3866453765476c4d7452556d7545227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '1f20109a-0eb3-6811-ffff-e231687c7b51', 'bbf474dd-6d48-5092-b05b-5bedbcc2bc35', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224c734a35647470544852354665597a50767032624979227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '1f20109a-0eb3-6811-ffff-e231687c7b51', 'bbf474dd-6d48-5092-b05b-5bedbcc2bc35', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '1f20109a-0eb8-6630-8000-43d606105076', '956c7469-bee9-5262-bfe3-cb040ded2116', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224e2d4b784179596f3947682d476d6d4a36634e48476b227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '1f20109a-0eb8-6630-8000-43d606105076', '956c7469-bee9-5262-bfe3-cb040ded2116', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224e2d4b784179596f3947682d476d6d4a36634e48476b222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f28-6b10-ffff-52eb78c086da', '2cc17603-2b22-50a7-9bbd-6a67831352f9', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22577052624479724c5f4e7a4f7842614664466d50705a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f28-6b10-ffff-52eb78c086da', '2cc17603-2b22-50a7-9bbd-6a67831352f9', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f2b-6220-8000-4a44b61afbd3', 'e98223d5-fa89-538f-ac2b-9f1beabb8c29', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22506b5a7061556278354d4e4877354967445a78395f46227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f2b-6220-8000-4a44b61afbd3', 'e98223d5-fa89-538f-ac2b-9f1beabb8c29', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22506b5a7061556278354d4e4877354967445a78395f46222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f4f-6c10-8001-9d29e1019cd6', 'a9350a0e-19fb-5028-8b3d-6f9ea61ec315', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22377a49585438307563624a463057384f474951594345227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f4f-6c10-8001-9d29e1019cd6', 'a9350a0e-19fb-5028-8b3d-6f9ea61ec315', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', '1f20109a-10af-6511-ffff-c6d55132ce90', 'bf2e1341-24b1-5a14-b518-9472339a0190', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22665533584b4d7a50486c625f394e4643783565544f77227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', '1f20109a-10af-6511-ffff-c6d55132ce90', 'bf2e1341-24b1-5a14-b518-9472339a0190', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-1369-68f0-8001-739e120a53ad', '05d83a01-79cd-5e21-bf01-2050afafdb8f', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224f7059796f61305741776b64665f4d53717948346d71227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-1369-68f0-8001-739e120a53ad', '05d83a01-79cd-5e21-bf01-2050afafdb8f', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f6d-60d0-8002-d11269617a4a', 'd10a82c4-7b8c-5dc7-b1da-793132a210ef', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2265394339515351474a4c34465a65743038466b463976227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f6d-60d0-8002-d11269617a4a', 'd10a82c4-7b8c-5dc7-b1da-793132a210ef', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2265394339515351474a4c34465a65743038466b463976222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f94-61d0-8003-f1b9ff187e51', 'd366ab19-14b9-5576-8e4f-02b2109b3c28', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a64333636616231392d313462392d353537362d386534662d303262323130396233633238222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '1f20109a-0f06-6830-8001-5c475631e1af', 'bc075306-05ad-535c-8e1c-6051c19f5b88', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a64333636616231392d313462392d353537362d386534662d303262323130396233633238222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '1f20109a-1035-63f0-ffff-3b77323f1798', 'dfcf782f-2c8a-5f3b-80ae-40f7923ef27c', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226c5968494a4562566477377136726c49753335664953227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '1f20109a-1035-63f0-ffff-3b77323f1798', 'dfcf782f-2c8a-5f3b-80ae-40f7923ef27c', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '1f20109a-103a-6210-8000-a4be2505aa72', 'b436799a-ea70-5922-9523-3e206b17f8ad', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22494e422d79706373742d336b666d3257484b53505076227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '1f20109a-103a-6210-8000-a4be2505aa72', 'b436799a-ea70-5922-9523-3e206b17f8ad', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22494e422d79706373742d336b666d3257484b53505076222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', '1f20109a-10b4-6330-8000-0764c79b3fb3', 'adb19316-5a27-5053-97e3-e8da1d47666b', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a223049666c43697959384f3131624b5143687a56674277227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-111f-69f0-ffff-ef441c1e33ac', '37798fab-8563-5962-afea-89a6f2d77454', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224c644c68383570734d456945515a56476d2d32702d36227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-111f-69f0-ffff-ef441c1e33ac', '37798fab-8563-5962-afea-89a6f2d77454', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-1122-6100-8000-2302434734ac', '7cfadc44-8505-50f7-8cf8-6f6a1c3931c7', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224b5262305f4a4b756a4e4a6b6b69514f4a7244545345227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-1122-6100-8000-2302434734ac', '7cfadc44-8505-50f7-8cf8-6f6a1c3931c7', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224b5262305f4a4b756a4e4a6b6b69514f4a7244545345222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-1141-6cd1-8001-59355cad0b6c', 'ac9060c3-f728-573e-9a7b-d588f5e1e4e9', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2263654f326732773451704a375a733379357446685857227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-1141-6cd1-8001-59355cad0b6c', 'ac9060c3-f728-573e-9a7b-d588f5e1e4e9', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-115f-6190-8002-b721b43ae474', '2d7c1e94-8089-54a4-9223-1159fcc523a4', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2261425a3867694544513943544f7a426b4b495a566355227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-115f-6190-8002-b721b43ae474', '2d7c1e94-8089-54a4-9223-1159fcc523a4', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2261425a3867694544513943544f7a426b4b495a566355222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-117e-6d60-8003-2b9239a2b4ac', '7c4747aa-3417-5a27-88f9-01b2ee42da9c', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a37633437343761612d333431372d356132372d383866392d303162326565343264613963222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '1f20109a-106a-6f50-8001-052dda58c208', 'f34ded2f-9675-5a67-a8f5-a981ae56b958', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a37633437343761612d333431372d356132372d383866392d303162326565343264613963222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-1253-63d0-ffff-7a7c4c6bee98', '07bfcf0c-de4d-5d42-afcf-f91ecd9215b3', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224e506170534739686848547a34546c65575539444331227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-1253-63d0-ffff-7a7c4c6bee98', '07bfcf0c-de4d-5d42-afcf-f91ecd9215b3', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-1255-6ae0-8000-70b86601807f', 'ff5eabcd-14b8-5a84-a65f-4f602be56028', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22524a636b373362564a59517668357759365f5a5f4274227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-1255-6ae0-8000-70b86601807f', 'ff5eabcd-14b8-5a84-a65f-4f602be56028', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22524a636b373362564a59517668357759365f5a5f4274222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-1292-6b70-8001-0c8223745e05', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224c565f6f396838454d7179636269715834644a587774227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-1292-6b70-8001-0c8223745e05', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-1320-6511-ffff-500b5f6c247c', '443d40b9-f1cc-5647-acf6-9599d2f203fa', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224653525261503479616c7075647137385f6d6f77506f227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-1320-6511-ffff-500b5f6c247c', '443d40b9-f1cc-5647-acf6-9599d2f203fa', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-12c3-68b0-8002-dbd944f17d02', 'c73e6009-d200-582a-a1a4-d46bdc671d19', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226f426f305a46497432736874484c6c585772436c6453227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-25ac-6da0-ffff-036faa47ad26', '0f967821-7e87-5264-b84c-68d7af6cd064', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a227676456c4e5f6734457a355a54367a53346a76684757227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-25ac-6da0-ffff-036faa47ad26', '0f967821-7e87-5264-b84c-68d7af6cd064', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-25af-64b0-8000-57fdb8872da6', '22bbd27d-6e7d-534b-9f9e-5f554258da37', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22796231384754365032354f4f6c6b4772504357365771227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-25af-64b0-8000-57fdb8872da6', '22bbd27d-6e7d-534b-9f9e-5f554258da37', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22796231384754365032354f4f6c6b4772504357365771222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', '1f20109a-276b-6a11-ffff-0e4b511362eb', '3ad57c44-65ff-52b9-ba22-0146ce8f31a8', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22426e5f6665434f666e357852584c4b486e67726f4131227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', '1f20109a-276b-6a11-ffff-0e4b511362eb', '3ad57c44-65ff-52b9-ba22-0146ce8f31a8', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', '1f20109a-2770-6830-8000-e501c47fcb4f', '5cddbcce-316f-5c34-9f6b-687c2b7abb61', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226f6967755244684c35692d656b34417a647739666f71227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-25e7-6720-8001-c126c77ee6c0', '9d78d35c-87f2-5099-a644-40e1c2be5563', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22445f4d69732d39676356645f3442343979356e6c6d42227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-25e7-6720-8001-c126c77ee6c0', '9d78d35c-87f2-5099-a644-40e1c2be5563', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-132a-6150-8000-0f6a16251a52', 'd5e84b2c-3618-52cd-ac91-8d992b27880b', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2267357079437477354d74596d737939657237386c556d227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-132a-6150-8000-0f6a16251a52', 'd5e84b2c-3618-52cd-ac91-8d992b27880b', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2267357079437477354d74596d737939657237386c556d222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-1390-69f0-8002-efabffaa3675', '9739aa7b-8c3f-5fee-9d22-17f6af09cbd4', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224761585a67574c38433237765134796e473478305758227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-1390-69f0-8002-efabffaa3675', '9739aa7b-8c3f-5fee-9d22-17f6af09cbd4', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224761585a67574c38433237765134796e473478305758222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-13e6-6120-8003-61d973a9aac4', 'dedc9715-1e2a-5251-994c-8fae162f7cf2', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a64656463393731352d316532612d353235312d393934632d386661653136326637636632222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '1f20109a-1451-67e0-ffff-34ab8db038ed', 'd4e29276-a756-5605-ae5b-8e21e63de920', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2264636947465f3342586e6a4d695573756d4a51415876227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '1f20109a-1451-67e0-ffff-34ab8db038ed', 'd4e29276-a756-5605-ae5b-8e21e63de920', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '1f20109a-1453-6ef0-8000-ad93e1314c26', '758c9912-826f-5c86-b8ed-93d0dad30906', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22485f2d3865306f73377851636e6c3577576852367a31227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '1f20109a-1453-6ef0-8000-ad93e1314c26', '758c9912-826f-5c86-b8ed-93d0dad30906', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22485f2d3865306f73377851636e6c3577576852367a31222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '1f20109a-1478-68e1-8001-3800185e81cf', '848e78d2-261e-5035-af91-158ff7676517', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a38343865373864322d323631652d353033352d616639312d313538666637363736353137222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', '1f20109a-06bf-65f0-ffff-1d14fc525be1', NULL, '{"v": 4, "id": "1f20109a-06bf-65f0-ffff-1d14fc525be1", "ts": "2026-12-26T08:52:05.967Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.2524871934130442}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', '1f20109a-06d5-6580-8000-b2fa23af6da7', '1f20109a-06bf-65f0-ffff-1d14fc525be1', '{"v": 4, "id": "1f20109a-06d5-6580-8000-b2fa23af6da7", "ts": "2026-12-26T08:52:05.977Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2524871934130442}}, "channel_versions": {"messages": 2.086390005652757, "__start__": 2.086390005652757, "branch:to:model_request": 2.086390005652757}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', '1f20109a-0b13-6c50-8005-be79561ab367', '1f20109a-0aad-63b0-8004-4cf7b2381893', '{"v": 4, "id": "1f20109a-0b13-6c50-8005-be79561ab367", "ts": "2026-12-26T08:52:06.421Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.2524871934130442}, "model_request": {"branch:to:model_request": 6.575779185604546}}, "channel_versions": {"todos": 4.659668402228437, "messages": 7.479592357144409, "__start__": 2.086390005652757, "__pregel_tasks": 6.575779185604546, "branch:to:model_request": 7.479592357144409}}', '{"step": 5, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', '1f20109a-0cba-6220-8006-58f3b3834116', '1f20109a-0b13-6c50-8005-be79561ab367', '{"v": 4, "id": "1f20109a-0cba-6220-8006-58f3b3834116", "ts": "2026-12-26T08:52:06.594Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.2524871934130442}, "model_request": {"branch:to:model_request": 6.575779185604546}}, "channel_versions": {"todos": 4.659668402228437, "messages": 7.479592357144409, "__start__": 8.520919009374937, "__pregel_tasks": 6.575779185604546, "branch:to:model_request": 7.479592357144409}}', '{"step": 6, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', '1f20109a-0cc1-6750-8007-f87390d90cc4', '1f20109a-0cba-6220-8006-58f3b3834116', '{"v": 4, "id": "1f20109a-0cc1-6750-8007-f87390d90cc4", "ts": "2026-12-26T08:52:06.597Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.520919009374937}, "model_request": {"branch:to:model_request": 6.575779185604546}}, "channel_versions": {"todos": 4.659668402228437, "messages": 9.61654608058219, "__start__": 9.61654608058219, "__pregel_tasks": 6.575779185604546, "branch:to:model_request": 9.61654608058219}}', '{"step": 7, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '', '1f20109a-0d27-6ff0-8008-87e99feb87fe', '1f20109a-0cc1-6750-8007-f87390d90cc4', '{"v": 4, "id": "1f20109a-0d27-6ff0-8008-87e99feb87fe", "ts": "2026-12-26T08:52:06.640Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.520919009374937}, "model_request": {"branch:to:model_request": 9.61654608058219}}, "channel_versions": {"todos": 4.659668402228437, "messages": 10.132414393612263, "__start__": 9.61654608058219, "__pregel_tasks": 6.575779185604546, "branch:to:model_request": 10.132414393612263}}', '{"step": 8, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f94-61d0-8003-f1b9ff187e51', '1f20109a-0f6d-60d0-8002-d11269617a4a', '{"v": 4, "id": "1f20109a-0f94-61d0-8003-f1b9ff187e51", "ts": "2026-12-26T08:52:06.893Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.6638773882960667}, "model_request": {"branch:to:model_request": 4.757943298368555}}, "channel_versions": {"messages": 5.02838200062405, "__start__": 2.944270057078366, "__pregel_tasks": 5.02838200062405, "branch:to:model_request": 5.02838200062405}}', '{"step": 3, "source": "loop", "parents": {"": "1f20109a-0f06-6830-8001-5c475631e1af"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '1f20109a-1035-63f0-ffff-3b77323f1798', NULL, '{"v": 4, "id": "1f20109a-1035-63f0-ffff-3b77323f1798", "ts": "2026-12-26T08:52:06.959Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.436556678247181}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '1f20109a-103a-6210-8000-a4be2505aa72', '1f20109a-1035-63f0-ffff-3b77323f1798', '{"v": 4, "id": "1f20109a-103a-6210-8000-a4be2505aa72", "ts": "2026-12-26T08:52:06.961Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.436556678247181}}, "channel_versions": {"messages": 2.979691215927404, "__start__": 2.979691215927404, "branch:to:model_request": 2.979691215927404}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '', '1f20109a-106a-6f50-8001-052dda58c208', '1f20109a-103a-6210-8000-a4be2505aa72', '{"v": 4, "id": "1f20109a-106a-6f50-8001-052dda58c208", "ts": "2026-12-26T08:52:06.981Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.436556678247181}, "model_request": {"branch:to:model_request": 2.979691215927404}}, "channel_versions": {"messages": 3.924033865170639, "__start__": 2.979691215927404, "__pregel_tasks": 3.924033865170639, "branch:to:model_request": 3.924033865170639}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-1253-63d0-ffff-7a7c4c6bee98', NULL, '{"v": 4, "id": "1f20109a-1253-63d0-ffff-7a7c4c6bee98", "ts": "2026-12-26T08:52:07.181Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.2774287628953565}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-1255-6ae0-8000-70b86601807f', '1f20109a-1253-63d0-ffff-7a7c4c6bee98', '{"v": 4, "id": "1f20109a-1255-6ae0-8000-70b86601807f", "ts": "2026-12-26T08:52:07.182Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2774287628953565}}, "channel_versions": {"messages": 2.918367481539672, "__start__": 2.918367481539672, "branch:to:model_request": 2.918367481539672}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-1292-6b70-8001-0c8223745e05', '1f20109a-1255-6ae0-8000-70b86601807f', '{"v": 4, "id": "1f20109a-1292-6b70-8001-0c8223745e05", "ts": "2026-12-26T08:52:07.207Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2774287628953565}, "model_request": {"branch:to:model_request": 2.918367481539672}}, "channel_versions": {"messages": 3.872745706572913, "__start__": 2.918367481539672, "__pregel_tasks": 3.872745706572913, "branch:to:model_request": 3.872745706572913}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-1320-6511-ffff-500b5f6c247c', NULL, '{"v": 4, "id": "1f20109a-1320-6511-ffff-500b5f6c247c", "ts": "2026-12-26T08:52:07.265Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.038812323045108}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-132a-6150-8000-0f6a16251a52', '1f20109a-1320-6511-ffff-500b5f6c247c', '{"v": 4, "id": "1f20109a-132a-6150-8000-0f6a16251a52", "ts": "2026-12-26T08:52:07.269Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.038812323045108}}, "channel_versions": {"messages": 2.1238898773728696, "__start__": 2.1238898773728696, "branch:to:model_request": 2.1238898773728696}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-1369-68f0-8001-739e120a53ad', '1f20109a-132a-6150-8000-0f6a16251a52', '{"v": 4, "id": "1f20109a-1369-68f0-8001-739e120a53ad", "ts": "2026-12-26T08:52:07.295Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.038812323045108}, "model_request": {"branch:to:model_request": 2.1238898773728696}}, "channel_versions": {"messages": 3.3731390004768502, "__start__": 2.1238898773728696, "__pregel_tasks": 3.3731390004768502, "branch:to:model_request": 3.3731390004768502}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '1f20109a-0eb3-6811-ffff-e231687c7b51', NULL, '{"v": 4, "id": "1f20109a-0eb3-6811-ffff-e231687c7b51", "ts": "2026-12-26T08:52:06.801Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.1210048134185568}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '1f20109a-0eb8-6630-8000-43d606105076', '1f20109a-0eb3-6811-ffff-e231687c7b51', '{"v": 4, "id": "1f20109a-0eb8-6630-8000-43d606105076", "ts": "2026-12-26T08:52:06.803Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1210048134185568}}, "channel_versions": {"messages": 2.5244556336499926, "__start__": 2.5244556336499926, "branch:to:model_request": 2.5244556336499926}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '', '1f20109a-0f06-6830-8001-5c475631e1af', '1f20109a-0eb8-6630-8000-43d606105076', '{"v": 4, "id": "1f20109a-0f06-6830-8001-5c475631e1af", "ts": "2026-12-26T08:52:06.835Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1210048134185568}, "model_request": {"branch:to:model_request": 2.5244556336499926}}, "channel_versions": {"messages": 3.0101171750969664, "__start__": 2.5244556336499926, "__pregel_tasks": 3.0101171750969664, "branch:to:model_request": 3.0101171750969664}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f28-6b10-ffff-52eb78c086da', NULL, '{"v": 4, "id": "1f20109a-0f28-6b10-ffff-52eb78c086da", "ts": "2026-12-26T08:52:06.849Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.6638773882960667}}', '{"step": -1, "source": "input", "parents": {"": "1f20109a-0f06-6830-8001-5c475631e1af"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f2b-6220-8000-4a44b61afbd3', '1f20109a-0f28-6b10-ffff-52eb78c086da', '{"v": 4, "id": "1f20109a-0f2b-6220-8000-4a44b61afbd3", "ts": "2026-12-26T08:52:06.850Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6638773882960667}}, "channel_versions": {"messages": 2.944270057078366, "__start__": 2.944270057078366, "branch:to:model_request": 2.944270057078366}}', '{"step": 0, "source": "loop", "parents": {"": "1f20109a-0f06-6830-8001-5c475631e1af"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f4f-6c10-8001-9d29e1019cd6', '1f20109a-0f2b-6220-8000-4a44b61afbd3', '{"v": 4, "id": "1f20109a-0f4f-6c10-8001-9d29e1019cd6", "ts": "2026-12-26T08:52:06.865Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6638773882960667}, "model_request": {"branch:to:model_request": 2.944270057078366}}, "channel_versions": {"messages": 3.464333774945659, "__start__": 2.944270057078366, "__pregel_tasks": 3.464333774945659, "branch:to:model_request": 3.464333774945659}}', '{"step": 1, "source": "loop", "parents": {"": "1f20109a-0f06-6830-8001-5c475631e1af"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', '1f20109a-0f6d-60d0-8002-d11269617a4a', '1f20109a-0f4f-6c10-8001-9d29e1019cd6', '{"v": 4, "id": "1f20109a-0f6d-60d0-8002-d11269617a4a", "ts": "2026-12-26T08:52:06.877Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.6638773882960667}, "model_request": {"branch:to:model_request": 2.944270057078366}}, "channel_versions": {"messages": 4.757943298368555, "__start__": 2.944270057078366, "__pregel_tasks": 4.757943298368555, "branch:to:model_request": 4.757943298368555}}', '{"step": 2, "source": "loop", "parents": {"": "1f20109a-0f06-6830-8001-5c475631e1af"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', '1f20109a-10af-6511-ffff-c6d55132ce90', NULL, '{"v": 4, "id": "1f20109a-10af-6511-ffff-c6d55132ce90", "ts": "2026-12-26T08:52:07.009Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.8330687210691992}}', '{"step": -1, "source": "input", "parents": {"": "1f20109a-106a-6f50-8001-052dda58c208"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', '1f20109a-10b4-6330-8000-0764c79b3fb3', '1f20109a-10af-6511-ffff-c6d55132ce90', '{"v": 4, "id": "1f20109a-10b4-6330-8000-0764c79b3fb3", "ts": "2026-12-26T08:52:07.011Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.8330687210691992}}, "channel_versions": {"messages": 2.9670941598558405, "__start__": 2.9670941598558405, "branch:to:model_request": 2.9670941598558405}}', '{"step": 0, "source": "loop", "parents": {"": "1f20109a-106a-6f50-8001-052dda58c208"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', '1f20109a-10f8-68f0-8001-2a51001448f4', '1f20109a-10b4-6330-8000-0764c79b3fb3', '{"v": 4, "id": "1f20109a-10f8-68f0-8001-2a51001448f4", "ts": "2026-12-26T08:52:07.039Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.8330687210691992}, "model_request": {"branch:to:model_request": 2.9670941598558405}}, "channel_versions": {"messages": 3.949532463905781, "__start__": 2.9670941598558405, "branch:to:model_request": 3.949532463905781}}', '{"step": 1, "source": "loop", "parents": {"": "1f20109a-106a-6f50-8001-052dda58c208"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-111f-69f0-ffff-ef441c1e33ac', NULL, '{"v": 4, "id": "1f20109a-111f-69f0-ffff-ef441c1e33ac", "ts": "2026-12-26T08:52:07.055Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.8408988414699186}}', '{"step": -1, "source": "input", "parents": {"": "1f20109a-106a-6f50-8001-052dda58c208"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-1122-6100-8000-2302434734ac', '1f20109a-111f-69f0-ffff-ef441c1e33ac', '{"v": 4, "id": "1f20109a-1122-6100-8000-2302434734ac", "ts": "2026-12-26T08:52:07.056Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.8408988414699186}}, "channel_versions": {"messages": 2.5815367328726726, "__start__": 2.5815367328726726, "branch:to:model_request": 2.5815367328726726}}', '{"step": 0, "source": "loop", "parents": {"": "1f20109a-106a-6f50-8001-052dda58c208"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-1141-6cd1-8001-59355cad0b6c', '1f20109a-1122-6100-8000-2302434734ac', '{"v": 4, "id": "1f20109a-1141-6cd1-8001-59355cad0b6c", "ts": "2026-12-26T08:52:07.070Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.8408988414699186}, "model_request": {"branch:to:model_request": 2.5815367328726726}}, "channel_versions": {"messages": 3.3458231568950185, "__start__": 2.5815367328726726, "__pregel_tasks": 3.3458231568950185, "branch:to:model_request": 3.3458231568950185}}', '{"step": 1, "source": "loop", "parents": {"": "1f20109a-106a-6f50-8001-052dda58c208"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-115f-6190-8002-b721b43ae474', '1f20109a-1141-6cd1-8001-59355cad0b6c', '{"v": 4, "id": "1f20109a-115f-6190-8002-b721b43ae474", "ts": "2026-12-26T08:52:07.082Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.8408988414699186}, "model_request": {"branch:to:model_request": 2.5815367328726726}}, "channel_versions": {"messages": 4.8657555207427485, "__start__": 2.5815367328726726, "__pregel_tasks": 4.8657555207427485, "branch:to:model_request": 4.8657555207427485}}', '{"step": 2, "source": "loop", "parents": {"": "1f20109a-106a-6f50-8001-052dda58c208"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '1f20109a-117e-6d60-8003-2b9239a2b4ac', '1f20109a-115f-6190-8002-b721b43ae474', '{"v": 4, "id": "1f20109a-117e-6d60-8003-2b9239a2b4ac", "ts": "2026-12-26T08:52:07.094Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.8408988414699186}, "model_request": {"branch:to:model_request": 4.8657555207427485}}, "channel_versions": {"messages": 5.3805197148659625, "__start__": 2.5815367328726726, "__pregel_tasks": 5.3805197148659625, "branch:to:model_request": 5.3805197148659625}}', '{"step": 3, "source": "loop", "parents": {"": "1f20109a-106a-6f50-8001-052dda58c208"}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-12c3-68b0-8002-dbd944f17d02', '1f20109a-1292-6b70-8001-0c8223745e05', '{"v": 4, "id": "1f20109a-12c3-68b0-8002-dbd944f17d02", "ts": "2026-12-26T08:52:07.227Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.2774287628953565}, "model_request": {"branch:to:model_request": 2.918367481539672}}, "channel_versions": {"messages": 4.545280455246908, "__start__": 2.918367481539672, "__pregel_tasks": 4.545280455246908, "branch:to:model_request": 4.545280455246908}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '', '1f20109a-134e-6b40-8003-27c7b8643b14', '1f20109a-12c3-68b0-8002-dbd944f17d02', '{"v": 4, "id": "1f20109a-134e-6b40-8003-27c7b8643b14", "ts": "2026-12-26T08:52:07.284Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.2774287628953565}, "model_request": {"branch:to:model_request": 4.545280455246908}}, "channel_versions": {"messages": 5.474959391879258, "__start__": 2.918367481539672, "__pregel_tasks": 4.545280455246908, "branch:to:model_request": 5.474959391879258}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', '', '1f20109a-0aad-63b0-8004-4cf7b2381893', '1f20109a-06d5-6580-8000-b2fa23af6da7', '{"v": 4, "id": "1f20109a-0aad-63b0-8004-4cf7b2381893", "ts": "2026-12-26T08:52:06.379Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.2524871934130442}, "model_request": {"branch:to:model_request": 4.659668402228437}}, "channel_versions": {"todos": 4.659668402228437, "messages": 6.575779185604546, "__start__": 2.086390005652757, "__pregel_tasks": 6.575779185604546, "branch:to:model_request": 6.575779185604546}}', '{"step": 4, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-25ac-6da0-ffff-036faa47ad26', NULL, '{"v": 4, "id": "1f20109a-25ac-6da0-ffff-036faa47ad26", "ts": "2026-12-26T08:52:09.210Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.3764024935637276}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-25af-64b0-8000-57fdb8872da6', '1f20109a-25ac-6da0-ffff-036faa47ad26', '{"v": 4, "id": "1f20109a-25af-64b0-8000-57fdb8872da6", "ts": "2026-12-26T08:52:09.211Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3764024935637276}}, "channel_versions": {"messages": 2.8139688627452264, "__start__": 2.8139688627452264, "branch:to:model_request": 2.8139688627452264}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-25e7-6720-8001-c126c77ee6c0', '1f20109a-25af-64b0-8000-57fdb8872da6', '{"v": 4, "id": "1f20109a-25e7-6720-8001-c126c77ee6c0", "ts": "2026-12-26T08:52:09.234Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3764024935637276}, "model_request": {"branch:to:model_request": 2.8139688627452264}}, "channel_versions": {"messages": 3.735946384949353, "__start__": 2.8139688627452264, "__pregel_tasks": 3.735946384949353, "branch:to:model_request": 3.735946384949353}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', '1f20109a-276b-6a11-ffff-0e4b511362eb', NULL, '{"v": 4, "id": "1f20109a-276b-6a11-ffff-0e4b511362eb", "ts": "2026-12-26T08:52:09.393Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.9443394666805962}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', '1f20109a-2770-6830-8000-e501c47fcb4f', '1f20109a-276b-6a11-ffff-0e4b511362eb', '{"v": 4, "id": "1f20109a-2770-6830-8000-e501c47fcb4f", "ts": "2026-12-26T08:52:09.395Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.9443394666805962}}, "channel_versions": {"messages": 2.0000956419983296, "__start__": 2.0000956419983296, "branch:to:model_request": 2.0000956419983296}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '', '1f20109a-2788-6ed0-8001-602c1f0b2e33', '1f20109a-2770-6830-8000-e501c47fcb4f', '{"v": 4, "id": "1f20109a-2788-6ed0-8001-602c1f0b2e33", "ts": "2026-12-26T08:52:09.405Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.9443394666805962}, "model_request": {"branch:to:model_request": 2.0000956419983296}}, "channel_versions": {"messages": 3.3363906611332146, "__start__": 2.0000956419983296, "branch:to:model_request": 3.3363906611332146}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-1390-69f0-8002-efabffaa3675', '1f20109a-1369-68f0-8001-739e120a53ad', '{"v": 4, "id": "1f20109a-1390-69f0-8002-efabffaa3675", "ts": "2026-12-26T08:52:07.312Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.038812323045108}, "model_request": {"branch:to:model_request": 2.1238898773728696}}, "channel_versions": {"messages": 4.415272577747939, "__start__": 2.1238898773728696, "__pregel_tasks": 4.415272577747939, "branch:to:model_request": 4.415272577747939}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '', '1f20109a-13e6-6120-8003-61d973a9aac4', '1f20109a-1390-69f0-8002-efabffaa3675', '{"v": 4, "id": "1f20109a-13e6-6120-8003-61d973a9aac4", "ts": "2026-12-26T08:52:07.346Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.038812323045108}, "model_request": {"branch:to:model_request": 4.415272577747939}}, "channel_versions": {"messages": 5.755533271962772, "__start__": 2.1238898773728696, "__pregel_tasks": 5.755533271962772, "branch:to:model_request": 5.755533271962772}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '1f20109a-1451-67e0-ffff-34ab8db038ed', NULL, '{"v": 4, "id": "1f20109a-1451-67e0-ffff-34ab8db038ed", "ts": "2026-12-26T08:52:07.390Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.2118467313627401}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '1f20109a-1453-6ef0-8000-ad93e1314c26', '1f20109a-1451-67e0-ffff-34ab8db038ed', '{"v": 4, "id": "1f20109a-1453-6ef0-8000-ad93e1314c26", "ts": "2026-12-26T08:52:07.391Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2118467313627401}}, "channel_versions": {"messages": 2.6225694903150423, "__start__": 2.6225694903150423, "branch:to:model_request": 2.6225694903150423}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '', '1f20109a-1478-68e1-8001-3800185e81cf', '1f20109a-1453-6ef0-8000-ad93e1314c26', '{"v": 4, "id": "1f20109a-1478-68e1-8001-3800185e81cf", "ts": "2026-12-26T08:52:07.407Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2118467313627401}, "model_request": {"branch:to:model_request": 2.6225694903150423}}, "channel_versions": {"messages": 3.0556443737834993, "__start__": 2.6225694903150423, "__pregel_tasks": 3.0556443737834993, "branch:to:model_request": 3.0556443737834993}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '', '1f20109a-2805-6700-8002-881989f5b2a6', '1f20109a-25e7-6720-8001-c126c77ee6c0', '{"v": 4, "id": "1f20109a-2805-6700-8002-881989f5b2a6", "ts": "2026-12-26T08:52:09.456Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3764024935637276}, "model_request": {"branch:to:model_request": 2.8139688627452264}}, "channel_versions": {"messages": 4.198554556259381, "__start__": 2.8139688627452264, "__pregel_tasks": 4.198554556259381, "branch:to:model_request": 4.198554556259381}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.crons VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '895483ba-5f67-4378-88a9-4332b0a08c6e', 'b5282f3e-c5f5-417d-a06d-de6a879cdc5c', NULL, '0 9 * * 1', NULL, NULL, false, 'delete', '{}', '{"input":{"messages":["Report."]}}', '37c34a55.jcQyEtnNNuxzLWO30tey3NaRl02ed_OyIujh0XaG', NULL, '2026-12-26 08:52:08.528+00', '2026-12-26 08:52:08.528+00');
INSERT INTO deephost.crons VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', 'd05c94d9-09d5-495e-8bf8-659d63a8acef', '2c1a80c0-83eb-5d55-a1e6-2a1a32096c77', '111d6ec6-97d4-4867-92ae-144d94826269', '0 0 29 2 *', NULL, NULL, true, 'keep', '{}', '{"input":{"messages":["It is time."]}}', '37c34a55._0B0m4ffh5awABgAeUDg2pH8uFQGjlIEcujnvzj9', '2026-12-26 08:52:09.558+00', '2026-12-26 08:52:09.554+00', '2026-12-26 08:52:09.554+00');
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 1, '2026-12-26 08:52:04.971+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'run', '', 'main', '{"event":"queued","message":{"id":"03f6e4e0-0c3a-4bf8-a200-559497e33497","type":"human","content":"[script 5]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 2, '2026-12-26 08:52:05.002+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 3, '2026-12-26 08:52:06.133+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'messages', '', 'main', '{"id":"96ae7e31-825e-4940-b67b-b345d0cca7b6","tool_call_chunks":[{"index":0,"id":"call_bf5d1a40e037","name":"write_todos","args":"{\"todos\":[{\"content\":\"Find the lamp\",\"status\":\"completed\"}]}"},{"index":1,"id":"call_1cf90e66a4ae","name":"write_file","args":"{\"file_path\":\"/notes/lamp.md\",\"content\":\"The lamp is in stock.\\n\"}"},{"index":2,"id":"call_a9cbb9b2a1ec","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', '96ae7e31-825e-4940-b67b-b345d0cca7b6', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 4, '2026-12-26 08:52:06.133+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"96ae7e31-825e-4940-b67b-b345d0cca7b6","type":"ai","content":"","tool_calls":[{"id":"call_bf5d1a40e037","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"id":"call_1cf90e66a4ae","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"id":"call_a9cbb9b2a1ec","name":"lookup","args":{"item":"lamp"}}]}]}}', '96ae7e31-825e-4940-b67b-b345d0cca7b6', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 5, '2026-12-26 08:52:06.154+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_bf5d1a40e037","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 6, '2026-12-26 08:52:06.154+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_1cf90e66a4ae","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 7, '2026-12-26 08:52:06.154+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_a9cbb9b2a1ec","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 8, '2026-12-26 08:52:06.209+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_bf5d1a40e037","name":"write_todos","result":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 9, '2026-12-26 08:52:06.209+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'updates', '', 'main', '{"tools":{"messages":[{"id":"d0560790-f38c-4571-9b80-579ea01089d7","type":"tool","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_bf5d1a40e037","name":"write_todos","status":"success"}],"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 10, '2026-12-26 08:52:06.22+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_a9cbb9b2a1ec","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 11, '2026-12-26 08:52:06.22+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'updates', '', 'main', '{"tools":{"messages":[{"id":"9b31482d-94a4-4c85-910f-1481f2bba68a","type":"tool","content":"lookup succeeded","tool_call_id":"call_a9cbb9b2a1ec","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 12, '2026-12-26 08:52:06.22+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_1cf90e66a4ae","name":"write_file","result":"Wrote 22 bytes to /notes/lamp.md"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 13, '2026-12-26 08:52:06.22+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'updates', '', 'main', '{"tools":{"messages":[{"id":"fc6a8e08-433a-4278-8565-3552a08a099f","type":"tool","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_1cf90e66a4ae","name":"write_file","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 14, '2026-12-26 08:52:06.263+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'messages', '', 'main', '{"id":"efc855f0-931b-4e87-8872-2c894a31f7e1","tool_call_chunks":[{"index":0,"id":"call_6031d6c9b802","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 4]\"}"}]}', 'efc855f0-931b-4e87-8872-2c894a31f7e1', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 15, '2026-12-26 08:52:06.263+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"efc855f0-931b-4e87-8872-2c894a31f7e1","type":"ai","content":"","tool_calls":[{"id":"call_6031d6c9b802","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}]}]}}', 'efc855f0-931b-4e87-8872-2c894a31f7e1', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 16, '2026-12-26 08:52:06.275+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_6031d6c9b802","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 17, '2026-12-26 08:52:06.275+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'subagent', 'tools:da3d8ca5-3439-51c7-ae83-62e1a9170cab', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_6031d6c9b802"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 18, '2026-12-26 08:52:06.369+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'messages', 'tools:da3d8ca5-3439-51c7-ae83-62e1a9170cab', 'clerk', '{"id":"3dc5c00e-98ff-4b0c-925b-86175f410643","text":"It is in stock."}', '3dc5c00e-98ff-4b0c-925b-86175f410643', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 19, '2026-12-26 08:52:06.369+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'updates', 'tools:da3d8ca5-3439-51c7-ae83-62e1a9170cab', 'clerk', '{"model_request":{"messages":[{"id":"3dc5c00e-98ff-4b0c-925b-86175f410643","type":"ai","content":"It is in stock."}]}}', '3dc5c00e-98ff-4b0c-925b-86175f410643', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 20, '2026-12-26 08:52:06.389+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'subagent', 'tools:da3d8ca5-3439-51c7-ae83-62e1a9170cab', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_6031d6c9b802"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 21, '2026-12-26 08:52:06.389+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_6031d6c9b802","name":"task","result":"It is in stock."}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 22, '2026-12-26 08:52:06.389+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'updates', '', 'main', '{"tools":{"messages":[{"id":"f7d8c318-c28e-474b-b07e-05c0d0d8a14e","type":"tool","content":"It is in stock.","tool_call_id":"call_6031d6c9b802","name":"task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 23, '2026-12-26 08:52:06.424+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'messages', '', 'main', '{"id":"fc25b1cd-01e0-4bdd-8212-6c8175ef8a25","text":"We have the lamp."}', 'fc25b1cd-01e0-4bdd-8212-6c8175ef8a25', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 24, '2026-12-26 08:52:06.424+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"fc25b1cd-01e0-4bdd-8212-6c8175ef8a25","type":"ai","content":"We have the lamp."}]}}', 'fc25b1cd-01e0-4bdd-8212-6c8175ef8a25', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 25, '2026-12-26 08:52:06.445+00', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"We have the lamp.","structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 26, '2026-12-26 08:52:06.502+00', '11904d85-6492-4e6b-861d-a5d62d43c4af', '11904d85-6492-4e6b-861d-a5d62d43c4af', 'run', '', 'main', '{"event":"queued","message":{"id":"6e52727e-56f2-4e96-a76f-ee49329243ef","type":"human","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 27, '2026-12-26 08:52:06.535+00', '11904d85-6492-4e6b-861d-a5d62d43c4af', '11904d85-6492-4e6b-861d-a5d62d43c4af', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 1, '2026-12-26 08:52:06.722+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'run', '', 'main', '{"event":"queued","message":{"id":"18147340-3460-4ee1-bea4-3af611dabb74","type":"human","content":"[script 8]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 3, '2026-12-26 08:52:06.837+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'messages', '', 'main', '{"id":"de2b9445-687c-478d-86df-90a1e45b48a0","tool_call_chunks":[{"index":0,"id":"call_7f0e2cedd15e","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 7]\"}"}]}', 'de2b9445-687c-478d-86df-90a1e45b48a0', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 4, '2026-12-26 08:52:06.837+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"de2b9445-687c-478d-86df-90a1e45b48a0","type":"ai","content":"","tool_calls":[{"id":"call_7f0e2cedd15e","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}]}]}}', 'de2b9445-687c-478d-86df-90a1e45b48a0', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 5, '2026-12-26 08:52:06.84+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_7f0e2cedd15e","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 6, '2026-12-26 08:52:06.84+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'subagent', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_7f0e2cedd15e"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 7, '2026-12-26 08:52:06.867+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'messages', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"id":"c8378f06-8f4e-411a-9549-98c6f86a6cbf","tool_call_chunks":[{"index":0,"id":"call_43646565a7fa","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', 'c8378f06-8f4e-411a-9549-98c6f86a6cbf', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 8, '2026-12-26 08:52:06.867+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'updates', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"model_request":{"messages":[{"id":"c8378f06-8f4e-411a-9549-98c6f86a6cbf","type":"ai","content":"","tool_calls":[{"id":"call_43646565a7fa","name":"lookup","args":{"item":"lamp"}}]}]}}', 'c8378f06-8f4e-411a-9549-98c6f86a6cbf', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 9, '2026-12-26 08:52:06.87+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"event":"started","tool_call_id":"call_43646565a7fa","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 10, '2026-12-26 08:52:06.879+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'tools', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"event":"finished","tool_call_id":"call_43646565a7fa","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 11, '2026-12-26 08:52:06.879+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'updates', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"tools":{"messages":[{"id":"7629c21b-1717-4279-b553-c8e2b4877773","type":"tool","content":"lookup succeeded","tool_call_id":"call_43646565a7fa","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 2, '2026-12-26 08:52:06.946+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 7, '2026-12-26 08:52:06.998+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 8, '2026-12-26 08:52:07.001+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'subagent', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_038031f85aeb","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 22, '2026-12-26 08:52:07.109+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'interrupt', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"1ec1f781-c365-4c6a-b763-ed5c0b6b958e","thread_id":"4b721bc5-b468-4e94-9f85-42b584459b56","run_id":"d08f80a2-cbf1-4fa1-b60a-b339fff713a1","kind":"approval","ns":["tools:f34ded2f-9675-5a67-a8f5-a981ae56b958","tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2"],"agent":"clerk","tool":"refund","tool_call_id":"call_a70192a5fba9","args":{"item":"desk"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T08:52:07.107Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 23, '2026-12-26 08:52:07.112+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 2, '2026-12-26 08:52:07.149+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 5, '2026-12-26 08:52:07.302+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'tools', '', 'courier', '{"event":"started","tool_call_id":"call_92f8f9a4bfa7","name":"lookup","args":{"item":"rug"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 6, '2026-12-26 08:52:07.313+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'tools', '', 'courier', '{"event":"finished","tool_call_id":"call_92f8f9a4bfa7","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 7, '2026-12-26 08:52:07.313+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'updates', '', 'courier', '{"tools":{"messages":[{"id":"dca01b19-0f27-41d9-afa0-56c8b10f0869","type":"tool","content":"lookup succeeded","tool_call_id":"call_92f8f9a4bfa7","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 28, '2026-12-26 08:52:06.645+00', '11904d85-6492-4e6b-861d-a5d62d43c4af', '11904d85-6492-4e6b-861d-a5d62d43c4af', 'messages', '', 'main', '{"id":"9be2213c-d170-47f1-8a9a-8f0c784109e9","text":"You are welcome."}', '9be2213c-d170-47f1-8a9a-8f0c784109e9', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 29, '2026-12-26 08:52:06.645+00', '11904d85-6492-4e6b-861d-a5d62d43c4af', '11904d85-6492-4e6b-861d-a5d62d43c4af', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"9be2213c-d170-47f1-8a9a-8f0c784109e9","type":"ai","content":"You are welcome."}]}}', '9be2213c-d170-47f1-8a9a-8f0c784109e9', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 30, '2026-12-26 08:52:06.667+00', '11904d85-6492-4e6b-861d-a5d62d43c4af', '11904d85-6492-4e6b-861d-a5d62d43c4af', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"You are welcome.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 2, '2026-12-26 08:52:06.75+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 12, '2026-12-26 08:52:06.895+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'messages', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"id":"46f2a893-b521-476f-90b2-845dda93bc3a","tool_call_chunks":[{"index":0,"id":"call_1858c193ce4b","name":"refund","args":"{\"item\":\"lamp\"}"}]}', '46f2a893-b521-476f-90b2-845dda93bc3a', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 13, '2026-12-26 08:52:06.895+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'updates', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"model_request":{"messages":[{"id":"46f2a893-b521-476f-90b2-845dda93bc3a","type":"ai","content":"","tool_calls":[{"id":"call_1858c193ce4b","name":"refund","args":{"item":"lamp"}}]}]}}', '46f2a893-b521-476f-90b2-845dda93bc3a', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 14, '2026-12-26 08:52:06.911+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'interrupt', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"b8e28d0e-5e77-4bc9-910e-38e5ae64859a","thread_id":"1a162893-efad-4f09-b8e6-5192a95d42da","run_id":"8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3","kind":"approval","ns":["tools:bc075306-05ad-535c-8e1c-6051c19f5b88"],"agent":"clerk","tool":"refund","tool_call_id":"call_1858c193ce4b","args":{"item":"lamp"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T08:52:06.906Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 15, '2026-12-26 08:52:06.914+00', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":300,"output_tokens":30,"model_calls":3}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 1, '2026-12-26 08:52:06.938+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'run', '', 'main', '{"event":"queued","message":{"id":"2e6c2e9b-1378-475e-b84a-62c57b27fb30","type":"human","content":"[script 9]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 3, '2026-12-26 08:52:06.983+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'messages', '', 'main', '{"id":"f0ccc6ea-f5d0-4d52-95f0-f7b99225835e","tool_call_chunks":[{"index":0,"id":"call_038031f85aeb","name":"run_plan","args":"{\"tasks\":[{\"id\":\"find\",\"objective\":\"[script 1]\",\"capability\":\"clerk\",\"depends_on\":[]},{\"id\":\"pay\",\"objective\":\"[script 2]\",\"capability\":\"clerk\",\"depends_on\":[\"find\"]},{\"id\":\"tell\",\"objective\":\"Tell.\",\"capability\":\"clerk\",\"depends_on\":[\"pay\"]}]}"}]}', 'f0ccc6ea-f5d0-4d52-95f0-f7b99225835e', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 4, '2026-12-26 08:52:06.983+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"f0ccc6ea-f5d0-4d52-95f0-f7b99225835e","type":"ai","content":"","tool_calls":[{"id":"call_038031f85aeb","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}]}]}}', 'f0ccc6ea-f5d0-4d52-95f0-f7b99225835e', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 5, '2026-12-26 08:52:06.986+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_038031f85aeb","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 6, '2026-12-26 08:52:06.994+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 9, '2026-12-26 08:52:07.042+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'messages', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 'clerk', '{"id":"1c49b173-d358-4ed2-9098-827700fba67f","text":"Found."}', '1c49b173-d358-4ed2-9098-827700fba67f', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 10, '2026-12-26 08:52:07.042+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'updates', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 'clerk', '{"model_request":{"messages":[{"id":"1c49b173-d358-4ed2-9098-827700fba67f","type":"ai","content":"Found."}]}}', '1c49b173-d358-4ed2-9098-827700fba67f', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 11, '2026-12-26 08:52:07.048+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'subagent', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:fe962c94-96d5-5177-9c03-9f6cd75909e8', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_038031f85aeb","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 12, '2026-12-26 08:52:07.048+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 13, '2026-12-26 08:52:07.05+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 14, '2026-12-26 08:52:07.052+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'subagent', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_038031f85aeb","task_id":"pay"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 15, '2026-12-26 08:52:07.071+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'messages', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"id":"843a6519-1e07-4ea6-afbb-3159bf56d793","tool_call_chunks":[{"index":0,"id":"call_ff3c2aaa00d5","name":"lookup","args":"{\"item\":\"desk\"}"}]}', '843a6519-1e07-4ea6-afbb-3159bf56d793', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 16, '2026-12-26 08:52:07.071+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'updates', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"model_request":{"messages":[{"id":"843a6519-1e07-4ea6-afbb-3159bf56d793","type":"ai","content":"","tool_calls":[{"id":"call_ff3c2aaa00d5","name":"lookup","args":{"item":"desk"}}]}]}}', '843a6519-1e07-4ea6-afbb-3159bf56d793', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 17, '2026-12-26 08:52:07.076+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"event":"started","tool_call_id":"call_ff3c2aaa00d5","name":"lookup","args":{"item":"desk"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 18, '2026-12-26 08:52:07.084+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tools', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"event":"finished","tool_call_id":"call_ff3c2aaa00d5","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 19, '2026-12-26 08:52:07.084+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'updates', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"tools":{"messages":[{"id":"82b09e2e-6f37-436e-ad4b-840249270fc2","type":"tool","content":"lookup succeeded","tool_call_id":"call_ff3c2aaa00d5","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 20, '2026-12-26 08:52:07.096+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'messages', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"id":"47af13ba-9d02-46b8-92f9-254110c7bba8","tool_call_chunks":[{"index":0,"id":"call_a70192a5fba9","name":"refund","args":"{\"item\":\"desk\"}"}]}', '47af13ba-9d02-46b8-92f9-254110c7bba8', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 21, '2026-12-26 08:52:07.096+00', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'updates', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"model_request":{"messages":[{"id":"47af13ba-9d02-46b8-92f9-254110c7bba8","type":"ai","content":"","tool_calls":[{"id":"call_a70192a5fba9","name":"refund","args":{"item":"desk"}}]}]}}', '47af13ba-9d02-46b8-92f9-254110c7bba8', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 1, '2026-12-26 08:52:07.131+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'run', '', 'main', '{"event":"queued","message":{"id":"7b819dc2-e2eb-4bda-963c-2f88eca2c09d","type":"human","content":"[script 10]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 6, '2026-12-26 08:52:07.23+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_3df6faf7dc5e","name":"start_async_task","result":"{\"task_id\":\"823a2f87-7d2a-58f2-9685-55cb1eaaa8ac\",\"status\":\"running\"}"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 7, '2026-12-26 08:52:07.23+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'updates', '', 'main', '{"tools":{"messages":[{"id":"845a50f5-d212-4150-86b3-8584714197dd","type":"tool","content":"{\"task_id\":\"823a2f87-7d2a-58f2-9685-55cb1eaaa8ac\",\"status\":\"running\"}","tool_call_id":"call_3df6faf7dc5e","name":"start_async_task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 8, '2026-12-26 08:52:07.286+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'messages', '', 'main', '{"id":"8b5e8238-2d40-4660-b32b-d14257214c7f","text":"Started."}', '8b5e8238-2d40-4660-b32b-d14257214c7f', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 9, '2026-12-26 08:52:07.286+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"8b5e8238-2d40-4660-b32b-d14257214c7f","type":"ai","content":"Started."}]}}', '8b5e8238-2d40-4660-b32b-d14257214c7f', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 10, '2026-12-26 08:52:07.303+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Started.","structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', 1, '2026-12-26 08:52:07.37+00', '4e313927-36e5-427b-b006-acc67fdfff08', '4e313927-36e5-427b-b006-acc67fdfff08', 'run', '', 'main', '{"event":"queued","message":{"id":"011ded44-2a03-4fc5-ad54-6e186c2fb68e","type":"human","content":"[script 11]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 2, '2026-12-26 08:52:09.187+00', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 3, '2026-12-26 08:52:09.236+00', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'messages', '', 'main', '{"id":"00ba965d-cf7e-4b6c-a10e-2a088abc0099","tool_call_chunks":[{"index":0,"id":"call_e7d4d3ea894b","name":"pack","args":"{}"}]}', '00ba965d-cf7e-4b6c-a10e-2a088abc0099', false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 4, '2026-12-26 08:52:09.236+00', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"00ba965d-cf7e-4b6c-a10e-2a088abc0099","type":"ai","content":"","tool_calls":[{"id":"call_e7d4d3ea894b","name":"pack","args":{}}]}]}}', '00ba965d-cf7e-4b6c-a10e-2a088abc0099', true);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 5, '2026-12-26 08:52:09.255+00', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_e7d4d3ea894b","name":"pack","args":{}}', NULL, false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', 2, '2026-12-26 08:52:09.378+00', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '64c4609b-766b-49e6-94a3-87f8a2879bbd', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', 3, '2026-12-26 08:52:09.406+00', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '64c4609b-766b-49e6-94a3-87f8a2879bbd', 'messages', '', 'main', '{"id":"27534647-429e-44d7-a49a-35b4735f326f","text":"Hello."}', '27534647-429e-44d7-a49a-35b4735f326f', false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', 4, '2026-12-26 08:52:09.406+00', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '64c4609b-766b-49e6-94a3-87f8a2879bbd', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"27534647-429e-44d7-a49a-35b4735f326f","type":"ai","content":"Hello."}]}}', '27534647-429e-44d7-a49a-35b4735f326f', true);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', 5, '2026-12-26 08:52:09.418+00', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '64c4609b-766b-49e6-94a3-87f8a2879bbd', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 6, '2026-12-26 08:52:09.458+00', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_e7d4d3ea894b","name":"pack","result":"packed"}', NULL, false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 7, '2026-12-26 08:52:09.458+00', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'updates', '', 'main', '{"tools":{"messages":[{"id":"10fbcc34-cbd4-45da-b736-546d64326d8b","type":"tool","content":"packed","tool_call_id":"call_e7d4d3ea894b","name":"pack","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 3, '2026-12-26 08:52:07.209+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'messages', '', 'main', '{"id":"a9face27-21d7-40ce-b629-974cae9989b8","tool_call_chunks":[{"index":0,"id":"call_3df6faf7dc5e","name":"start_async_task","args":"{\"subagent_type\":\"courier\",\"description\":\"[script 3]\"}"}]}', 'a9face27-21d7-40ce-b629-974cae9989b8', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 4, '2026-12-26 08:52:07.209+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"a9face27-21d7-40ce-b629-974cae9989b8","type":"ai","content":"","tool_calls":[{"id":"call_3df6faf7dc5e","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}]}]}}', 'a9face27-21d7-40ce-b629-974cae9989b8', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 5, '2026-12-26 08:52:07.216+00', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_3df6faf7dc5e","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 1, '2026-12-26 08:52:07.221+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'run', '', 'main', '{"event":"queued","message":{"id":"c9e2c9b7-38e6-40cc-8018-dea1709816db","type":"human","content":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 2, '2026-12-26 08:52:07.237+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 3, '2026-12-26 08:52:07.297+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'messages', '', 'courier', '{"id":"aa2e5789-87e5-44e0-8090-2079bf0c5eff","tool_call_chunks":[{"index":0,"id":"call_92f8f9a4bfa7","name":"lookup","args":"{\"item\":\"rug\"}"}]}', 'aa2e5789-87e5-44e0-8090-2079bf0c5eff', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 4, '2026-12-26 08:52:07.297+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"aa2e5789-87e5-44e0-8090-2079bf0c5eff","type":"ai","content":"","tool_calls":[{"id":"call_92f8f9a4bfa7","name":"lookup","args":{"item":"rug"}}]}]}}', 'aa2e5789-87e5-44e0-8090-2079bf0c5eff', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 8, '2026-12-26 08:52:07.348+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'messages', '', 'courier', '{"id":"8187ee29-3536-4ccd-8608-f67a71c9049b","tool_call_chunks":[{"index":0,"id":"call_ef8b0437bb02","name":"refund","args":"{\"item\":\"rug\"}"}]}', '8187ee29-3536-4ccd-8608-f67a71c9049b', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 9, '2026-12-26 08:52:07.348+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"8187ee29-3536-4ccd-8608-f67a71c9049b","type":"ai","content":"","tool_calls":[{"id":"call_ef8b0437bb02","name":"refund","args":{"item":"rug"}}]}]}}', '8187ee29-3536-4ccd-8608-f67a71c9049b', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 10, '2026-12-26 08:52:07.359+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'interrupt', '', 'courier', '{"event":"requested","interrupt":{"interrupt_id":"c4914bcd-b214-47b6-a720-140b9f231a82","thread_id":"823a2f87-7d2a-58f2-9685-55cb1eaaa8ac","run_id":"7c059eaa-b031-47c6-a5a8-b336ec106929","kind":"approval","ns":[],"agent":"courier","tool":"refund","tool_call_id":"call_ef8b0437bb02","args":{"item":"rug"},"description":"courier wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T08:52:07.355Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 11, '2026-12-26 08:52:07.363+00', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', 2, '2026-12-26 08:52:07.378+00', '4e313927-36e5-427b-b006-acc67fdfff08', '4e313927-36e5-427b-b006-acc67fdfff08', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', 3, '2026-12-26 08:52:07.409+00', '4e313927-36e5-427b-b006-acc67fdfff08', '4e313927-36e5-427b-b006-acc67fdfff08', 'messages', '', 'main', '{"id":"b5881625-236c-42b4-b60f-8ae2af7de6c9","tool_call_chunks":[{"index":0,"id":"call_ff4e08ef72ae","name":"pick_day","args":"{}"}]}', 'b5881625-236c-42b4-b60f-8ae2af7de6c9', false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', 4, '2026-12-26 08:52:07.409+00', '4e313927-36e5-427b-b006-acc67fdfff08', '4e313927-36e5-427b-b006-acc67fdfff08', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"b5881625-236c-42b4-b60f-8ae2af7de6c9","type":"ai","content":"","tool_calls":[{"id":"call_ff4e08ef72ae","name":"pick_day","args":{}}]}]}}', 'b5881625-236c-42b4-b60f-8ae2af7de6c9', true);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', 5, '2026-12-26 08:52:07.421+00', '4e313927-36e5-427b-b006-acc67fdfff08', '4e313927-36e5-427b-b006-acc67fdfff08', 'interrupt', '', 'main', '{"event":"requested","interrupt":{"interrupt_id":"07053aae-4c76-4718-8d1d-91eeb31d1bd4","thread_id":"c0af3a19-5d90-4dc8-b9dd-7a770531b961","run_id":"4e313927-36e5-427b-b006-acc67fdfff08","kind":"client_tool","ns":[],"agent":"main","tool":"pick_day","tool_call_id":"call_ff4e08ef72ae","args":{},"description":"main wants to call pick_day.","allowed_decisions":["respond","reject"],"approver":"user","status":"open","created_at":"2026-12-26T08:52:07.418Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', 6, '2026-12-26 08:52:07.422+00', '4e313927-36e5-427b-b006-acc67fdfff08', '4e313927-36e5-427b-b006-acc67fdfff08', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 1, '2026-12-26 08:52:09.163+00', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'run', '', 'main', '{"event":"queued","message":{"id":"0b598cac-b16b-41ba-9011-0735362d270b","type":"human","content":"[script 12]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', 1, '2026-12-26 08:52:09.35+00', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '64c4609b-766b-49e6-94a3-87f8a2879bbd', 'run', '', 'main', '{"event":"queued","message":{"id":"33edf3a8-e22c-4e73-ac5a-5ff04d40f62b","type":"human","content":"[script 13]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', 6, '2026-12-26 08:52:09.524+00', '3ad40e59-8f99-4912-98e0-a0f95545e307', '3ad40e59-8f99-4912-98e0-a0f95545e307', 'run', '', 'main', '{"event":"queued","message":{"id":"d312a67a-762a-41a3-84f0-6accffcbe8a3","type":"human","content":"Still there?"}}', NULL, false);
INSERT INTO deephost.files VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'tenant', '', '/skills/returns/SKILL.md', NULL, 3, 'dm.LLIKS/snruter/slliks/', 49, '"0ba50e1aeaa604c4adfcc35d4ee23c93"', '2026-12-26 08:52:04.694+00', '\x2d2d2d0a6e616d653a2072657475726e730a6465736372697074696f6e3a2052657475726e732e0a2d2d2d0a41736b2e0a');
INSERT INTO deephost.files VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'user', 'user-1', '/memories/taste.md', NULL, 2, 'dm.etsat/seiromem/', 13, '"4e8b8b31fc7f179abe1da390957737b4"', '2026-12-26 08:52:04.732+00', '\x4c696b65732062726173732e0a');
INSERT INTO deephost.files VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'thread', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '/notes/lamp.md', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 2, 'dm.pmal/seton/', 22, '"1cbcafa0c541e85f37ba5bd931f0a0fa"', '2026-12-26 08:52:06.194+00', '\x546865206c616d7020697320696e2073746f636b2e0a');
INSERT INTO deephost.files VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'thread', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '/bytes.bin', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 1, 'nib.setyb/', 256, '"40aff2e9d2d8922e47afd4648e696749"', '2026-12-26 08:52:07.473+00', '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f606162636465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff');
INSERT INTO deephost.interrupts VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 'b8e28d0e-5e77-4bc9-910e-38e5ae64859a', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'd366ab19-14b9-5576-8e4f-02b2109b3c28', NULL, false, 14, 'approval', 'tools:bc075306-05ad-535c-8e1c-6051c19f5b88', 'clerk', '{"tool":"refund","tool_call_id":"call_1858c193ce4b","args":{"item":"lamp"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 08:52:06.906+00', NULL);
INSERT INTO deephost.interrupts VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', '1ec1f781-c365-4c6a-b763-ed5c0b6b958e', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', '7c4747aa-3417-5a27-88f9-01b2ee42da9c', NULL, false, 22, 'approval', 'tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2', 'clerk', '{"tool":"refund","tool_call_id":"call_a70192a5fba9","args":{"item":"desk"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 08:52:07.107+00', NULL);
INSERT INTO deephost.interrupts VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 'c4914bcd-b214-47b6-a720-140b9f231a82', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'dedc9715-1e2a-5251-994c-8fae162f7cf2', NULL, false, 10, 'approval', '', 'courier', '{"tool":"refund","tool_call_id":"call_ef8b0437bb02","args":{"item":"rug"},"description":"courier wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 08:52:07.355+00', NULL);
INSERT INTO deephost.interrupts VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '07053aae-4c76-4718-8d1d-91eeb31d1bd4', '4e313927-36e5-427b-b006-acc67fdfff08', '4e313927-36e5-427b-b006-acc67fdfff08', '848e78d2-261e-5035-af91-158ff7676517', NULL, false, 5, 'client_tool', '', 'main', '{"tool":"pick_day","tool_call_id":"call_ff4e08ef72ae","args":{},"description":"main wants to call pick_day."}', NULL, '{respond,reject}', 'user', 'open', NULL, NULL, NULL, NULL, '2026-12-26 08:52:07.418+00', NULL);
INSERT INTO deephost.migrations VALUES (1, '0001_tenancy', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (2, '0002_tenants', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (3, '0003_credentials', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (4, '0004_agents', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (5, '0005_threads', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (6, '0006_runs', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (7, '0007_usage', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (8, '0008_checkpoints', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (9, '0009_files', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (10, '0010_store', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (11, '0011_webhooks', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (12, '0012_remote_sandboxes', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.migrations VALUES (13, '0013_assistants', '2026-12-26 08:52:03.819305');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '117bc083-66a2-4bd4-ab14-29e23e6e3286', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:06.132+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '91aba503-071e-4ac2-8d68-be67364e831c', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:06.262+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '595bf20b-900a-4f89-88b0-68679960e1b3', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:06.368+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '2c6c4d2e-3ca3-44fc-a4a7-c82c264fb79c', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:06.423+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '47657f70-740b-4759-96ad-e324ea438562', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:06.644+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '45de5f67-0083-47f0-bafa-c3454611da5e', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:06.836+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '7bd74cdb-f825-4084-a31d-fabc9d221d21', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:06.866+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1659a584-1905-4398-99c8-2c23d1fdcd1f', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:06.894+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'ff470fa3-a5c1-4fe0-b9e8-37d1411ccd17', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:06.982+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '57f160e9-2f27-42af-ba23-07cf46c293b8', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:07.04+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '2c364f6b-209c-4384-87f9-ecd3c9eced8b', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:07.071+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '374177c1-cd35-4c40-9a42-7afdcc787184', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:07.096+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1d7faa21-b721-4575-a682-679f6c7b0db3', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:07.209+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '8999945f-233d-4bb5-9dc7-933a41b09220', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:07.286+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '3c06e0a5-4ea0-4b0c-878a-bc34025ef736', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:07.296+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '63c24aab-c0a9-4fa5-8321-39692f87eea9', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:07.347+00');
INSERT INTO deephost.model_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '172b4037-5004-4a14-96cf-e58c66286155', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:07.408+00');
INSERT INTO deephost.model_calls VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '29048456-d0d6-4ec6-8756-936a24496587', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:09.235+00');
INSERT INTO deephost.model_calls VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '57cfde6b-7015-4531-af55-b77d1b45cc9e', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 08:52:09.406+00');
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '', '2026-12', 11, 550);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'user-1', '2026-12', 11, 550);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '', '2026-12', 10, 330);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'user-1', '2026-12', 10, 330);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '', '2026-12', 6, 440);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'user-1', '2026-12', 6, 440);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '', '2026-12', 2, 220);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'user-1', '2026-12', 2, 220);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '', '2026-12', 12, 220);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'user-1', '2026-12', 12, 220);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '', '2026-12', 1, 110);
INSERT INTO deephost.monthly_tokens VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'user-1', '2026-12', 1, 110);
INSERT INTO deephost.monthly_tokens VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '', '2026-12', 6, 110);
INSERT INTO deephost.monthly_tokens VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '', '2026-12', 5, 110);
INSERT INTO deephost.plan_tasks VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'tell', 6, '{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null,"key":"22dad07d-2e4f-4c2f-ace9-a8e37fb0349b","position":2,"call":"f34ded2f-9675-5a67-a8f5-a981ae56b958","current":true}');
INSERT INTO deephost.plan_tasks VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'find', 12, '{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null,"key":"bb0aa40c-f54a-47a7-a7c2-e8994178f31c","position":0,"call":"f34ded2f-9675-5a67-a8f5-a981ae56b958","current":true,"basis":""}');
INSERT INTO deephost.plan_tasks VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'pay', 13, '{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null,"key":"522261fe-48ac-4386-b632-75e1733889df","position":1,"call":"f34ded2f-9675-5a67-a8f5-a981ae56b958","current":true,"basis":"bb0aa40c-f54a-47a7-a7c2-e8994178f31c"}');
INSERT INTO deephost.request_windows VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '\x', 6000, 120, '2026-12-26 08:53:04.583266+00');
INSERT INTO deephost.request_windows VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '\x', 6000, 60, '2026-12-26 08:53:09.091001+00');
INSERT INTO deephost.runs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '64c4609b-766b-49e6-94a3-87f8a2879bbd', '64c4609b-766b-49e6-94a3-87f8a2879bbd', NULL, '64c4609b-766b-49e6-94a3-87f8a2879bbd', false, 'main', 1, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 32, '"Hello."', NULL, '{}', NULL, NULL, 0, false, '2026-12-26 08:52:09.349+00', '2026-12-26 08:52:09.417+00');
INSERT INTO deephost.runs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', '11904d85-6492-4e6b-861d-a5d62d43c4af', NULL, '11904d85-6492-4e6b-861d-a5d62d43c4af', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 100, '"You are welcome."', NULL, '{}', NULL, NULL, 25, false, '2026-12-26 08:52:06.501+00', '2026-12-26 08:52:06.661+00');
INSERT INTO deephost.runs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', NULL, '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.8ViBOiMRvNOSk6E2W9tpquoED6u_gTcKKAj8ncUsQk3KTgAWY3uhKu0tUeto-g', 1, 0, 129, NULL, NULL, '{b8e28d0e-5e77-4bc9-910e-38e5ae64859a}', NULL, NULL, 0, false, '2026-12-26 08:52:06.722+00', '2026-12-26 08:52:06.913+00');
INSERT INTO deephost.runs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', '639c3558-5c81-4bbd-b88f-d4e71caa713e', NULL, '639c3558-5c81-4bbd-b88f-d4e71caa713e', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 133, '"Started."', NULL, '{}', NULL, NULL, 0, false, '2026-12-26 08:52:07.131+00', '2026-12-26 08:52:07.301+00');
INSERT INTO deephost.runs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', NULL, 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', false, 'main', 1, 'pending', NULL, NULL, NULL, NULL, NULL, 1, 0, 269, NULL, NULL, '{}', NULL, NULL, 0, false, '2026-12-26 08:52:09.162+00', '2026-12-26 08:52:09.471+00');
INSERT INTO deephost.runs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', NULL, 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55._6MEiqH0TNoBfUhdwzr_vxzPSQejkNAMdaoR96IWcoNkku9vNvxMWAG3a3bqAg', 1, 0, 155, NULL, NULL, '{1ec1f781-c365-4c6a-b763-ed5c0b6b958e}', NULL, NULL, 0, false, '2026-12-26 08:52:06.937+00', '2026-12-26 08:52:07.11+00');
INSERT INTO deephost.runs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', '7c059eaa-b031-47c6-a5a8-b336ec106929', '7c059eaa-b031-47c6-a5a8-b336ec106929', NULL, '639c3558-5c81-4bbd-b88f-d4e71caa713e', true, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.wkvoELGltSpKlF12P9yxlaDuxtfZp-mVH-h8535V0I3YSg5k5cYXyy9JM70oLg', 1, 0, 112, NULL, NULL, '{c4914bcd-b214-47b6-a720-140b9f231a82}', NULL, NULL, 0, false, '2026-12-26 08:52:07.221+00', '2026-12-26 08:52:07.36+00');
INSERT INTO deephost.runs VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '3ad40e59-8f99-4912-98e0-a0f95545e307', '3ad40e59-8f99-4912-98e0-a0f95545e307', NULL, '3ad40e59-8f99-4912-98e0-a0f95545e307', false, 'main', 1, 'pending', NULL, NULL, NULL, '{"messages":[{"id":"d312a67a-762a-41a3-84f0-6accffcbe8a3","type":"human","content":"Still there?"}]}', NULL, 0, 0, 0, NULL, NULL, '{}', NULL, NULL, 5, false, '2026-12-26 08:52:09.523+00', '2026-12-26 08:52:09.523+00');
INSERT INTO deephost.runs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', '4e313927-36e5-427b-b006-acc67fdfff08', NULL, '4e313927-36e5-427b-b006-acc67fdfff08', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.73ukPDqygfP9wnLF68TD-wNb7M847lqiUmoyS6YLbrklV1a1wLOL7nMvwj6Dkg', 1, 0, 36, NULL, NULL, '{07053aae-4c76-4718-8d1d-91eeb31d1bd4}', NULL, NULL, 0, false, '2026-12-26 08:52:07.37+00', '2026-12-26 08:52:07.421+00');
INSERT INTO deephost.runs VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', 'f295f68e-b286-4c2f-bb66-ff035f447697', NULL, 'f295f68e-b286-4c2f-bb66-ff035f447697', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 1419, '"We have the lamp."', NULL, '{}', NULL, NULL, 0, true, '2026-12-26 08:52:04.969+00', '2026-12-26 07:52:06.442+00');
INSERT INTO deephost.secrets VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'MODEL_KEY', '37c34a55.e_ayCQ6FyVKiBJzdnzbJenmxZlA9cWpKOcrm5ARo26VRqLxigAMRk2xssqiDJ-hIFaR3Eg', NULL, '2026-12-26 08:52:04.59+00');
INSERT INTO deephost.secrets VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'SHOP_TOKEN', '37c34a55.JAdWQGh4KcK0AvzNUzjNS9Wk29iOrLMYmCCl-79-ap6lti4BBD8GqGxN27k6', '{127.0.0.1}', '2026-12-26 08:52:04.658+00');
INSERT INTO deephost.secrets VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', 'MODEL_KEY', '37c34a55.2_HJjPmgyLcQjIPt173iZ5KiJPsbWcIp34EGZKRrGd1GuvESwlicmK_nVlbcQNNlHq88iA', NULL, '2026-12-26 08:52:09.098+00');
INSERT INTO deephost.shared_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'f295f68e-b286-4c2f-bb66-ff035f447697', 4);
INSERT INTO deephost.shared_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', '11904d85-6492-4e6b-861d-a5d62d43c4af', 1);
INSERT INTO deephost.shared_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', 3);
INSERT INTO deephost.shared_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', 4);
INSERT INTO deephost.shared_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', '639c3558-5c81-4bbd-b88f-d4e71caa713e', 4);
INSERT INTO deephost.shared_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', '4e313927-36e5-427b-b006-acc67fdfff08', 1);
INSERT INTO deephost.storage_totals VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 444);
INSERT INTO deephost.store_items VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '{notes}', 'notes.', 'lamp', '{"text":"A brass lamp","stars":5}', '{"text": "A brass lamp", "stars": 5}', '''5'':4 ''brass'':2 ''lamp'':3', 43, NULL, NULL, '2026-12-26 08:52:04.762529+00', '2026-12-26 08:52:04.762529+00');
INSERT INTO deephost.store_items VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '{notes,old}', 'notes.old.', 'odd', '{"text":"naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', '{"text": "naïve 🛋 ''quoted'' \\ \u00010000 \u0001d800"}', '''naïv'':1 ''quot'':3 ''🛋'':2', 61, NULL, NULL, '2026-12-26 08:52:04.782357+00', '2026-12-26 08:52:04.782357+00');
INSERT INTO deephost.tenants VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'resting', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-26 08:52:04.529+00');
INSERT INTO deephost.tenants VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', 'working', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-26 08:52:09.075+00');
INSERT INTO deephost.threads VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '593664d1-42df-43f0-ac22-03ce00442752', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In an async task"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 5, 1798275127285, 10, 0, '2026-12-26 08:52:07.124+00', '2026-12-26 08:52:07.315+00');
INSERT INTO deephost.threads VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a subagent"}', NULL, NULL, false, false, NULL, 'interrupted', '8bb77dab-d012-4a7d-a3fd-d4f021a5c1f3', NULL, NULL, NULL, NULL, NULL, 12, 1798275126904, 15, 0, '2026-12-26 08:52:06.694+00', '2026-12-26 08:52:06.917+00');
INSERT INTO deephost.threads VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '13ee2d2f-50cf-4949-b2f5-11edca53b7bb', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "Finished"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1798275126640, 30, 0, '2026-12-26 08:52:04.935+00', '2026-12-26 08:52:06.671+00');
INSERT INTO deephost.threads VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '043ef826-138c-4442-a5a6-5390051cc636', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', 'e08492e3-dbd6-4f26-8e4a-a1415d84187b', '0d55232d-ac15-4c62-91cb-99de86de84d6', NULL, 0, NULL, NULL, 4, 1798275129457, 7, 0, '2026-12-26 08:52:09.117+00', '2026-12-26 08:52:09.473+00');
INSERT INTO deephost.threads VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'c0af3a19-5d90-4dc8-b9dd-7a770531b961', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "At a client tool"}', NULL, NULL, false, false, NULL, 'interrupted', '4e313927-36e5-427b-b006-acc67fdfff08', NULL, NULL, NULL, NULL, NULL, 3, 1798275127415, 6, 0, '2026-12-26 08:52:07.358+00', '2026-12-26 08:52:07.423+00');
INSERT INTO deephost.threads VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '111d6ec6-97d4-4867-92ae-144d94826269', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, '2026-12-26 08:52:09.138+00', '2026-12-26 08:52:09.138+00');
INSERT INTO deephost.threads VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a plan"}', NULL, NULL, false, false, NULL, 'interrupted', 'd08f80a2-cbf1-4fa1-b60a-b339fff713a1', NULL, NULL, NULL, NULL, NULL, 22, 1798275127105, 23, 0, '2026-12-26 08:52:06.927+00', '2026-12-26 08:52:07.113+00');
INSERT INTO deephost.threads VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '823a2f87-7d2a-58f2-9685-55cb1eaaa8ac', 'main', 2, 'user-1', '593664d1-42df-43f0-ac22-03ce00442752', 'courier', '37c34a55.wkvoELGltSpKlF12P9yxlaDuxtfZp-mVH-h8535V0I3YSg5k5cYXyy9JM70oLg', '{}', NULL, NULL, false, false, NULL, 'interrupted', '7c059eaa-b031-47c6-a5a8-b336ec106929', NULL, NULL, NULL, NULL, NULL, 6, 1798275127352, 11, 0, '2026-12-26 08:52:07.219+00', '2026-12-26 08:52:07.365+00');
INSERT INTO deephost.threads VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', '3ad40e59-8f99-4912-98e0-a0f95545e307', '43de52a6-7109-4b1a-8a07-be64ca38be3f', NULL, 1, NULL, NULL, 2, 1798275129405, 6, 0, '2026-12-26 08:52:09.127+00', '2026-12-26 08:52:09.529+00');
INSERT INTO deephost.token_revocations VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '\x52e2e4417a3a414ac7a89cb3a28e96bce5b5a2ef94e0f76e5836e658d80f9390', 'd7cbf887-8a04-45f0-99f1-85c09f7a6a35', '2026-12-26 08:52:08.545+00');
INSERT INTO deephost.tool_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '1a162893-efad-4f09-b8e6-5192a95d42da', 'bc075306-05ad-535c-8e1c-6051c19f5b88', '', 'main', '{"tool_call_id":"call_7f0e2cedd15e","name":"task","subagent":{"ns":"tools:bc075306-05ad-535c-8e1c-6051c19f5b88","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', '6f76d97a-3bd0-56ca-825a-441ad47b8ef2', '', 'main', '{"tool_call_id":"call_038031f85aeb","name":"task","task_id":"pay","subagent":{"ns":"tools:f34ded2f-9675-5a67-a8f5-a981ae56b958|tools:6f76d97a-3bd0-56ca-825a-441ad47b8ef2","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('8ce87f63-44cc-4d68-872f-402641350149', '4b721bc5-b468-4e94-9f85-42b584459b56', 'f34ded2f-9675-5a67-a8f5-a981ae56b958', '', 'main', '{"tool_call_id":"call_038031f85aeb","name":"run_plan"}', true);
INSERT INTO deephost.webhook_deliveries VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '70d8636e-0436-4f6c-81a9-a4c9b8dd3673', '88dc81fc-0894-4d63-96e0-8a50c35f40bf', '1577ef5d-61a7-4ff2-b0e8-c7289d9756a5', '{"type":"run.ended","timestamp":"2026-12-26T08:52:09.417Z","data":{"run_id":"64c4609b-766b-49e6-94a3-87f8a2879bbd","turn_id":"64c4609b-766b-49e6-94a3-87f8a2879bbd","resumed_from":null,"thread_id":"1577ef5d-61a7-4ff2-b0e8-c7289d9756a5","agent":"main","agent_version":1,"status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"after_seq":0,"created_at":"2026-12-26T08:52:09.349Z","updated_at":"2026-12-26T08:52:09.417Z","usage":{"input_tokens":100,"output_tokens":10,"model_calls":1},"interrupts":[]}}');
INSERT INTO deephost.webhooks VALUES ('8ce87f63-44cc-4d68-872f-402641350149', 'a4e8091a-614b-4091-9a27-4b0b0d39853f', 'http://127.0.0.1:37233/ended', '{run.ended}', '37c34a55.RUhCc29wD9kxpT44FyTANyqJvNPTENO6iImdlTK2wzg0Zeo4rqvy164AEHB8lN9n9v6JX0lcHGMvWjAclPtEjwpXsJjbwxNb8vdwuTG3NoQ', '2026-12-26 08:52:08.568+00');
INSERT INTO deephost.webhooks VALUES ('45e2997d-6ad3-4696-bf3e-f96a1b118183', '88dc81fc-0894-4d63-96e0-8a50c35f40bf', 'http://127.0.0.1:37233/asked', '{run.ended}', '37c34a55.rhCa0zgV-T-DPF2W8HdHz8h5ef5RlfZlOprsruGteK3t8Tfu7OYJy4BlOf0Qre1Lt3Y2466Oa2Mj9gPkdOdUAs2p3sRnnoM3gtC6yO789pU', '2026-12-26 08:52:09.145+00');
INSERT INTO deephost_queue.job_common VALUES ('70d8636e-0436-4f6c-81a9-a4c9b8dd3673', 'deliveries', 0, '{"tenant_id": "45e2997d-6ad3-4696-bf3e-f96a1b118183"}', 'retry', 1000000, 0, 1, true, 3600, 13, 604800, NULL, NULL, '45e2997d-6ad3-4696-bf3e-f96a1b118183', NULL, '2026-12-26 08:52:11.333309+00', '2026-12-26 08:52:09.413934+00', '2026-12-26 08:52:09.424165+00', NULL, '2036-12-23 08:52:11.333309+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('0d55232d-ac15-4c62-91cb-99de86de84d6', 'runs', 0, '{"tenant_id": "45e2997d-6ad3-4696-bf3e-f96a1b118183", "thread_id": "043ef826-138c-4442-a5a6-5390051cc636"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, '45e2997d-6ad3-4696-bf3e-f96a1b118183', '100', '2026-12-26 08:52:09.470133+00', '2026-12-26 08:52:09.470133+00', NULL, NULL, '2036-12-23 08:52:09.470133+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('43de52a6-7109-4b1a-8a07-be64ca38be3f', 'runs', -1, '{"tenant_id": "45e2997d-6ad3-4696-bf3e-f96a1b118183", "thread_id": "1577ef5d-61a7-4ff2-b0e8-c7289d9756a5"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, '45e2997d-6ad3-4696-bf3e-f96a1b118183', '100', '2026-12-26 08:52:09.510146+00', '2026-12-26 08:52:09.510146+00', NULL, NULL, '2036-12-23 08:52:09.510146+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.queue VALUES ('deliveries', 'standard', 1000000, 1, true, 3600, 13, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-26 08:51:58.580004+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0}', NULL, false, NULL, NULL, '2026-12-26 08:52:08.576802+00', '2026-12-26 08:52:08.580004+00', '2026-12-26 08:52:05.165375+00', '2026-12-26 08:52:04.086159+00', '2026-12-26 08:52:04.086159+00');
INSERT INTO deephost_queue.queue VALUES ('runs', 'standard', 1000000, 0, false, NULL, 86399, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-26 08:51:58.580004+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0}', 10, false, NULL, NULL, '2026-12-26 08:52:08.576802+00', '2026-12-26 08:52:08.580004+00', '2026-12-26 08:52:05.165375+00', '2026-12-26 08:52:04.082002+00', '2026-12-26 08:52:04.082002+00');
INSERT INTO deephost_queue.version VALUES (48, NULL, '2026-12-26 08:52:04.075334+00', '2026-12-26 08:52:09.068862+00', '2026-12-26 08:52:05.54011+00', NULL);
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
ALTER TABLE ONLY deephost_queue.queue_stats_20261226
    ADD CONSTRAINT queue_stats_20261226_pkey PRIMARY KEY (id, captured_on);
ALTER TABLE ONLY deephost_queue.queue_stats_20261227
    ADD CONSTRAINT queue_stats_20261227_pkey PRIMARY KEY (id, captured_on);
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
CREATE INDEX queue_stats_20261226_name_captured_on_deferred_count_queued_idx ON deephost_queue.queue_stats_20261226 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX queue_stats_20261227_name_captured_on_deferred_count_queued_idx ON deephost_queue.queue_stats_20261227 USING btree (name, captured_on DESC) INCLUDE (deferred_count, queued_count, ready_count, active_count, failed_count, total_count);
CREATE INDEX warning_i1 ON deephost_queue.warning USING btree (created_on DESC);
ALTER INDEX deephost_queue.job_pkey ATTACH PARTITION deephost_queue.job_common_pkey;
ALTER INDEX deephost_queue.queue_stats_i1 ATTACH PARTITION deephost_queue.queue_stats_20261226_name_captured_on_deferred_count_queued_idx;
ALTER INDEX deephost_queue.queue_stats_pkey ATTACH PARTITION deephost_queue.queue_stats_20261226_pkey;
ALTER INDEX deephost_queue.queue_stats_i1 ATTACH PARTITION deephost_queue.queue_stats_20261227_name_captured_on_deferred_count_queued_idx;
ALTER INDEX deephost_queue.queue_stats_pkey ATTACH PARTITION deephost_queue.queue_stats_20261227_pkey;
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
