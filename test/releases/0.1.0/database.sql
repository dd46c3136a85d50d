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
INSERT INTO deephost.agent_versions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:37747/v1","api_key":"${secret.MODEL_KEY}"}}', 118, '2026-12-26 09:16:00.566+00');
INSERT INTO deephost.agent_versions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'main', 2, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:37747/v1","api_key":"${secret.MODEL_KEY}"},"system_prompt":"Help the shop''s customers.","tools":[{"name":"lookup","description":"The shop''s lookup tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:41731/tool/lookup"}},{"name":"refund","description":"The shop''s refund tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:41731/tool/refund","headers":{"authorization":"Bearer ${secret.SHOP_TOKEN}","x-customer":"${context.customer}"}}},{"name":"pick_day","description":"Asks for a day.","client":true}],"interrupt_on":{"refund":true},"subagents":[{"name":"clerk","description":"Does the work of a clerk.","system_prompt":"Act as a clerk.","tools":["lookup","refund"]},{"name":"courier","description":"Does the work of a courier.","system_prompt":"Act as a courier.","tools":["lookup","refund"],"mode":"async"}],"planning":{"critic":false}}', 1034, '2026-12-26 09:16:00.851+00');
INSERT INTO deephost.agent_versions VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:37747/v1","api_key":"${secret.MODEL_KEY}"},"tools":[{"name":"pack","description":"The shop''s pack tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:41731/tool/pack"}}]}', 305, '2026-12-26 09:16:05.607+00');
INSERT INTO deephost.agents VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'main', 2);
INSERT INTO deephost.agents VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'main', 1);
INSERT INTO deephost.api_keys VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '15ee6951-f6b0-4cb2-875d-9c3e76149523', 'first key', '\xd9f631c738c1bbc1aa8195d6e20fe036d07d1b069221029e02b58643dbf296d1', '{read,run,approve,tokens,manage}', '2026-12-26 09:16:00.438+00');
INSERT INTO deephost.api_keys VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8dedc506-7329-46e1-bb0b-0d6b616d92d2', 'test', '\x455791a84f6f3dfde20fe4a59f980c51b5938184eb67f463a58b0521784fe401', '{read}', '2026-12-26 09:16:04.74+00');
INSERT INTO deephost.api_keys VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '013829d0-dcae-4ac7-8c5c-45d831ae937e', 'first key', '\x076b09afa037ee5313dbadf061ef68da2efa0eaf3eedc30501f32b989dc8f180', '{read,run,approve,tokens,manage}', '2026-12-26 09:16:05.585+00');
INSERT INTO deephost.assistant_versions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '0cd63b52-aff1-4edc-98e2-e6f58d059946', 1, 'main', 'main', NULL, '{"kind": "preset"}', '37c34a55.3cpiHEfzgiOcGNE3OYnve3NgMeSoq0rdFxTiC2pTKhNE5pwdC7Sj60MTFwQpYzPnhGexh4-LavthBw', '2026-12-26 09:16:04.599+00');
INSERT INTO deephost.assistant_versions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '0cd63b52-aff1-4edc-98e2-e6f58d059946', 2, 'main', 'Second version', NULL, '{"kind": "preset"}', '37c34a55.bfRXMJ1ZpZwxjm8Pyilioqmcsfpy0ovhsjg8l__lVbQkkSYgweBeoWyXf88YUya9Aw74eLw5CB0WQw', '2026-12-26 09:16:04.621+00');
INSERT INTO deephost.assistants VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '0cd63b52-aff1-4edc-98e2-e6f58d059946', 2, '2026-12-26 09:16:04.598+00', '2026-12-26 09:16:04.621+00');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', '__start__', '1.1021423772880088', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2265454e616151486476426e6b2d326b564b79746a6539227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'messages', '2.9543981065668463', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'branch:to:model_request', '2.9543981065668463', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'todos', '4.659525621439417', 'json', '\x5b7b22636f6e74656e74223a2246696e6420746865206c616d70222c22737461747573223a22636f6d706c65746564227d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'messages', '6.830750606550919', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c375d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'branch:to:model_request', '6.830750606550919', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', '__pregel_tasks', '6.830750606550919', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'messages', '7.316279656039679', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c385d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', '__start__', '8.120546314854439', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2262694172795a746473764a7434683832616d77364d65227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', 'messages', '9.760297840711115', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c395d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', 'branch:to:model_request', '9.760297840711115', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', 'messages', '10.036592782120856', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c31305d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '__start__', '1.89108176879049', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22325f5553554772764268574e61555a55667765523578227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', 'messages', '2.1085224107585194', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', 'branch:to:model_request', '2.1085224107585194', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', 'messages', '3.200586498167394', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '__pregel_tasks', '3.200586498167394', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226c455f6454754755466a705335646236503872703657222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '__start__', '1.4929644936493522', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2248564e2d6473314e61632d7071735f54477a57665f5a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'messages', '2.860516258110957', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'branch:to:model_request', '2.860516258110957', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'messages', '3.711002558390507', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '__pregel_tasks', '3.711002558390507', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a223544714345367a344855493373345656596e32437335222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'messages', '4.5326764489362406', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'branch:to:model_request', '4.5326764489362406', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '__pregel_tasks', '4.5326764489362406', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'messages', '5.309490520211384', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '__pregel_tasks', '5.309490520211384', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224e53495544566151504e376d2d3141454a2d385f5f6d222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '__start__', '1.9375359858425856', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22785f6b5571774876554c62666b5a3064563641426563227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', 'messages', '2.3738764378042316', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', 'branch:to:model_request', '2.3738764378042316', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', 'messages', '3.39330857127834', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '__pregel_tasks', '3.39330857127834', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2246796765666f396b7365596c365f6e6649766835374c222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', '__start__', '1.6929355280630696', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224162362d595a7550456e624d4a4c33365f5a7431454a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 'messages', '2.9213785222181867', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 'branch:to:model_request', '2.9213785222181867', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 'messages', '3.476278451344087', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'messages', '2.087354620925027', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'branch:to:model_request', '2.087354620925027', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '__start__', '1.700771400265491', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224859396b38503544574d48504c72445745346d594e5f227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', 'messages', '2.305424209194967', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', 'branch:to:model_request', '2.305424209194967', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', 'messages', '3.021788821646364', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '__pregel_tasks', '3.021788821646364', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22616e463170614a6f4366552d65683745304b4636674b222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '__start__', '1.835924959413166', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2244325842575a356c5941535235355877384957764446227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 'messages', '2.5653687570160493', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 'branch:to:model_request', '2.5653687570160493', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 'messages', '3.648100852998053', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '__pregel_tasks', '3.648100852998053', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226a465f6b4f78395757684c4d554c4737635f5674704d222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 'messages', '4.151928293128968', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 'branch:to:model_request', '4.151928293128968', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '__pregel_tasks', '4.151928293128968', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '__start__', '1.7644407834352998', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224a764173622d54425652482d45447a51506445443645227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'messages', '3.813700354185933', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '__pregel_tasks', '3.813700354185933', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224959637876576758642d4e5f32635f382d563936464b222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'messages', '5.765378353436292', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '__pregel_tasks', '5.765378353436292', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225658644b4f6765716656305041436161696850706541222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'messages', '4.604231224538768', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'branch:to:model_request', '4.604231224538768', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '__pregel_tasks', '4.604231224538768', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'messages', '5.045513716884778', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '__pregel_tasks', '5.045513716884778', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226a5844575361482d79395836384230447752337a746a222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'messages', '4.223646329657978', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'branch:to:model_request', '4.223646329657978', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '__pregel_tasks', '4.223646329657978', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '__start__', '1.6660794510045287', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22614d674e635f7034485148316d4f4e4169557a796c37227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 'messages', '2.972009011424878', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 'branch:to:model_request', '2.972009011424878', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 'messages', '3.0252568363765056', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '__pregel_tasks', '3.0252568363765056', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224c767068474d754c6e67425a32337077593362567847222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 'messages', '4.086195154980359', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 'branch:to:model_request', '4.086195154980359', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '__pregel_tasks', '4.086195154980359', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 'messages', '5.367601107500168', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '__start__', '1.8746687614719713', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a225a5236466a38396e7a70506e657044534154676e5472227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'messages', '2.0201723002156933', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'branch:to:model_request', '2.0201723002156933', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'messages', '3.2214497913557976', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '__pregel_tasks', '3.2214497913557976', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2245686b6d47474a3634466e6e44424269667834385436222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', '__start__', '1.3578784219871753', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a226f4e783055413049413837754a737a50365059485041227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', 'messages', '2.1409611526803687', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', 'branch:to:model_request', '2.1409611526803687', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', 'messages', '3.872537124834743', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'eENaaQHdvBnk-2kVKytje9', '{"type":"human","id":"491664ff-6825-42fd-affb-72268cfc0f27","content":"[script 5]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'C1cm-pnr25FE5ltCbIhug2', '{"type":"ai","id":"bac0cd05-61ba-417b-be72-fd5b2eb946f1","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_f5dcece27b1f","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"type":"tool_call","id":"call_d778e79f3a0e","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"type":"tool_call","id":"call_3dd97e5f1d2e","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 629);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'd2hUJV1A4GFp3OEF2aDRFd', '{"type":"tool","id":"3ee35f9b-643a-4772-910e-c5f5784efe10","name":"write_todos","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_f5dcece27b1f"}', 207);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'BCdrCb11V9oFPL0ZqcjNOh', '{"type":"tool","id":"9c4929f2-20bd-44fb-bbd5-538586675205","name":"write_file","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_d778e79f3a0e","status":"success"}', 178);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'jS6y57hvHW81Wsz-3Gj1pv', '{"type":"tool","id":"de4e4929-38f2-43a5-a0e6-43a3e39ca9ba","name":"lookup","content":"lookup succeeded","tool_call_id":"call_3dd97e5f1d2e","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'sUPJP_e0ZyB6G3e3nZjcpD', '{"type":"ai","id":"9ee20eb4-49b5-40a8-86b1-61298a0adb77","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_680b4f8d1438","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'oBck-Ay98ooMNveK1GKRJF', '{"type":"tool","id":"14d0657d-148b-45a8-ba2b-ba319c699579","name":"task","content":"It is in stock.","tool_call_id":"call_680b4f8d1438"}', 136);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 'CZGl6e8bxm_f2kQTyPoCNB', '{"type":"ai","id":"2f05feee-6513-466d-b2dc-5a14911f2f2b","name":"model","content":"We have the lamp.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 265);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', 'biAryZtdsvJt4h82amw6Me', '{"type":"human","id":"e55b833a-f660-408e-acee-91f22854adda","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', 121);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', 'zpNSNwlxGvAd5dbJl2cf7I', '{"type":"ai","id":"08720e1e-6ac9-4ed9-be6e-de2d95bef516","name":"model","content":"You are welcome.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 264);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '2_USUGrvBhWNaUZUfweR5x', '{"type":"human","id":"15a5942f-4fe2-4dad-80e4-feccd3553210","content":"[script 8]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', 'lE_dTuGUFjpS5db6P8rp6W', '{"type":"ai","id":"3f34a0e6-75c3-46c3-b7bc-6fcd08c37d36","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_fe4c0b4bef7d","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'HVN-ds1Nac-pqs_TGzWf_Z', '{"type":"human","content":"[script 7]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'H7e7mk21Wn3LYnFyqASy6Y', '{"type":"human","id":"48f3ac5e-b082-4f20-a4e1-f47e06587245","content":"[script 7]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '5DqCE6z4HUI3s4VVYn2Cs5', '{"type":"ai","id":"edb9a0f8-553a-48bb-9df0-f9a161659ad4","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_4c083263f767","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'PsIRA6bwxugW74H40tRV_Z', '{"type":"tool","id":"66519c7d-9ec0-469f-a0ed-0d4db8d0ccb1","name":"lookup","content":"lookup succeeded","tool_call_id":"call_4c083263f767","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'NSIUDVaQPN7m-1AEJ-8__m', '{"type":"ai","id":"dbf3436d-a96b-4c8e-83cd-184e647f6c8f","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_beb7be33f5de","name":"refund","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', 'x_kUqwHvULbfkZ0dV6ABec', '{"type":"human","id":"c2dd04c9-86dc-4ea1-a596-20a74d33f33c","content":"[script 9]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', 'Fygefo9kseYl6_nfIvh57L', '{"type":"ai","id":"948170ba-1c62-475f-849e-41e5229063f7","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_fab16f98743f","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 585);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 'Ab6-YZuPEnbMJL36_Zt1EJ', '{"type":"human","content":"[script 1]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', '90i3rTqwhnBMY3WRdyBi-4', '{"type":"human","id":"944f8755-9343-4e50-8209-f6c236472501","content":"[script 1]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 'CSRHNCfn6Au6lOJJRh4dF3', '{"type":"ai","id":"ed45c98d-7111-4ef4-95c0-4d4b4c69371e","name":"model","content":"Found.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', 'HY9k8P5DWMHPLrDWE4mYN_', '{"type":"human","id":"334fb8ac-87a1-4915-a5e6-93860932f7c5","content":"[script 11]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', 'anF1paJoCfU-eh7E0KF6gK', '{"type":"ai","id":"f16b8f96-fac9-4876-a076-db4d1443adbb","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_811e1d6e49cc","name":"pick_day","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 343);
INSERT INTO deephost.checkpoint_messages VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 'D2XBWZ5lYASR55Xw8IWvDF', '{"type":"human","id":"a6484b73-2c84-4b81-82dc-4a6579eebb8b","content":"[script 12]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 'jF_kOx9WWhLMULG7c_VtpM', '{"type":"ai","id":"6db7e18e-53f4-4bb2-882b-041c0d055d5b","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_7f38ddbc5cb0","name":"pack","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 339);
INSERT INTO deephost.checkpoint_messages VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '3mmVGYJ0ZII4NNpg4Omwmz', '{"type":"tool","id":"b9092602-e624-4ee2-b8f4-2d334ce96c0e","name":"pack","content":"packed","tool_call_id":"call_7f38ddbc5cb0","status":"success"}', 146);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'JvAsb-TBVRH-EDzQPdED6E', '{"type":"human","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 75);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'CbmLE-hcY8MLIghcTbwxQg', '{"type":"human","id":"ab488c34-8dfe-4971-b2a1-d8cb3dc6a0f8","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 119);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'IYcxvWgXd-N_2c_8-V96FK', '{"type":"ai","id":"63b0817c-74df-4c3b-97aa-e2d5acdb1187","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_42957a7a2c73","name":"lookup","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'VXdKOgeqfV0PACaaihPpeA', '{"type":"ai","id":"dca55af9-e946-4e87-90cd-af8ec6583581","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_92fa8e3c9149","name":"refund","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'QRsVRLaNXIYGTOdC1U9uAg', '{"type":"tool","id":"27e7a99f-7fd9-4e1e-9ab4-47093ab691b4","name":"lookup","content":"lookup succeeded","tool_call_id":"call_5bfcfc4635ef","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'jXDWSaH-y9X68B0DwR3ztj', '{"type":"ai","id":"7f8f76fb-3300-4b89-99de-bbf7afdade7d","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_4a365782d9a1","name":"refund","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'tA9nghWtWz03Ch6BdReXm9', '{"type":"tool","id":"bba1badb-6d99-424e-b679-84ee09c811ac","name":"lookup","content":"lookup succeeded","tool_call_id":"call_42957a7a2c73","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 'aMgNc_p4HQH1mONAiUzyl7', '{"type":"human","id":"b721e3cc-cc3f-455a-a903-d29465eb3a6c","content":"[script 10]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 'LvphGMuLngBZ23pwY3bVxG', '{"type":"ai","id":"6a1e8589-bdde-487a-9b9b-1911d3a6ac88","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_b2fbcb64ad2d","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 403);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 'qF1Jx-4ExYgzuuGm6ZEFsu', '{"type":"tool","id":"309fc832-290c-46f5-a53c-40ce27b80359","name":"start_async_task","content":"{\"task_id\":\"05fca2fe-3493-521e-b42a-ebc10cd677d1\",\"status\":\"running\"}","tool_call_id":"call_b2fbcb64ad2d","status":"success","metadata":{"idempotent":true}}', 260);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '_qMogJzGptd6sudQ9F5Z8Y', '{"type":"ai","id":"3a4d1101-8743-4577-ade1-cc3063ec7b23","name":"model","content":"Started.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 256);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'ZR6Fj89nzpPnepDSATgnTr', '{"type":"human","id":"57ea3392-2c7a-4c27-a8ce-4e3accf03148","content":"[script 3]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 'EhkmGGJ64FnnDBBifx48T6', '{"type":"ai","id":"aa507242-0c20-4f11-b07f-73f2cc218790","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_5bfcfc4635ef","name":"lookup","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', 'oNx0UA0IA87uJszP6PYHPA', '{"type":"human","id":"04e5d46e-d72a-41cd-9b63-25b4d4f7ef7c","content":"[script 13]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', 'BgDqpZedt8XllcWacN9Dzv', '{"type":"ai","id":"ddf1aea7-62d2-4fe0-95fb-c60e6cf22795","name":"model","content":"Hello.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 0, 'eENaaQHdvBnk-2kVKytje9');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 1, 'C1cm-pnr25FE5ltCbIhug2');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 2, 'd2hUJV1A4GFp3OEF2aDRFd');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 3, 'BCdrCb11V9oFPL0ZqcjNOh');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 4, 'jS6y57hvHW81Wsz-3Gj1pv');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 5, 'sUPJP_e0ZyB6G3e3nZjcpD');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 6, 'oBck-Ay98ooMNveK1GKRJF');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', 7, 'CZGl6e8bxm_f2kQTyPoCNB');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', 8, 'biAryZtdsvJt4h82amw6Me');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', 9, 'zpNSNwlxGvAd5dbJl2cf7I');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', 0, '2_USUGrvBhWNaUZUfweR5x');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', 1, 'lE_dTuGUFjpS5db6P8rp6W');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 0, 'H7e7mk21Wn3LYnFyqASy6Y');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 1, '5DqCE6z4HUI3s4VVYn2Cs5');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 2, 'PsIRA6bwxugW74H40tRV_Z');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 3, 'NSIUDVaQPN7m-1AEJ-8__m');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', 0, 'x_kUqwHvULbfkZ0dV6ABec');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', 1, 'Fygefo9kseYl6_nfIvh57L');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 0, '90i3rTqwhnBMY3WRdyBi-4');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 1, 'CSRHNCfn6Au6lOJJRh4dF3');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 0, 'CbmLE-hcY8MLIghcTbwxQg');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 1, 'IYcxvWgXd-N_2c_8-V96FK');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 2, 'tA9nghWtWz03Ch6BdReXm9');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 3, 'VXdKOgeqfV0PACaaihPpeA');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 0, 'aMgNc_p4HQH1mONAiUzyl7');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 1, 'LvphGMuLngBZ23pwY3bVxG');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 2, 'qF1Jx-4ExYgzuuGm6ZEFsu');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', 3, '_qMogJzGptd6sudQ9F5Z8Y');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 0, 'ZR6Fj89nzpPnepDSATgnTr');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 1, 'EhkmGGJ64FnnDBBifx48T6');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 2, 'QRsVRLaNXIYGTOdC1U9uAg');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', 3, 'jXDWSaH-y9X68B0DwR3ztj');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', 0, 'HY9k8P5DWMHPLrDWE4mYN_');
INSERT INTO deephost.checkpoint_positions VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', 1, 'anF1paJoCfU-eh7E0KF6gK');
INSERT INTO deephost.checkpoint_positions VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 0, 'D2XBWZ5lYASR55Xw8IWvDF');
INSERT INTO deephost.checkpoint_positions VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 1, 'jF_kOx9WWhLMULG7c_VtpM');
INSERT INTO deephost.checkpoint_positions VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', 0, 'oNx0UA0IA87uJszP6PYHPA');
INSERT INTO deephost.checkpoint_positions VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', 1, 'BgDqpZedt8XllcWacN9Dzv');
INSERT INTO deephost.checkpoint_positions VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', 2, '3mmVGYJ0ZII4NNpg4Omwmz');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', '1f2010cf-8e09-65d0-8006-ca0b3b82d2a0', 'b673cc90-74e6-5a4b-876a-cc57d4010b58', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2262694172795a746473764a7434683832616d77364d65227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', '1f2010cf-8e09-65d0-8006-ca0b3b82d2a0', 'b673cc90-74e6-5a4b-876a-cc57d4010b58', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', '1f2010cf-8e10-6b00-8007-a95d01fd2a09', 'c4d4c648-595b-59ea-9a84-7b239dd042bd', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a227a704e534e776c78477641643564624a6c3263663749227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '1f2010cf-8f55-6650-ffff-9c542bbef50c', '6762cea7-ee93-589f-9db5-bff1bee2b7b0', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22325f5553554772764268574e61555a55667765523578227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '1f2010cf-8f55-6650-ffff-9c542bbef50c', '6762cea7-ee93-589f-9db5-bff1bee2b7b0', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '1f2010cf-8f5c-6b80-8000-7e3d4ff88e09', '8e1b9346-594b-5c85-af31-568c9b978207', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226c455f6454754755466a705335646236503872703657227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '1f2010cf-8f5c-6b80-8000-7e3d4ff88e09', '8e1b9346-594b-5c85-af31-568c9b978207', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226c455f6454754755466a705335646236503872703657222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-8fec-6c31-ffff-3416c1ca65df', 'f0ec5a23-fc28-5827-a3aa-cb3ddb7bca82', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22483765376d6b3231576e334c596e4679714153793659227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-8fec-6c31-ffff-3416c1ca65df', 'f0ec5a23-fc28-5827-a3aa-cb3ddb7bca82', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-8ff4-6160-8000-2711a922566b', '7a0c1b80-848e-52f7-bbc0-93866d4eb272', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a223544714345367a344855493373345656596e32437335227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-8ff4-6160-8000-2711a922566b', '7a0c1b80-848e-52f7-bbc0-93866d4eb272', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a223544714345367a344855493373345656596e32437335222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-902c-63d0-8001-0432038c2ec8', '56b1bf18-996a-5270-831b-424e43ba4277', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2250734952413662777875675737344834307452565f5a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-902c-63d0-8001-0432038c2ec8', '56b1bf18-996a-5270-831b-424e43ba4277', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '1f2010cf-8fa3-6850-8001-076c61183a37', '7976bbf6-5c06-5c07-acff-745182b38202', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a33386331333136342d366661632d353330342d383331362d313562396534353133616465222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-93df-6810-8001-11d59db7cbbc', '80045e80-5687-5056-9842-9e1e71706a17', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a227441396e67685774577a303343683642645265586d39227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-93df-6810-8001-11d59db7cbbc', '80045e80-5687-5056-9842-9e1e71706a17', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '1f2010cf-921e-6490-8001-f4fec40d4787', 'b9a72b4f-308e-50ea-8c9e-84f2e6f35282', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a38353130373666642d393235352d356135372d616337622d373237656561396264666530222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-9580-6fc0-ffff-c66c69da94ad', 'f28b187c-0f27-5fea-9728-08666e6a8700', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22614d674e635f7034485148316d4f4e4169557a796c37227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-9580-6fc0-ffff-c66c69da94ad', 'f28b187c-0f27-5fea-9728-08666e6a8700', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-9583-66d0-8000-c5125eaf73b0', '8a2df583-0faf-5b03-be02-64fedba353ec', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224c767068474d754c6e67425a32337077593362567847227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-9583-66d0-8000-c5125eaf73b0', '8a2df583-0faf-5b03-be02-64fedba353ec', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224c767068474d754c6e67425a32337077593362567847222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-95bb-6940-8001-09faab1d43fa', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a227146314a782d34457859677a7575476d365a45467375227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-95bb-6940-8001-09faab1d43fa', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-95ee-6d90-8002-29ce9cce1580', 'ea5badcd-5ee5-5506-916f-fdc49237273b', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225f714d6f674a7a4770746436737564513946355a3859227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-9699-6bf0-ffff-b3c0d4273438', '2592ba4c-509b-5be2-9129-27eb90c326f4', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225a5236466a38396e7a70506e657044534154676e5472227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-9699-6bf0-ffff-b3c0d4273438', '2592ba4c-509b-5be2-9129-27eb90c326f4', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-969e-6a10-8000-fe5422c17e92', 'e18c4150-7dcb-5a7b-91bd-46678e7ad13c', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2245686b6d47474a3634466e6e44424269667834385436227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-969e-6a10-8000-fe5422c17e92', 'e18c4150-7dcb-5a7b-91bd-46678e7ad13c', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2245686b6d47474a3634466e6e44424269667834385436222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-9738-6700-8003-462e65ba7ebf', '53393fe6-9ff4-522b-b947-b978e0caa419', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a35333339336665362d396666342d353232622d623934372d623937386530636161343139222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '1f2010cf-9822-6d00-8001-7bcc7bb22d1a', '2919ebf8-283a-5ca9-beed-ea6e645e7adb', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a32393139656266382d323833612d356361392d626565642d656136653634356537616462222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-9061-6f30-8002-fcda8c3b6d20', 'acd01a36-d24b-555c-9604-f4b60029d9e2', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224e53495544566151504e376d2d3141454a2d385f5f6d227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-9061-6f30-8002-fcda8c3b6d20', 'acd01a36-d24b-555c-9604-f4b60029d9e2', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224e53495544566151504e376d2d3141454a2d385f5f6d222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-90a6-64f0-8003-f9ec478fad8a', '38c13164-6fac-5304-8316-15b9e4513ade', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a33386331333136342d366661632d353330342d383331362d313562396534353133616465222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-93a0-6071-ffff-b3c71bf6a5ba', 'aabea985-4c6c-5ab9-af48-c0c64d83f8bc', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2243626d4c452d686359384d4c49676863546277785167227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-93a0-6071-ffff-b3c71bf6a5ba', 'aabea985-4c6c-5ab9-af48-c0c64d83f8bc', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-93a4-6e90-8000-e7c0b01cc799', 'deca71d5-51b3-5729-9675-10ed3de4f102', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224959637876576758642d4e5f32635f382d563936464b227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-93a4-6e90-8000-e7c0b01cc799', 'deca71d5-51b3-5729-9675-10ed3de4f102', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224959637876576758642d4e5f32635f382d563936464b222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-9421-66c0-8002-32115e26be82', '1769a61b-817c-50be-abaf-c49c2f994ba8', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225658644b4f6765716656305041436161696850706541227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-9421-66c0-8002-32115e26be82', '1769a61b-817c-50be-abaf-c49c2f994ba8', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225658644b4f6765716656305041436161696850706541222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-9463-6570-8003-5897768679b5', '851076fd-9255-5a57-ac7b-727eea9bdfe0', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a38353130373666642d393235352d356135372d616337622d373237656561396264666530222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-96ca-6930-8001-f53087a2cf54', '02decd06-5a53-5df8-b3cd-a0942c528165', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2251527356524c614e58495947544f6443315539754167227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-96ca-6930-8001-f53087a2cf54', '02decd06-5a53-5df8-b3cd-a0942c528165', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-9702-6ba0-8002-3bad7c9a9cb9', '624f78f6-54cb-5f94-bec7-537dfbc43000', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226a5844575361482d79395836384230447752337a746a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-9702-6ba0-8002-3bad7c9a9cb9', '624f78f6-54cb-5f94-bec7-537dfbc43000', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226a5844575361482d79395836384230447752337a746a222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '1f2010cf-91de-6cf1-ffff-ab33b893b5e2', '8882c6fa-5e5e-5bfc-883f-0f0a2e3e7a06', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22785f6b5571774876554c62666b5a3064563641426563227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '1f2010cf-91de-6cf1-ffff-ab33b893b5e2', '8882c6fa-5e5e-5bfc-883f-0f0a2e3e7a06', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '1f2010cf-91e3-6b10-8000-8af0de82a83e', '2bb233bf-6e3d-535b-a0c5-9cb09f3095fb', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2246796765666f396b7365596c365f6e6649766835374c227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '1f2010cf-91e3-6b10-8000-8af0de82a83e', '2bb233bf-6e3d-535b-a0c5-9cb09f3095fb', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2246796765666f396b7365596c365f6e6649766835374c222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', '1f2010cf-9282-6621-ffff-3edb54f41c31', '5015a43c-a268-5cb9-8b38-1bf7e2b6f3c5', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a223930693372547177686e424d59335752647942692d34227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', '1f2010cf-9282-6621-ffff-3edb54f41c31', '5015a43c-a268-5cb9-8b38-1bf7e2b6f3c5', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', '1f2010cf-9289-6b50-8000-754e6d014023', 'a6d1c2f6-6b2c-5059-87d5-8785d76ab611', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22435352484e43666e364175366c4f4a4a526834644633227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '1f2010cf-97c6-60a1-ffff-d1fdc27a1354', '7a17fae7-fd0c-5eb9-b057-ed1fed15387f', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224859396b38503544574d48504c72445745346d594e5f227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '1f2010cf-97c6-60a1-ffff-d1fdc27a1354', '7a17fae7-fd0c-5eb9-b057-ed1fed15387f', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '1f2010cf-97ca-6ec0-8000-81ed78d4739b', 'c33d3f9a-bbe3-54b2-a225-8b1a76b89b37', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22616e463170614a6f4366552d65683745304b4636674b227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '1f2010cf-97ca-6ec0-8000-81ed78d4739b', 'c33d3f9a-bbe3-54b2-a225-8b1a76b89b37', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22616e463170614a6f4366552d65683745304b4636674b222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-a8e6-6ce1-ffff-9b86c682b730', '9860138e-4b62-5676-a23b-8c39f932bd69', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2244325842575a356c5941535235355877384957764446227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-a8e6-6ce1-ffff-9b86c682b730', '9860138e-4b62-5676-a23b-8c39f932bd69', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-a8eb-6b00-8000-3d7d0cade413', '250745e7-90f4-5be3-89c1-4b8b719871be', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226a465f6b4f78395757684c4d554c4737635f5674704d227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-a8eb-6b00-8000-3d7d0cade413', '250745e7-90f4-5be3-89c1-4b8b719871be', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226a465f6b4f78395757684c4d554c4737635f5674704d222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', '1f2010cf-a9e9-6980-ffff-ce0e82fe3780', 'aa041fdd-ef34-5fbf-92f5-39e69abaf0f4', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226f4e783055413049413837754a737a50365059485041227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', '1f2010cf-a9e9-6980-ffff-ce0e82fe3780', 'aa041fdd-ef34-5fbf-92f5-39e69abaf0f4', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', '1f2010cf-a9ee-67a0-8000-56817dd1c679', 'a8777f30-a793-50d3-a6d7-7fe24c489a3b', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2242674471705a65647438586c6c635761634e39447a76227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-a92b-62a0-8001-1633c9db0915', '5d131234-24a1-5e19-b667-f21b59d54f2a', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22336d6d5647594a305a4949344e4e7067344f6d776d7a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-a92b-62a0-8001-1633c9db0915', '5d131234-24a1-5e19-b667-f21b59d54f2a', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', '1f2010cf-850d-68f0-ffff-90dab1717e05', NULL, '{"v": 4, "id": "1f2010cf-850d-68f0-ffff-90dab1717e05", "ts": "2026-12-26T09:16:01.919Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.1021423772880088}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', '1f2010cf-8537-6100-8000-aeedf63c1825', '1f2010cf-850d-68f0-ffff-90dab1717e05', '{"v": 4, "id": "1f2010cf-8537-6100-8000-aeedf63c1825", "ts": "2026-12-26T09:16:01.937Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1021423772880088}}, "channel_versions": {"messages": 2.9543981065668463, "__start__": 2.9543981065668463, "branch:to:model_request": 2.9543981065668463}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', '1f2010cf-8cf3-60b0-8005-f8e118314a18', '1f2010cf-8ca9-6cd0-8004-6ee34dd5d3ae', '{"v": 4, "id": "1f2010cf-8cf3-60b0-8005-f8e118314a18", "ts": "2026-12-26T09:16:02.747Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.1021423772880088}, "model_request": {"branch:to:model_request": 6.830750606550919}}, "channel_versions": {"todos": 4.659525621439417, "messages": 7.316279656039679, "__start__": 2.9543981065668463, "__pregel_tasks": 6.830750606550919, "branch:to:model_request": 7.316279656039679}}', '{"step": 5, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', '1f2010cf-8e09-65d0-8006-ca0b3b82d2a0', '1f2010cf-8cf3-60b0-8005-f8e118314a18', '{"v": 4, "id": "1f2010cf-8e09-65d0-8006-ca0b3b82d2a0", "ts": "2026-12-26T09:16:02.861Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.1021423772880088}, "model_request": {"branch:to:model_request": 6.830750606550919}}, "channel_versions": {"todos": 4.659525621439417, "messages": 7.316279656039679, "__start__": 8.120546314854439, "__pregel_tasks": 6.830750606550919, "branch:to:model_request": 7.316279656039679}}', '{"step": 6, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', '1f2010cf-8e10-6b00-8007-a95d01fd2a09', '1f2010cf-8e09-65d0-8006-ca0b3b82d2a0', '{"v": 4, "id": "1f2010cf-8e10-6b00-8007-a95d01fd2a09", "ts": "2026-12-26T09:16:02.864Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.120546314854439}, "model_request": {"branch:to:model_request": 6.830750606550919}}, "channel_versions": {"todos": 4.659525621439417, "messages": 9.760297840711115, "__start__": 9.760297840711115, "__pregel_tasks": 6.830750606550919, "branch:to:model_request": 9.760297840711115}}', '{"step": 7, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '', '1f2010cf-8e5e-6d00-8008-84a0b3778d05', '1f2010cf-8e10-6b00-8007-a95d01fd2a09', '{"v": 4, "id": "1f2010cf-8e5e-6d00-8008-84a0b3778d05", "ts": "2026-12-26T09:16:02.896Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.120546314854439}, "model_request": {"branch:to:model_request": 9.760297840711115}}, "channel_versions": {"todos": 4.659525621439417, "messages": 10.036592782120856, "__start__": 9.760297840711115, "__pregel_tasks": 6.830750606550919, "branch:to:model_request": 10.036592782120856}}', '{"step": 8, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '1f2010cf-8f55-6650-ffff-9c542bbef50c', NULL, '{"v": 4, "id": "1f2010cf-8f55-6650-ffff-9c542bbef50c", "ts": "2026-12-26T09:16:02.997Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.89108176879049}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '1f2010cf-8f5c-6b80-8000-7e3d4ff88e09', '1f2010cf-8f55-6650-ffff-9c542bbef50c', '{"v": 4, "id": "1f2010cf-8f5c-6b80-8000-7e3d4ff88e09", "ts": "2026-12-26T09:16:03.001Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.89108176879049}}, "channel_versions": {"messages": 2.1085224107585194, "__start__": 2.1085224107585194, "branch:to:model_request": 2.1085224107585194}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '', '1f2010cf-8fa3-6850-8001-076c61183a37', '1f2010cf-8f5c-6b80-8000-7e3d4ff88e09', '{"v": 4, "id": "1f2010cf-8fa3-6850-8001-076c61183a37", "ts": "2026-12-26T09:16:03.029Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.89108176879049}, "model_request": {"branch:to:model_request": 2.1085224107585194}}, "channel_versions": {"messages": 3.200586498167394, "__start__": 2.1085224107585194, "__pregel_tasks": 3.200586498167394, "branch:to:model_request": 3.200586498167394}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-90a6-64f0-8003-f9ec478fad8a', '1f2010cf-9061-6f30-8002-fcda8c3b6d20', '{"v": 4, "id": "1f2010cf-90a6-64f0-8003-f9ec478fad8a", "ts": "2026-12-26T09:16:03.135Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.4929644936493522}, "model_request": {"branch:to:model_request": 4.5326764489362406}}, "channel_versions": {"messages": 5.309490520211384, "__start__": 2.860516258110957, "__pregel_tasks": 5.309490520211384, "branch:to:model_request": 5.309490520211384}}', '{"step": 3, "source": "loop", "parents": {"": "1f2010cf-8fa3-6850-8001-076c61183a37"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-93a0-6071-ffff-b3c71bf6a5ba', NULL, '{"v": 4, "id": "1f2010cf-93a0-6071-ffff-b3c71bf6a5ba", "ts": "2026-12-26T09:16:03.447Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.7644407834352998}}', '{"step": -1, "source": "input", "parents": {"": "1f2010cf-921e-6490-8001-f4fec40d4787"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-93df-6810-8001-11d59db7cbbc', '1f2010cf-93a4-6e90-8000-e7c0b01cc799', '{"v": 4, "id": "1f2010cf-93df-6810-8001-11d59db7cbbc", "ts": "2026-12-26T09:16:03.473Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.7644407834352998}, "model_request": {"branch:to:model_request": 2.087354620925027}}, "channel_versions": {"messages": 3.813700354185933, "__start__": 2.087354620925027, "__pregel_tasks": 3.813700354185933, "branch:to:model_request": 3.813700354185933}}', '{"step": 1, "source": "loop", "parents": {"": "1f2010cf-921e-6490-8001-f4fec40d4787"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-9463-6570-8003-5897768679b5', '1f2010cf-9421-66c0-8002-32115e26be82', '{"v": 4, "id": "1f2010cf-9463-6570-8003-5897768679b5", "ts": "2026-12-26T09:16:03.527Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.7644407834352998}, "model_request": {"branch:to:model_request": 4.223646329657978}}, "channel_versions": {"messages": 5.765378353436292, "__start__": 2.087354620925027, "__pregel_tasks": 5.765378353436292, "branch:to:model_request": 5.765378353436292}}', '{"step": 3, "source": "loop", "parents": {"": "1f2010cf-921e-6490-8001-f4fec40d4787"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-9702-6ba0-8002-3bad7c9a9cb9', '1f2010cf-96ca-6930-8001-f53087a2cf54', '{"v": 4, "id": "1f2010cf-9702-6ba0-8002-3bad7c9a9cb9", "ts": "2026-12-26T09:16:03.802Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.8746687614719713}, "model_request": {"branch:to:model_request": 2.0201723002156933}}, "channel_versions": {"messages": 4.604231224538768, "__start__": 2.0201723002156933, "__pregel_tasks": 4.604231224538768, "branch:to:model_request": 4.604231224538768}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-9738-6700-8003-462e65ba7ebf', '1f2010cf-9702-6ba0-8002-3bad7c9a9cb9', '{"v": 4, "id": "1f2010cf-9738-6700-8003-462e65ba7ebf", "ts": "2026-12-26T09:16:03.824Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.8746687614719713}, "model_request": {"branch:to:model_request": 4.604231224538768}}, "channel_versions": {"messages": 5.045513716884778, "__start__": 2.0201723002156933, "__pregel_tasks": 5.045513716884778, "branch:to:model_request": 5.045513716884778}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-8fec-6c31-ffff-3416c1ca65df', NULL, '{"v": 4, "id": "1f2010cf-8fec-6c31-ffff-3416c1ca65df", "ts": "2026-12-26T09:16:03.059Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.4929644936493522}}', '{"step": -1, "source": "input", "parents": {"": "1f2010cf-8fa3-6850-8001-076c61183a37"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-8ff4-6160-8000-2711a922566b', '1f2010cf-8fec-6c31-ffff-3416c1ca65df', '{"v": 4, "id": "1f2010cf-8ff4-6160-8000-2711a922566b", "ts": "2026-12-26T09:16:03.062Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.4929644936493522}}, "channel_versions": {"messages": 2.860516258110957, "__start__": 2.860516258110957, "branch:to:model_request": 2.860516258110957}}', '{"step": 0, "source": "loop", "parents": {"": "1f2010cf-8fa3-6850-8001-076c61183a37"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-902c-63d0-8001-0432038c2ec8', '1f2010cf-8ff4-6160-8000-2711a922566b', '{"v": 4, "id": "1f2010cf-902c-63d0-8001-0432038c2ec8", "ts": "2026-12-26T09:16:03.085Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.4929644936493522}, "model_request": {"branch:to:model_request": 2.860516258110957}}, "channel_versions": {"messages": 3.711002558390507, "__start__": 2.860516258110957, "__pregel_tasks": 3.711002558390507, "branch:to:model_request": 3.711002558390507}}', '{"step": 1, "source": "loop", "parents": {"": "1f2010cf-8fa3-6850-8001-076c61183a37"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', '1f2010cf-9061-6f30-8002-fcda8c3b6d20', '1f2010cf-902c-63d0-8001-0432038c2ec8', '{"v": 4, "id": "1f2010cf-9061-6f30-8002-fcda8c3b6d20", "ts": "2026-12-26T09:16:03.107Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.4929644936493522}, "model_request": {"branch:to:model_request": 2.860516258110957}}, "channel_versions": {"messages": 4.5326764489362406, "__start__": 2.860516258110957, "__pregel_tasks": 4.5326764489362406, "branch:to:model_request": 4.5326764489362406}}', '{"step": 2, "source": "loop", "parents": {"": "1f2010cf-8fa3-6850-8001-076c61183a37"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-9421-66c0-8002-32115e26be82', '1f2010cf-93df-6810-8001-11d59db7cbbc', '{"v": 4, "id": "1f2010cf-9421-66c0-8002-32115e26be82", "ts": "2026-12-26T09:16:03.500Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.7644407834352998}, "model_request": {"branch:to:model_request": 2.087354620925027}}, "channel_versions": {"messages": 4.223646329657978, "__start__": 2.087354620925027, "__pregel_tasks": 4.223646329657978, "branch:to:model_request": 4.223646329657978}}', '{"step": 2, "source": "loop", "parents": {"": "1f2010cf-921e-6490-8001-f4fec40d4787"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-9580-6fc0-ffff-c66c69da94ad', NULL, '{"v": 4, "id": "1f2010cf-9580-6fc0-ffff-c66c69da94ad", "ts": "2026-12-26T09:16:03.644Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.6660794510045287}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-9583-66d0-8000-c5125eaf73b0', '1f2010cf-9580-6fc0-ffff-c66c69da94ad', '{"v": 4, "id": "1f2010cf-9583-66d0-8000-c5125eaf73b0", "ts": "2026-12-26T09:16:03.645Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6660794510045287}}, "channel_versions": {"messages": 2.972009011424878, "__start__": 2.972009011424878, "branch:to:model_request": 2.972009011424878}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-95bb-6940-8001-09faab1d43fa', '1f2010cf-9583-66d0-8000-c5125eaf73b0', '{"v": 4, "id": "1f2010cf-95bb-6940-8001-09faab1d43fa", "ts": "2026-12-26T09:16:03.668Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6660794510045287}, "model_request": {"branch:to:model_request": 2.972009011424878}}, "channel_versions": {"messages": 3.0252568363765056, "__start__": 2.972009011424878, "__pregel_tasks": 3.0252568363765056, "branch:to:model_request": 3.0252568363765056}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-95ee-6d90-8002-29ce9cce1580', '1f2010cf-95bb-6940-8001-09faab1d43fa', '{"v": 4, "id": "1f2010cf-95ee-6d90-8002-29ce9cce1580", "ts": "2026-12-26T09:16:03.690Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.6660794510045287}, "model_request": {"branch:to:model_request": 2.972009011424878}}, "channel_versions": {"messages": 4.086195154980359, "__start__": 2.972009011424878, "__pregel_tasks": 4.086195154980359, "branch:to:model_request": 4.086195154980359}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', '', '1f2010cf-9655-6630-8003-f6cecb12384c', '1f2010cf-95ee-6d90-8002-29ce9cce1580', '{"v": 4, "id": "1f2010cf-9655-6630-8003-f6cecb12384c", "ts": "2026-12-26T09:16:03.731Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.6660794510045287}, "model_request": {"branch:to:model_request": 4.086195154980359}}, "channel_versions": {"messages": 5.367601107500168, "__start__": 2.972009011424878, "__pregel_tasks": 4.086195154980359, "branch:to:model_request": 5.367601107500168}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-9699-6bf0-ffff-b3c0d4273438', NULL, '{"v": 4, "id": "1f2010cf-9699-6bf0-ffff-b3c0d4273438", "ts": "2026-12-26T09:16:03.759Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.8746687614719713}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-969e-6a10-8000-fe5422c17e92', '1f2010cf-9699-6bf0-ffff-b3c0d4273438', '{"v": 4, "id": "1f2010cf-969e-6a10-8000-fe5422c17e92", "ts": "2026-12-26T09:16:03.761Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.8746687614719713}}, "channel_versions": {"messages": 2.0201723002156933, "__start__": 2.0201723002156933, "branch:to:model_request": 2.0201723002156933}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '1f2010cf-91de-6cf1-ffff-ab33b893b5e2', NULL, '{"v": 4, "id": "1f2010cf-91de-6cf1-ffff-ab33b893b5e2", "ts": "2026-12-26T09:16:03.263Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.9375359858425856}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '1f2010cf-91e3-6b10-8000-8af0de82a83e', '1f2010cf-91de-6cf1-ffff-ab33b893b5e2', '{"v": 4, "id": "1f2010cf-91e3-6b10-8000-8af0de82a83e", "ts": "2026-12-26T09:16:03.266Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.9375359858425856}}, "channel_versions": {"messages": 2.3738764378042316, "__start__": 2.3738764378042316, "branch:to:model_request": 2.3738764378042316}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '', '1f2010cf-921e-6490-8001-f4fec40d4787', '1f2010cf-91e3-6b10-8000-8af0de82a83e', '{"v": 4, "id": "1f2010cf-921e-6490-8001-f4fec40d4787", "ts": "2026-12-26T09:16:03.289Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.9375359858425856}, "model_request": {"branch:to:model_request": 2.3738764378042316}}, "channel_versions": {"messages": 3.39330857127834, "__start__": 2.3738764378042316, "__pregel_tasks": 3.39330857127834, "branch:to:model_request": 3.39330857127834}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', '1f2010cf-9282-6621-ffff-3edb54f41c31', NULL, '{"v": 4, "id": "1f2010cf-9282-6621-ffff-3edb54f41c31", "ts": "2026-12-26T09:16:03.331Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.6929355280630696}}', '{"step": -1, "source": "input", "parents": {"": "1f2010cf-921e-6490-8001-f4fec40d4787"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', '1f2010cf-9289-6b50-8000-754e6d014023', '1f2010cf-9282-6621-ffff-3edb54f41c31', '{"v": 4, "id": "1f2010cf-9289-6b50-8000-754e6d014023", "ts": "2026-12-26T09:16:03.333Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6929355280630696}}, "channel_versions": {"messages": 2.9213785222181867, "__start__": 2.9213785222181867, "branch:to:model_request": 2.9213785222181867}}', '{"step": 0, "source": "loop", "parents": {"": "1f2010cf-921e-6490-8001-f4fec40d4787"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', '1f2010cf-9345-6b20-8001-b2ed83190c9f', '1f2010cf-9289-6b50-8000-754e6d014023', '{"v": 4, "id": "1f2010cf-9345-6b20-8001-b2ed83190c9f", "ts": "2026-12-26T09:16:03.410Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6929355280630696}, "model_request": {"branch:to:model_request": 2.9213785222181867}}, "channel_versions": {"messages": 3.476278451344087, "__start__": 2.9213785222181867, "branch:to:model_request": 3.476278451344087}}', '{"step": 1, "source": "loop", "parents": {"": "1f2010cf-921e-6490-8001-f4fec40d4787"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', '1f2010cf-93a4-6e90-8000-e7c0b01cc799', '1f2010cf-93a0-6071-ffff-b3c71bf6a5ba', '{"v": 4, "id": "1f2010cf-93a4-6e90-8000-e7c0b01cc799", "ts": "2026-12-26T09:16:03.449Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.7644407834352998}}, "channel_versions": {"messages": 2.087354620925027, "__start__": 2.087354620925027, "branch:to:model_request": 2.087354620925027}}', '{"step": 0, "source": "loop", "parents": {"": "1f2010cf-921e-6490-8001-f4fec40d4787"}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '1f2010cf-97c6-60a1-ffff-d1fdc27a1354', NULL, '{"v": 4, "id": "1f2010cf-97c6-60a1-ffff-d1fdc27a1354", "ts": "2026-12-26T09:16:03.882Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.700771400265491}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '1f2010cf-97ca-6ec0-8000-81ed78d4739b', '1f2010cf-97c6-60a1-ffff-d1fdc27a1354', '{"v": 4, "id": "1f2010cf-97ca-6ec0-8000-81ed78d4739b", "ts": "2026-12-26T09:16:03.884Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.700771400265491}}, "channel_versions": {"messages": 2.305424209194967, "__start__": 2.305424209194967, "branch:to:model_request": 2.305424209194967}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '', '1f2010cf-9822-6d00-8001-7bcc7bb22d1a', '1f2010cf-97ca-6ec0-8000-81ed78d4739b', '{"v": 4, "id": "1f2010cf-9822-6d00-8001-7bcc7bb22d1a", "ts": "2026-12-26T09:16:03.921Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.700771400265491}, "model_request": {"branch:to:model_request": 2.305424209194967}}, "channel_versions": {"messages": 3.021788821646364, "__start__": 2.305424209194967, "__pregel_tasks": 3.021788821646364, "branch:to:model_request": 3.021788821646364}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-a8e6-6ce1-ffff-9b86c682b730', NULL, '{"v": 4, "id": "1f2010cf-a8e6-6ce1-ffff-9b86c682b730", "ts": "2026-12-26T09:16:05.678Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.835924959413166}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-a8eb-6b00-8000-3d7d0cade413', '1f2010cf-a8e6-6ce1-ffff-9b86c682b730', '{"v": 4, "id": "1f2010cf-a8eb-6b00-8000-3d7d0cade413", "ts": "2026-12-26T09:16:05.680Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.835924959413166}}, "channel_versions": {"messages": 2.5653687570160493, "__start__": 2.5653687570160493, "branch:to:model_request": 2.5653687570160493}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-a92b-62a0-8001-1633c9db0915', '1f2010cf-a8eb-6b00-8000-3d7d0cade413', '{"v": 4, "id": "1f2010cf-a92b-62a0-8001-1633c9db0915", "ts": "2026-12-26T09:16:05.706Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.835924959413166}, "model_request": {"branch:to:model_request": 2.5653687570160493}}, "channel_versions": {"messages": 3.648100852998053, "__start__": 2.5653687570160493, "__pregel_tasks": 3.648100852998053, "branch:to:model_request": 3.648100852998053}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '', '1f2010cf-96ca-6930-8001-f53087a2cf54', '1f2010cf-969e-6a10-8000-fe5422c17e92', '{"v": 4, "id": "1f2010cf-96ca-6930-8001-f53087a2cf54", "ts": "2026-12-26T09:16:03.779Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.8746687614719713}, "model_request": {"branch:to:model_request": 2.0201723002156933}}, "channel_versions": {"messages": 3.2214497913557976, "__start__": 2.0201723002156933, "__pregel_tasks": 3.2214497913557976, "branch:to:model_request": 3.2214497913557976}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '', '1f2010cf-8ca9-6cd0-8004-6ee34dd5d3ae', '1f2010cf-8537-6100-8000-aeedf63c1825', '{"v": 4, "id": "1f2010cf-8ca9-6cd0-8004-6ee34dd5d3ae", "ts": "2026-12-26T09:16:02.717Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.1021423772880088}, "model_request": {"branch:to:model_request": 4.659525621439417}}, "channel_versions": {"todos": 4.659525621439417, "messages": 6.830750606550919, "__start__": 2.9543981065668463, "__pregel_tasks": 6.830750606550919, "branch:to:model_request": 6.830750606550919}}', '{"step": 4, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', '1f2010cf-a9e9-6980-ffff-ce0e82fe3780', NULL, '{"v": 4, "id": "1f2010cf-a9e9-6980-ffff-ce0e82fe3780", "ts": "2026-12-26T09:16:05.784Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.3578784219871753}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', '1f2010cf-a9ee-67a0-8000-56817dd1c679', '1f2010cf-a9e9-6980-ffff-ce0e82fe3780', '{"v": 4, "id": "1f2010cf-a9ee-67a0-8000-56817dd1c679", "ts": "2026-12-26T09:16:05.786Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3578784219871753}}, "channel_versions": {"messages": 2.1409611526803687, "__start__": 2.1409611526803687, "branch:to:model_request": 2.1409611526803687}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '', '1f2010cf-aa43-6ed0-8001-2e1a74eb0300', '1f2010cf-a9ee-67a0-8000-56817dd1c679', '{"v": 4, "id": "1f2010cf-aa43-6ed0-8001-2e1a74eb0300", "ts": "2026-12-26T09:16:05.821Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3578784219871753}, "model_request": {"branch:to:model_request": 2.1409611526803687}}, "channel_versions": {"messages": 3.872537124834743, "__start__": 2.1409611526803687, "branch:to:model_request": 3.872537124834743}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', '', '1f2010cf-aaf8-6970-8002-8a45f0c0428e', '1f2010cf-a92b-62a0-8001-1633c9db0915', '{"v": 4, "id": "1f2010cf-aaf8-6970-8002-8a45f0c0428e", "ts": "2026-12-26T09:16:05.895Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.835924959413166}, "model_request": {"branch:to:model_request": 2.5653687570160493}}, "channel_versions": {"messages": 4.151928293128968, "__start__": 2.5653687570160493, "__pregel_tasks": 4.151928293128968, "branch:to:model_request": 4.151928293128968}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.crons VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '9902cb8e-6766-4a37-9d5b-770aa20e7f5d', '0cd63b52-aff1-4edc-98e2-e6f58d059946', NULL, '0 9 * * 1', NULL, NULL, false, 'delete', '{}', '{"input":{"messages":["Report."]}}', '37c34a55.9JdCfQpGtZpopgfo4USlkPAqMi-zHD2O3EEhsnNb', NULL, '2026-12-26 09:16:04.695+00', '2026-12-26 09:16:04.695+00');
INSERT INTO deephost.crons VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '41cb5251-8b27-4e2f-b94b-a70d5de829b3', '2c1a80c0-83eb-5d55-a1e6-2a1a32096c77', '87f49544-185e-492e-8776-f33905ad1848', '0 0 29 2 *', NULL, NULL, true, 'keep', '{}', '{"input":{"messages":["It is time."]}}', '37c34a55.1-Cbu4LyHCHtnzYqtkP1AuA89fyexJbU0ejFDghn', '2026-12-26 09:16:06.051+00', '2026-12-26 09:16:06.047+00', '2026-12-26 09:16:06.047+00');
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 1, '2026-12-26 09:16:00.923+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'run', '', 'main', '{"event":"queued","message":{"id":"491664ff-6825-42fd-affb-72268cfc0f27","type":"human","content":"[script 5]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 2, '2026-12-26 09:16:00.969+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 3, '2026-12-26 09:16:02.325+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'messages', '', 'main', '{"id":"bac0cd05-61ba-417b-be72-fd5b2eb946f1","tool_call_chunks":[{"index":0,"id":"call_f5dcece27b1f","name":"write_todos","args":"{\"todos\":[{\"content\":\"Find the lamp\",\"status\":\"completed\"}]}"},{"index":1,"id":"call_d778e79f3a0e","name":"write_file","args":"{\"file_path\":\"/notes/lamp.md\",\"content\":\"The lamp is in stock.\\n\"}"},{"index":2,"id":"call_3dd97e5f1d2e","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', 'bac0cd05-61ba-417b-be72-fd5b2eb946f1', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 4, '2026-12-26 09:16:02.325+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"bac0cd05-61ba-417b-be72-fd5b2eb946f1","type":"ai","content":"","tool_calls":[{"id":"call_f5dcece27b1f","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"id":"call_d778e79f3a0e","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"id":"call_3dd97e5f1d2e","name":"lookup","args":{"item":"lamp"}}]}]}}', 'bac0cd05-61ba-417b-be72-fd5b2eb946f1', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 5, '2026-12-26 09:16:02.367+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_f5dcece27b1f","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 6, '2026-12-26 09:16:02.367+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_d778e79f3a0e","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 7, '2026-12-26 09:16:02.367+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_3dd97e5f1d2e","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 8, '2026-12-26 09:16:02.479+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_f5dcece27b1f","name":"write_todos","result":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 9, '2026-12-26 09:16:02.479+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'updates', '', 'main', '{"tools":{"messages":[{"id":"3ee35f9b-643a-4772-910e-c5f5784efe10","type":"tool","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_f5dcece27b1f","name":"write_todos","status":"success"}],"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 10, '2026-12-26 09:16:02.528+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_d778e79f3a0e","name":"write_file","result":"Wrote 22 bytes to /notes/lamp.md"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 11, '2026-12-26 09:16:02.528+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'updates', '', 'main', '{"tools":{"messages":[{"id":"9c4929f2-20bd-44fb-bbd5-538586675205","type":"tool","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_d778e79f3a0e","name":"write_file","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 12, '2026-12-26 09:16:02.528+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_3dd97e5f1d2e","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 13, '2026-12-26 09:16:02.528+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'updates', '', 'main', '{"tools":{"messages":[{"id":"de4e4929-38f2-43a5-a0e6-43a3e39ca9ba","type":"tool","content":"lookup succeeded","tool_call_id":"call_3dd97e5f1d2e","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 14, '2026-12-26 09:16:02.6+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'messages', '', 'main', '{"id":"9ee20eb4-49b5-40a8-86b1-61298a0adb77","tool_call_chunks":[{"index":0,"id":"call_680b4f8d1438","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 4]\"}"}]}', '9ee20eb4-49b5-40a8-86b1-61298a0adb77', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 15, '2026-12-26 09:16:02.6+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"9ee20eb4-49b5-40a8-86b1-61298a0adb77","type":"ai","content":"","tool_calls":[{"id":"call_680b4f8d1438","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}]}]}}', '9ee20eb4-49b5-40a8-86b1-61298a0adb77', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 16, '2026-12-26 09:16:02.613+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_680b4f8d1438","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 17, '2026-12-26 09:16:02.613+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'subagent', 'tools:992f951f-f1e9-5e92-af4b-ac5d8e0c7577', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_680b4f8d1438"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 18, '2026-12-26 09:16:02.709+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'messages', 'tools:992f951f-f1e9-5e92-af4b-ac5d8e0c7577', 'clerk', '{"id":"3f5edb21-33ee-455f-95a4-c24d26fb0b69","text":"It is in stock."}', '3f5edb21-33ee-455f-95a4-c24d26fb0b69', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 19, '2026-12-26 09:16:02.709+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'updates', 'tools:992f951f-f1e9-5e92-af4b-ac5d8e0c7577', 'clerk', '{"model_request":{"messages":[{"id":"3f5edb21-33ee-455f-95a4-c24d26fb0b69","type":"ai","content":"It is in stock."}]}}', '3f5edb21-33ee-455f-95a4-c24d26fb0b69', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 20, '2026-12-26 09:16:02.721+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'subagent', 'tools:992f951f-f1e9-5e92-af4b-ac5d8e0c7577', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_680b4f8d1438"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 21, '2026-12-26 09:16:02.721+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_680b4f8d1438","name":"task","result":"It is in stock."}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 22, '2026-12-26 09:16:02.721+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'updates', '', 'main', '{"tools":{"messages":[{"id":"14d0657d-148b-45a8-ba2b-ba319c699579","type":"tool","content":"It is in stock.","tool_call_id":"call_680b4f8d1438","name":"task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 23, '2026-12-26 09:16:02.75+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'messages', '', 'main', '{"id":"2f05feee-6513-466d-b2dc-5a14911f2f2b","text":"We have the lamp."}', '2f05feee-6513-466d-b2dc-5a14911f2f2b', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 24, '2026-12-26 09:16:02.75+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"2f05feee-6513-466d-b2dc-5a14911f2f2b","type":"ai","content":"We have the lamp."}]}}', '2f05feee-6513-466d-b2dc-5a14911f2f2b', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 25, '2026-12-26 09:16:02.767+00', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"We have the lamp.","structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 26, '2026-12-26 09:16:02.804+00', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', 'run', '', 'main', '{"event":"queued","message":{"id":"e55b833a-f660-408e-acee-91f22854adda","type":"human","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 27, '2026-12-26 09:16:02.834+00', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 30, '2026-12-26 09:16:02.912+00', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"You are welcome.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 2, '2026-12-26 09:16:02.968+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 5, '2026-12-26 09:16:03.04+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_fe4c0b4bef7d","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 6, '2026-12-26 09:16:03.04+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'subagent', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_fe4c0b4bef7d"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 7, '2026-12-26 09:16:03.088+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'messages', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"id":"edb9a0f8-553a-48bb-9df0-f9a161659ad4","tool_call_chunks":[{"index":0,"id":"call_4c083263f767","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', 'edb9a0f8-553a-48bb-9df0-f9a161659ad4', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 8, '2026-12-26 09:16:03.088+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'updates', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"model_request":{"messages":[{"id":"edb9a0f8-553a-48bb-9df0-f9a161659ad4","type":"ai","content":"","tool_calls":[{"id":"call_4c083263f767","name":"lookup","args":{"item":"lamp"}}]}]}}', 'edb9a0f8-553a-48bb-9df0-f9a161659ad4', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 9, '2026-12-26 09:16:03.095+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"event":"started","tool_call_id":"call_4c083263f767","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 10, '2026-12-26 09:16:03.11+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'tools', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"event":"finished","tool_call_id":"call_4c083263f767","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 11, '2026-12-26 09:16:03.11+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'updates', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"tools":{"messages":[{"id":"66519c7d-9ec0-469f-a0ed-0d4db8d0ccb1","type":"tool","content":"lookup succeeded","tool_call_id":"call_4c083263f767","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 14, '2026-12-26 09:16:03.175+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'interrupt', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"81016088-4b62-4945-a333-5cc78de6b474","thread_id":"2084985f-a670-4a90-903a-fe4c8861187c","run_id":"9426b5df-6adf-4858-aac2-16deb4b8153d","kind":"approval","ns":["tools:7976bbf6-5c06-5c07-acff-745182b38202"],"agent":"clerk","tool":"refund","tool_call_id":"call_beb7be33f5de","args":{"item":"lamp"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T09:16:03.170Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 15, '2026-12-26 09:16:03.181+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":300,"output_tokens":30,"model_calls":3}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 1, '2026-12-26 09:16:03.23+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'run', '', 'main', '{"event":"queued","message":{"id":"c2dd04c9-86dc-4ea1-a596-20a74d33f33c","type":"human","content":"[script 9]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 5, '2026-12-26 09:16:03.301+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_fab16f98743f","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 6, '2026-12-26 09:16:03.309+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 7, '2026-12-26 09:16:03.313+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 8, '2026-12-26 09:16:03.316+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'subagent', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_fab16f98743f","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 18, '2026-12-26 09:16:03.503+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"event":"finished","tool_call_id":"call_42957a7a2c73","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 19, '2026-12-26 09:16:03.503+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'updates', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"tools":{"messages":[{"id":"bba1badb-6d99-424e-b679-84ee09c811ac","type":"tool","content":"lookup succeeded","tool_call_id":"call_42957a7a2c73","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 22, '2026-12-26 09:16:03.568+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'interrupt', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"c71187e2-3a23-4de0-9fc6-0d7cebf453a4","thread_id":"8c584d05-359f-4865-9ce5-1b7e09fae1d7","run_id":"a12dc800-521f-4ecf-b5bd-cec2983321e9","kind":"approval","ns":["tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282","tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20"],"agent":"clerk","tool":"refund","tool_call_id":"call_92fa8e3c9149","args":{"item":"desk"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T09:16:03.562Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 23, '2026-12-26 09:16:03.575+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 1, '2026-12-26 09:16:03.602+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'run', '', 'main', '{"event":"queued","message":{"id":"b721e3cc-cc3f-455a-a903-d29465eb3a6c","type":"human","content":"[script 10]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 5, '2026-12-26 09:16:05.717+00', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_7f38ddbc5cb0","name":"pack","args":{}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 28, '2026-12-26 09:16:02.898+00', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', 'messages', '', 'main', '{"id":"08720e1e-6ac9-4ed9-be6e-de2d95bef516","text":"You are welcome."}', '08720e1e-6ac9-4ed9-be6e-de2d95bef516', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 29, '2026-12-26 09:16:02.898+00', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"08720e1e-6ac9-4ed9-be6e-de2d95bef516","type":"ai","content":"You are welcome."}]}}', '08720e1e-6ac9-4ed9-be6e-de2d95bef516', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 1, '2026-12-26 09:16:02.951+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'run', '', 'main', '{"event":"queued","message":{"id":"15a5942f-4fe2-4dad-80e4-feccd3553210","type":"human","content":"[script 8]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 3, '2026-12-26 09:16:03.033+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'messages', '', 'main', '{"id":"3f34a0e6-75c3-46c3-b7bc-6fcd08c37d36","tool_call_chunks":[{"index":0,"id":"call_fe4c0b4bef7d","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 7]\"}"}]}', '3f34a0e6-75c3-46c3-b7bc-6fcd08c37d36', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 4, '2026-12-26 09:16:03.033+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"3f34a0e6-75c3-46c3-b7bc-6fcd08c37d36","type":"ai","content":"","tool_calls":[{"id":"call_fe4c0b4bef7d","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}]}]}}', '3f34a0e6-75c3-46c3-b7bc-6fcd08c37d36', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 12, '2026-12-26 09:16:03.138+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'messages', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"id":"dbf3436d-a96b-4c8e-83cd-184e647f6c8f","tool_call_chunks":[{"index":0,"id":"call_beb7be33f5de","name":"refund","args":"{\"item\":\"lamp\"}"}]}', 'dbf3436d-a96b-4c8e-83cd-184e647f6c8f', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 13, '2026-12-26 09:16:03.138+00', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'updates', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"model_request":{"messages":[{"id":"dbf3436d-a96b-4c8e-83cd-184e647f6c8f","type":"ai","content":"","tool_calls":[{"id":"call_beb7be33f5de","name":"refund","args":{"item":"lamp"}}]}]}}', 'dbf3436d-a96b-4c8e-83cd-184e647f6c8f', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 13, '2026-12-26 09:16:03.435+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 14, '2026-12-26 09:16:03.438+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'subagent', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_fab16f98743f","task_id":"pay"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 15, '2026-12-26 09:16:03.475+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'messages', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"id":"63b0817c-74df-4c3b-97aa-e2d5acdb1187","tool_call_chunks":[{"index":0,"id":"call_42957a7a2c73","name":"lookup","args":"{\"item\":\"desk\"}"}]}', '63b0817c-74df-4c3b-97aa-e2d5acdb1187', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 16, '2026-12-26 09:16:03.475+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'updates', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"model_request":{"messages":[{"id":"63b0817c-74df-4c3b-97aa-e2d5acdb1187","type":"ai","content":"","tool_calls":[{"id":"call_42957a7a2c73","name":"lookup","args":{"item":"desk"}}]}]}}', '63b0817c-74df-4c3b-97aa-e2d5acdb1187', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 17, '2026-12-26 09:16:03.486+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tools', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"event":"started","tool_call_id":"call_42957a7a2c73","name":"lookup","args":{"item":"desk"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 20, '2026-12-26 09:16:03.529+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'messages', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"id":"dca55af9-e946-4e87-90cd-af8ec6583581","tool_call_chunks":[{"index":0,"id":"call_92fa8e3c9149","name":"refund","args":"{\"item\":\"desk\"}"}]}', 'dca55af9-e946-4e87-90cd-af8ec6583581', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 21, '2026-12-26 09:16:03.529+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'updates', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"model_request":{"messages":[{"id":"dca55af9-e946-4e87-90cd-af8ec6583581","type":"ai","content":"","tool_calls":[{"id":"call_92fa8e3c9149","name":"refund","args":{"item":"desk"}}]}]}}', 'dca55af9-e946-4e87-90cd-af8ec6583581', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 6, '2026-12-26 09:16:03.805+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'tools', '', 'courier', '{"event":"finished","tool_call_id":"call_5bfcfc4635ef","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 7, '2026-12-26 09:16:03.805+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'updates', '', 'courier', '{"tools":{"messages":[{"id":"27e7a99f-7fd9-4e1e-9ab4-47093ab691b4","type":"tool","content":"lookup succeeded","tool_call_id":"call_5bfcfc4635ef","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 8, '2026-12-26 09:16:03.826+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'messages', '', 'courier', '{"id":"7f8f76fb-3300-4b89-99de-bbf7afdade7d","tool_call_chunks":[{"index":0,"id":"call_4a365782d9a1","name":"refund","args":"{\"item\":\"rug\"}"}]}', '7f8f76fb-3300-4b89-99de-bbf7afdade7d', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 9, '2026-12-26 09:16:03.826+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"7f8f76fb-3300-4b89-99de-bbf7afdade7d","type":"ai","content":"","tool_calls":[{"id":"call_4a365782d9a1","name":"refund","args":{"item":"rug"}}]}]}}', '7f8f76fb-3300-4b89-99de-bbf7afdade7d', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 1, '2026-12-26 09:16:03.848+00', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'run', '', 'main', '{"event":"queued","message":{"id":"334fb8ac-87a1-4915-a5e6-93860932f7c5","type":"human","content":"[script 11]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', 5, '2026-12-26 09:16:05.847+00', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 2, '2026-12-26 09:16:03.247+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 3, '2026-12-26 09:16:03.293+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'messages', '', 'main', '{"id":"948170ba-1c62-475f-849e-41e5229063f7","tool_call_chunks":[{"index":0,"id":"call_fab16f98743f","name":"run_plan","args":"{\"tasks\":[{\"id\":\"find\",\"objective\":\"[script 1]\",\"capability\":\"clerk\",\"depends_on\":[]},{\"id\":\"pay\",\"objective\":\"[script 2]\",\"capability\":\"clerk\",\"depends_on\":[\"find\"]},{\"id\":\"tell\",\"objective\":\"Tell.\",\"capability\":\"clerk\",\"depends_on\":[\"pay\"]}]}"}]}', '948170ba-1c62-475f-849e-41e5229063f7', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 4, '2026-12-26 09:16:03.293+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"948170ba-1c62-475f-849e-41e5229063f7","type":"ai","content":"","tool_calls":[{"id":"call_fab16f98743f","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}]}]}}', '948170ba-1c62-475f-849e-41e5229063f7', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 9, '2026-12-26 09:16:03.412+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'messages', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 'clerk', '{"id":"ed45c98d-7111-4ef4-95c0-4d4b4c69371e","text":"Found."}', 'ed45c98d-7111-4ef4-95c0-4d4b4c69371e', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 10, '2026-12-26 09:16:03.412+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'updates', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 'clerk', '{"model_request":{"messages":[{"id":"ed45c98d-7111-4ef4-95c0-4d4b4c69371e","type":"ai","content":"Found."}]}}', 'ed45c98d-7111-4ef4-95c0-4d4b4c69371e', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 11, '2026-12-26 09:16:03.423+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'subagent', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:51ea98a4-375b-50eb-a6cb-e630b8fcc834', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_fab16f98743f","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 12, '2026-12-26 09:16:03.423+00', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 2, '2026-12-26 09:16:03.613+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 5, '2026-12-26 09:16:03.679+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_b2fbcb64ad2d","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 1, '2026-12-26 09:16:03.684+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'run', '', 'main', '{"event":"queued","message":{"id":"57ea3392-2c7a-4c27-a8ce-4e3accf03148","type":"human","content":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 2, '2026-12-26 09:16:03.708+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 10, '2026-12-26 09:16:03.764+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Started.","structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 3, '2026-12-26 09:16:03.923+00', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'messages', '', 'main', '{"id":"f16b8f96-fac9-4876-a076-db4d1443adbb","tool_call_chunks":[{"index":0,"id":"call_811e1d6e49cc","name":"pick_day","args":"{}"}]}', 'f16b8f96-fac9-4876-a076-db4d1443adbb', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 4, '2026-12-26 09:16:03.923+00', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"f16b8f96-fac9-4876-a076-db4d1443adbb","type":"ai","content":"","tool_calls":[{"id":"call_811e1d6e49cc","name":"pick_day","args":{}}]}]}}', 'f16b8f96-fac9-4876-a076-db4d1443adbb', true);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 2, '2026-12-26 09:16:05.663+00', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 3, '2026-12-26 09:16:05.709+00', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'messages', '', 'main', '{"id":"6db7e18e-53f4-4bb2-882b-041c0d055d5b","tool_call_chunks":[{"index":0,"id":"call_7f38ddbc5cb0","name":"pack","args":"{}"}]}', '6db7e18e-53f4-4bb2-882b-041c0d055d5b', false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 4, '2026-12-26 09:16:05.709+00', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"6db7e18e-53f4-4bb2-882b-041c0d055d5b","type":"ai","content":"","tool_calls":[{"id":"call_7f38ddbc5cb0","name":"pack","args":{}}]}]}}', '6db7e18e-53f4-4bb2-882b-041c0d055d5b', true);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 6, '2026-12-26 09:16:05.898+00', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_7f38ddbc5cb0","name":"pack","result":"packed"}', NULL, false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 7, '2026-12-26 09:16:05.898+00', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'updates', '', 'main', '{"tools":{"messages":[{"id":"b9092602-e624-4ee2-b8f4-2d334ce96c0e","type":"tool","content":"packed","tool_call_id":"call_7f38ddbc5cb0","name":"pack","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 3, '2026-12-26 09:16:03.67+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'messages', '', 'main', '{"id":"6a1e8589-bdde-487a-9b9b-1911d3a6ac88","tool_call_chunks":[{"index":0,"id":"call_b2fbcb64ad2d","name":"start_async_task","args":"{\"subagent_type\":\"courier\",\"description\":\"[script 3]\"}"}]}', '6a1e8589-bdde-487a-9b9b-1911d3a6ac88', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 4, '2026-12-26 09:16:03.67+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"6a1e8589-bdde-487a-9b9b-1911d3a6ac88","type":"ai","content":"","tool_calls":[{"id":"call_b2fbcb64ad2d","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}]}]}}', '6a1e8589-bdde-487a-9b9b-1911d3a6ac88', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 6, '2026-12-26 09:16:03.693+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_b2fbcb64ad2d","name":"start_async_task","result":"{\"task_id\":\"05fca2fe-3493-521e-b42a-ebc10cd677d1\",\"status\":\"running\"}"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 7, '2026-12-26 09:16:03.693+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'updates', '', 'main', '{"tools":{"messages":[{"id":"309fc832-290c-46f5-a53c-40ce27b80359","type":"tool","content":"{\"task_id\":\"05fca2fe-3493-521e-b42a-ebc10cd677d1\",\"status\":\"running\"}","tool_call_id":"call_b2fbcb64ad2d","name":"start_async_task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 8, '2026-12-26 09:16:03.736+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'messages', '', 'main', '{"id":"3a4d1101-8743-4577-ade1-cc3063ec7b23","text":"Started."}', '3a4d1101-8743-4577-ade1-cc3063ec7b23', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 9, '2026-12-26 09:16:03.736+00', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"3a4d1101-8743-4577-ade1-cc3063ec7b23","type":"ai","content":"Started."}]}}', '3a4d1101-8743-4577-ade1-cc3063ec7b23', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 3, '2026-12-26 09:16:03.781+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'messages', '', 'courier', '{"id":"aa507242-0c20-4f11-b07f-73f2cc218790","tool_call_chunks":[{"index":0,"id":"call_5bfcfc4635ef","name":"lookup","args":"{\"item\":\"rug\"}"}]}', 'aa507242-0c20-4f11-b07f-73f2cc218790', false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 4, '2026-12-26 09:16:03.781+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"aa507242-0c20-4f11-b07f-73f2cc218790","type":"ai","content":"","tool_calls":[{"id":"call_5bfcfc4635ef","name":"lookup","args":{"item":"rug"}}]}]}}', 'aa507242-0c20-4f11-b07f-73f2cc218790', true);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 5, '2026-12-26 09:16:03.787+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'tools', '', 'courier', '{"event":"started","tool_call_id":"call_5bfcfc4635ef","name":"lookup","args":{"item":"rug"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 10, '2026-12-26 09:16:03.845+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'interrupt', '', 'courier', '{"event":"requested","interrupt":{"interrupt_id":"90ba85fc-4e90-400a-90d5-70f6e7b6b297","thread_id":"05fca2fe-3493-521e-b42a-ebc10cd677d1","run_id":"98b4b59c-1311-4b2e-9df6-b22126ee53c8","kind":"approval","ns":[],"agent":"courier","tool":"refund","tool_call_id":"call_4a365782d9a1","args":{"item":"rug"},"description":"courier wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T09:16:03.842Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 11, '2026-12-26 09:16:03.85+00', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 2, '2026-12-26 09:16:03.864+00', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 5, '2026-12-26 09:16:03.946+00', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'interrupt', '', 'main', '{"event":"requested","interrupt":{"interrupt_id":"1715a969-7bb5-4df3-8fc8-ac818e4d0430","thread_id":"1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a","run_id":"ecf54733-45cd-4a63-a8be-4013120cfc0f","kind":"client_tool","ns":[],"agent":"main","tool":"pick_day","tool_call_id":"call_811e1d6e49cc","args":{},"description":"main wants to call pick_day.","allowed_decisions":["respond","reject"],"approver":"user","status":"open","created_at":"2026-12-26T09:16:03.942Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 6, '2026-12-26 09:16:03.949+00', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 1, '2026-12-26 09:16:05.647+00', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'run', '', 'main', '{"event":"queued","message":{"id":"a6484b73-2c84-4b81-82dc-4a6579eebb8b","type":"human","content":"[script 12]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', 1, '2026-12-26 09:16:05.748+00', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', 'run', '', 'main', '{"event":"queued","message":{"id":"04e5d46e-d72a-41cd-9b63-25b4d4f7ef7c","type":"human","content":"[script 13]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', 6, '2026-12-26 09:16:06.016+00', '55d2f384-d4eb-4590-9aef-952b59fc55b5', '55d2f384-d4eb-4590-9aef-952b59fc55b5', 'run', '', 'main', '{"event":"queued","message":{"id":"04dee22d-5562-4a1e-880f-44275a76b295","type":"human","content":"Still there?"}}', NULL, false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', 2, '2026-12-26 09:16:05.766+00', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', 3, '2026-12-26 09:16:05.823+00', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', 'messages', '', 'main', '{"id":"ddf1aea7-62d2-4fe0-95fb-c60e6cf22795","text":"Hello."}', 'ddf1aea7-62d2-4fe0-95fb-c60e6cf22795', false);
INSERT INTO deephost.events VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', 4, '2026-12-26 09:16:05.823+00', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"ddf1aea7-62d2-4fe0-95fb-c60e6cf22795","type":"ai","content":"Hello."}]}}', 'ddf1aea7-62d2-4fe0-95fb-c60e6cf22795', true);
INSERT INTO deephost.files VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'tenant', '', '/skills/returns/SKILL.md', NULL, 3, 'dm.LLIKS/snruter/slliks/', 49, '"0ba50e1aeaa604c4adfcc35d4ee23c93"', '2026-12-26 09:16:00.653+00', '\x2d2d2d0a6e616d653a2072657475726e730a6465736372697074696f6e3a2052657475726e732e0a2d2d2d0a41736b2e0a');
INSERT INTO deephost.files VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'user', 'user-1', '/memories/taste.md', NULL, 2, 'dm.etsat/seiromem/', 13, '"4e8b8b31fc7f179abe1da390957737b4"', '2026-12-26 09:16:00.682+00', '\x4c696b65732062726173732e0a');
INSERT INTO deephost.files VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'thread', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '/notes/lamp.md', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 2, 'dm.pmal/seton/', 22, '"1cbcafa0c541e85f37ba5bd931f0a0fa"', '2026-12-26 09:16:02.468+00', '\x546865206c616d7020697320696e2073746f636b2e0a');
INSERT INTO deephost.files VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'thread', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '/bytes.bin', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 1, 'nib.setyb/', 256, '"40aff2e9d2d8922e47afd4648e696749"', '2026-12-26 09:16:03.993+00', '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f606162636465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff');
INSERT INTO deephost.interrupts VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '81016088-4b62-4945-a333-5cc78de6b474', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', '38c13164-6fac-5304-8316-15b9e4513ade', NULL, false, 14, 'approval', 'tools:7976bbf6-5c06-5c07-acff-745182b38202', 'clerk', '{"tool":"refund","tool_call_id":"call_beb7be33f5de","args":{"item":"lamp"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 09:16:03.17+00', NULL);
INSERT INTO deephost.interrupts VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'c71187e2-3a23-4de0-9fc6-0d7cebf453a4', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', '851076fd-9255-5a57-ac7b-727eea9bdfe0', NULL, false, 22, 'approval', 'tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20', 'clerk', '{"tool":"refund","tool_call_id":"call_92fa8e3c9149","args":{"item":"desk"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 09:16:03.562+00', NULL);
INSERT INTO deephost.interrupts VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '90ba85fc-4e90-400a-90d5-70f6e7b6b297', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '53393fe6-9ff4-522b-b947-b978e0caa419', NULL, false, 10, 'approval', '', 'courier', '{"tool":"refund","tool_call_id":"call_4a365782d9a1","args":{"item":"rug"},"description":"courier wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 09:16:03.842+00', NULL);
INSERT INTO deephost.interrupts VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', '1715a969-7bb5-4df3-8fc8-ac818e4d0430', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', '2919ebf8-283a-5ca9-beed-ea6e645e7adb', NULL, false, 5, 'client_tool', '', 'main', '{"tool":"pick_day","tool_call_id":"call_811e1d6e49cc","args":{},"description":"main wants to call pick_day."}', NULL, '{respond,reject}', 'user', 'open', NULL, NULL, NULL, NULL, '2026-12-26 09:16:03.942+00', NULL);
INSERT INTO deephost.migrations VALUES (1, '0001_tenancy', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (2, '0002_tenants', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (3, '0003_credentials', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (4, '0004_agents', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (5, '0005_threads', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (6, '0006_runs', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (7, '0007_usage', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (8, '0008_checkpoints', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (9, '0009_files', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (10, '0010_store', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (11, '0011_webhooks', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (12, '0012_remote_sandboxes', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.migrations VALUES (13, '0013_assistants', '2026-12-26 09:15:59.641136');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'ca5ce3ed-f6e2-436b-af68-0ff20a329251', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:02.323+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '86462e68-279f-4329-8607-c2be52df728a', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:02.599+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'f14955d1-d7db-45c6-a5b0-38d9dc975f1f', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:02.707+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'd27898d2-64f6-442f-9550-770f521bcdff', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:02.749+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '43faa578-7292-47c0-846d-ba5dc6bf8a59', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:02.897+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'eb4b2130-5bda-4126-967c-1e961cdee993', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.032+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1cdb9135-3494-48a0-9064-0e6a0bdf06d5', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.087+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '6d46c241-9c5a-4371-af32-9ad376b42cd5', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.137+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '9912548d-32c4-4f92-b472-3e4ce9f42a45', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.292+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'a5ead3f1-8b55-40d5-96ef-8fc9f954c46f', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.412+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'b7524cb7-6c8e-4c97-b77a-4995335df75f', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.475+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '0152636c-0a0d-46da-b23a-7069599c66cf', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.529+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '21c79b3d-8aa0-4a21-80b3-d968f8fd70f7', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.67+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2fa67d6b-432c-476f-a3c1-3fbbb40a5b45', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.735+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'd4b963c0-fa38-4116-98e3-c82388d18ae2', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.781+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'a417ccbb-3896-45cf-861d-d6561319a9dd', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.826+00');
INSERT INTO deephost.model_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '9ee03721-b72e-4393-80ee-dd9e5eed046b', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:03.922+00');
INSERT INTO deephost.model_calls VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'a9f613c8-15b8-4c43-b85b-7c5c349d3462', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:05.708+00');
INSERT INTO deephost.model_calls VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'a81643ca-d50f-4e3b-b339-63c7940a0ca6', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 09:16:05.822+00');
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '', '2026-12', 14, 550);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'user-1', '2026-12', 14, 550);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '', '2026-12', 12, 330);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'user-1', '2026-12', 12, 330);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '', '2026-12', 7, 440);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'user-1', '2026-12', 7, 440);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '', '2026-12', 9, 220);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'user-1', '2026-12', 9, 220);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '', '2026-12', 1, 220);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'user-1', '2026-12', 1, 220);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '', '2026-12', 10, 110);
INSERT INTO deephost.monthly_tokens VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'user-1', '2026-12', 10, 110);
INSERT INTO deephost.monthly_tokens VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '', '2026-12', 15, 110);
INSERT INTO deephost.monthly_tokens VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '', '2026-12', 8, 110);
INSERT INTO deephost.plan_tasks VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'tell', 6, '{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null,"key":"a116da18-a978-4a51-8b44-4d4ec0ae16e8","position":2,"call":"b9a72b4f-308e-50ea-8c9e-84f2e6f35282","current":true}');
INSERT INTO deephost.plan_tasks VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'find', 12, '{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null,"key":"a1d1b56d-1cef-4299-b155-0b988e633e75","position":0,"call":"b9a72b4f-308e-50ea-8c9e-84f2e6f35282","current":true,"basis":""}');
INSERT INTO deephost.plan_tasks VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'pay', 13, '{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null,"key":"fc849f15-35d1-41ef-8c85-cbb84f7d2c7e","position":1,"call":"b9a72b4f-308e-50ea-8c9e-84f2e6f35282","current":true,"basis":"a1d1b56d-1cef-4299-b155-0b988e633e75"}');
INSERT INTO deephost.request_windows VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '\x', 6000, 120, '2026-12-26 09:17:00.489747+00');
INSERT INTO deephost.request_windows VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '\x', 6000, 60, '2026-12-26 09:17:05.59155+00');
INSERT INTO deephost.runs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', '1a96dd9b-7987-44e4-904d-d1f5795fc63f', NULL, '1a96dd9b-7987-44e4-904d-d1f5795fc63f', false, 'main', 1, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 61, '"Hello."', NULL, '{}', NULL, NULL, 0, false, '2026-12-26 09:16:05.747+00', '2026-12-26 09:16:05.839+00');
INSERT INTO deephost.runs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', NULL, '62b07559-1f7a-4e85-8bc4-80e56e9d7269', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 63, '"You are welcome."', NULL, '{}', NULL, NULL, 25, false, '2026-12-26 09:16:02.803+00', '2026-12-26 09:16:02.91+00');
INSERT INTO deephost.runs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', NULL, 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 122, '"Started."', NULL, '{}', NULL, NULL, 0, false, '2026-12-26 09:16:03.601+00', '2026-12-26 09:16:03.757+00');
INSERT INTO deephost.runs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', '9426b5df-6adf-4858-aac2-16deb4b8153d', NULL, '9426b5df-6adf-4858-aac2-16deb4b8153d', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.3skoNlbwS2hAvOEa2zusJStjZgEXd_W8HoWrkIcECSXlZ9EPVjuxPCrWD9_4WQ', 1, 0, 193, NULL, NULL, '{81016088-4b62-4945-a333-5cc78de6b474}', NULL, NULL, 0, false, '2026-12-26 09:16:02.95+00', '2026-12-26 09:16:03.177+00');
INSERT INTO deephost.runs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', NULL, 'd201e355-cc8b-4c3e-8437-2281a5a291c7', false, 'main', 1, 'pending', NULL, NULL, NULL, NULL, NULL, 1, 0, 233, NULL, NULL, '{}', NULL, NULL, 0, false, '2026-12-26 09:16:05.646+00', '2026-12-26 09:16:05.904+00');
INSERT INTO deephost.runs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', NULL, 'a12dc800-521f-4ecf-b5bd-cec2983321e9', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.e7a35t4XDg9mHp-v4lz8baP7B9anrGdfySiKthk0OTy0NNN63RFN8FYA09huDw', 1, 0, 308, NULL, NULL, '{c71187e2-3a23-4de0-9fc6-0d7cebf453a4}', NULL, NULL, 0, false, '2026-12-26 09:16:03.23+00', '2026-12-26 09:16:03.572+00');
INSERT INTO deephost.runs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', NULL, 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', true, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.a1jfcdwDnjRCsBmFj8fmUENMH1q-0t_sNMdCQ0UpBxT6_2SoRSpr7szlY5Mp_Q', 1, 0, 107, NULL, NULL, '{90ba85fc-4e90-400a-90d5-70f6e7b6b297}', NULL, NULL, 0, false, '2026-12-26 09:16:03.683+00', '2026-12-26 09:16:03.846+00');
INSERT INTO deephost.runs VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '55d2f384-d4eb-4590-9aef-952b59fc55b5', '55d2f384-d4eb-4590-9aef-952b59fc55b5', NULL, '55d2f384-d4eb-4590-9aef-952b59fc55b5', false, 'main', 1, 'pending', NULL, NULL, NULL, '{"messages":[{"id":"04dee22d-5562-4a1e-880f-44275a76b295","type":"human","content":"Still there?"}]}', NULL, 0, 0, 0, NULL, NULL, '{}', NULL, NULL, 5, false, '2026-12-26 09:16:06.015+00', '2026-12-26 09:16:06.015+00');
INSERT INTO deephost.runs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', NULL, 'ecf54733-45cd-4a63-a8be-4013120cfc0f', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.dd5zajgstEPWg6OHIEzIfXb6xvWtFw5p2MDQvuzIOUDSodoN2C4FX45uVzLtFw', 1, 0, 69, NULL, NULL, '{1715a969-7bb5-4df3-8fc8-ac818e4d0430}', NULL, NULL, 0, false, '2026-12-26 09:16:03.848+00', '2026-12-26 09:16:03.947+00');
INSERT INTO deephost.runs VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', '8699e275-5c69-4a8f-872a-f19720c9541d', NULL, '8699e275-5c69-4a8f-872a-f19720c9541d', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 1777, '"We have the lamp."', NULL, '{}', NULL, NULL, 0, true, '2026-12-26 09:16:00.921+00', '2026-12-26 08:16:02.764+00');
INSERT INTO deephost.secrets VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'MODEL_KEY', '37c34a55.1Uc8PyxvVm51cc0jXBZdrIAH2N3x9x-g6QNyNVhmJImT-ErgroujNckA0ecqjP0-T5L5pQ', NULL, '2026-12-26 09:16:00.505+00');
INSERT INTO deephost.secrets VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'SHOP_TOKEN', '37c34a55.QjzKjumXx47Qugts8WGcw1loVFv_Geq9-E0DIlOQutW2g1SEwZRqJ0Q2RJbI', '{127.0.0.1}', '2026-12-26 09:16:00.6+00');
INSERT INTO deephost.secrets VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'MODEL_KEY', '37c34a55.ivgPsacYv162_Coy3S9HWLGkBEqcILly2xjRZkNxo2JSRjXswdD7uwNw_uAATn5ZV-DIEA', NULL, '2026-12-26 09:16:05.594+00');
INSERT INTO deephost.shared_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '8699e275-5c69-4a8f-872a-f19720c9541d', 4);
INSERT INTO deephost.shared_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', '62b07559-1f7a-4e85-8bc4-80e56e9d7269', 1);
INSERT INTO deephost.shared_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '9426b5df-6adf-4858-aac2-16deb4b8153d', 3);
INSERT INTO deephost.shared_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', 4);
INSERT INTO deephost.shared_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'ba00b8e9-18a5-47d9-b2e0-4353b6a09faa', 4);
INSERT INTO deephost.shared_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', 1);
INSERT INTO deephost.storage_totals VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 444);
INSERT INTO deephost.store_items VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '{notes}', 'notes.', 'lamp', '{"text":"A brass lamp","stars":5}', '{"text": "A brass lamp", "stars": 5}', '''5'':4 ''brass'':2 ''lamp'':3', 43, NULL, NULL, '2026-12-26 09:16:00.702009+00', '2026-12-26 09:16:00.702009+00');
INSERT INTO deephost.store_items VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '{notes,old}', 'notes.old.', 'odd', '{"text":"naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', '{"text": "naïve 🛋 ''quoted'' \\ \u00010000 \u0001d800"}', '''naïv'':1 ''quot'':3 ''🛋'':2', 61, NULL, NULL, '2026-12-26 09:16:00.727717+00', '2026-12-26 09:16:00.727717+00');
INSERT INTO deephost.tenants VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'resting', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-26 09:16:00.432+00');
INSERT INTO deephost.tenants VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'working', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-26 09:16:05.583+00');
INSERT INTO deephost.threads VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a subagent"}', NULL, NULL, false, false, NULL, 'interrupted', '9426b5df-6adf-4858-aac2-16deb4b8153d', NULL, NULL, NULL, NULL, NULL, 12, 1798276563166, 15, 0, '2026-12-26 09:16:02.937+00', '2026-12-26 09:16:03.196+00');
INSERT INTO deephost.threads VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'bf6a2e14-5cbf-4dc1-9bc7-c6194585c8fe', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "Finished"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1798276562896, 30, 0, '2026-12-26 09:16:00.875+00', '2026-12-26 09:16:02.913+00');
INSERT INTO deephost.threads VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '1b74e352-a9b6-4c9f-9a7f-ddaa1d23fc4a', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "At a client tool"}', NULL, NULL, false, false, NULL, 'interrupted', 'ecf54733-45cd-4a63-a8be-4013120cfc0f', NULL, NULL, NULL, NULL, NULL, 3, 1798276563938, 6, 0, '2026-12-26 09:16:03.816+00', '2026-12-26 09:16:03.95+00');
INSERT INTO deephost.threads VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '87f49544-185e-492e-8776-f33905ad1848', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, '2026-12-26 09:16:05.629+00', '2026-12-26 09:16:05.629+00');
INSERT INTO deephost.threads VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'd0158707-17d9-4e8a-955b-473eed020b6f', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', 'd201e355-cc8b-4c3e-8437-2281a5a291c7', 'ecbfbee8-0e13-4b7c-8f58-627cbf3f99ff', NULL, 0, NULL, NULL, 4, 1798276565896, 7, 0, '2026-12-26 09:16:05.614+00', '2026-12-26 09:16:05.907+00');
INSERT INTO deephost.threads VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05fca2fe-3493-521e-b42a-ebc10cd677d1', 'main', 2, 'user-1', '05eb0193-cf13-4296-a546-18a468f35909', 'courier', '37c34a55.a1jfcdwDnjRCsBmFj8fmUENMH1q-0t_sNMdCQ0UpBxT6_2SoRSpr7szlY5Mp_Q', '{}', NULL, NULL, false, false, NULL, 'interrupted', '98b4b59c-1311-4b2e-9df6-b22126ee53c8', NULL, NULL, NULL, NULL, NULL, 6, 1798276563838, 11, 0, '2026-12-26 09:16:03.682+00', '2026-12-26 09:16:03.852+00');
INSERT INTO deephost.threads VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '05eb0193-cf13-4296-a546-18a468f35909', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In an async task"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 5, 1798276563733, 10, 0, '2026-12-26 09:16:03.592+00', '2026-12-26 09:16:03.775+00');
INSERT INTO deephost.threads VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a plan"}', NULL, NULL, false, false, NULL, 'interrupted', 'a12dc800-521f-4ecf-b5bd-cec2983321e9', NULL, NULL, NULL, NULL, NULL, 22, 1798276563554, 23, 0, '2026-12-26 09:16:03.218+00', '2026-12-26 09:16:03.577+00');
INSERT INTO deephost.threads VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '1e2f2efb-4c45-4d15-96a5-131b7a734418', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', '55d2f384-d4eb-4590-9aef-952b59fc55b5', 'e8eae4f5-8bf3-4426-a483-1277fa95c9f8', NULL, 1, NULL, NULL, 2, 1798276565821, 6, 0, '2026-12-26 09:16:05.622+00', '2026-12-26 09:16:06.02+00');
INSERT INTO deephost.token_revocations VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '\xe4849c2c57443f1ae2509cd80e906c4e410718dc2de73d711829cfb6d0a70c35', '952d7cbd-59a3-4f35-9e5a-5b46eafa4d05', '2026-12-26 09:16:04.719+00');
INSERT INTO deephost.tool_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '2084985f-a670-4a90-903a-fe4c8861187c', '7976bbf6-5c06-5c07-acff-745182b38202', '', 'main', '{"tool_call_id":"call_fe4c0b4bef7d","name":"task","subagent":{"ns":"tools:7976bbf6-5c06-5c07-acff-745182b38202","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'c4c81f64-d710-5a2a-894a-57a68b5e7a20', '', 'main', '{"tool_call_id":"call_fab16f98743f","name":"task","task_id":"pay","subagent":{"ns":"tools:b9a72b4f-308e-50ea-8c9e-84f2e6f35282|tools:c4c81f64-d710-5a2a-894a-57a68b5e7a20","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', '8c584d05-359f-4865-9ce5-1b7e09fae1d7', 'b9a72b4f-308e-50ea-8c9e-84f2e6f35282', '', 'main', '{"tool_call_id":"call_fab16f98743f","name":"run_plan"}', true);
INSERT INTO deephost.webhook_deliveries VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', '5884a813-85e4-4afb-a270-3b668916a197', 'aa5d1156-ff12-4983-9eef-fc0fe6113c88', '1e2f2efb-4c45-4d15-96a5-131b7a734418', '{"type":"run.ended","timestamp":"2026-12-26T09:16:05.839Z","data":{"run_id":"1a96dd9b-7987-44e4-904d-d1f5795fc63f","turn_id":"1a96dd9b-7987-44e4-904d-d1f5795fc63f","resumed_from":null,"thread_id":"1e2f2efb-4c45-4d15-96a5-131b7a734418","agent":"main","agent_version":1,"status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"after_seq":0,"created_at":"2026-12-26T09:16:05.747Z","updated_at":"2026-12-26T09:16:05.839Z","usage":{"input_tokens":100,"output_tokens":10,"model_calls":1},"interrupts":[]}}');
INSERT INTO deephost.webhooks VALUES ('a14a646d-a920-4090-8a3f-9537dc62dd44', 'b3d851a3-f62c-4155-9bc6-a03be17fc118', 'http://127.0.0.1:41731/ended', '{run.ended}', '37c34a55.f207njt_zIH7sUy-zre-xQ4z2iayiIhRWUz1ME-5nu7p_EGhhrl88NjvH9ePrWqdx9DPe7ZsOmDfbeOZQpVYYCqdfKQOlNEHft5nODXswqo', '2026-12-26 09:16:04.764+00');
INSERT INTO deephost.webhooks VALUES ('f28db796-8b88-4b18-99b5-fa15282e2e33', 'aa5d1156-ff12-4983-9eef-fc0fe6113c88', 'http://127.0.0.1:41731/asked', '{run.ended}', '37c34a55.h-fGjA1B0MnbVbXIY7APoQAhRsufZXlfpZUFaA41iVi_rZlEgOOzXkmle6QOT8SOyiR29UJz6cAHeVbgnBGXFEO42yrZ9CrVV4E34Wvqfsg', '2026-12-26 09:16:05.635+00');
INSERT INTO deephost_queue.job_common VALUES ('5884a813-85e4-4afb-a270-3b668916a197', 'deliveries', 0, '{"tenant_id": "f28db796-8b88-4b18-99b5-fa15282e2e33"}', 'retry', 1000000, 0, 1, true, 3600, 13, 604800, NULL, NULL, 'f28db796-8b88-4b18-99b5-fa15282e2e33', NULL, '2026-12-26 09:16:07.752369+00', '2026-12-26 09:16:05.835769+00', '2026-12-26 09:16:05.857681+00', NULL, '2036-12-23 09:16:07.752369+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('ecbfbee8-0e13-4b7c-8f58-627cbf3f99ff', 'runs', 0, '{"tenant_id": "f28db796-8b88-4b18-99b5-fa15282e2e33", "thread_id": "d0158707-17d9-4e8a-955b-473eed020b6f"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, 'f28db796-8b88-4b18-99b5-fa15282e2e33', '100', '2026-12-26 09:16:05.901861+00', '2026-12-26 09:16:05.901861+00', NULL, NULL, '2036-12-23 09:16:05.901861+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('e8eae4f5-8bf3-4426-a483-1277fa95c9f8', 'runs', -1, '{"tenant_id": "f28db796-8b88-4b18-99b5-fa15282e2e33", "thread_id": "1e2f2efb-4c45-4d15-96a5-131b7a734418"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, 'f28db796-8b88-4b18-99b5-fa15282e2e33', '100', '2026-12-26 09:16:06.012468+00', '2026-12-26 09:16:06.012468+00', NULL, NULL, '2036-12-23 09:16:06.012468+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.queue VALUES ('deliveries', 'standard', 1000000, 1, true, 3600, 13, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-26 09:15:55.460897+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0}', NULL, false, NULL, NULL, '2026-12-26 09:16:05.456051+00', '2026-12-26 09:16:05.460897+00', '2026-12-26 09:16:00.937572+00', '2026-12-26 09:15:59.913533+00', '2026-12-26 09:15:59.913533+00');
INSERT INTO deephost_queue.queue VALUES ('runs', 'standard', 1000000, 0, false, NULL, 86399, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-26 09:15:55.460897+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0,0}', 10, false, NULL, NULL, '2026-12-26 09:16:05.456051+00', '2026-12-26 09:16:05.460897+00', '2026-12-26 09:16:00.937572+00', '2026-12-26 09:15:59.910185+00', '2026-12-26 09:15:59.910185+00');
INSERT INTO deephost_queue.version VALUES (48, NULL, '2026-12-26 09:15:59.898664+00', '2026-12-26 09:16:04.893354+00', '2026-12-26 09:16:01.010861+00', NULL);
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
