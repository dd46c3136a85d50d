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
INSERT INTO deephost.agent_versions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:33815/v1","api_key":"${secret.MODEL_KEY}"}}', 118, '2026-12-26 10:00:10.465+00');
INSERT INTO deephost.agent_versions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'main', 2, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:33815/v1","api_key":"${secret.MODEL_KEY}"},"system_prompt":"Help the shop''s customers.","tools":[{"name":"lookup","description":"The shop''s lookup tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:33225/tool/lookup"}},{"name":"refund","description":"The shop''s refund tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:33225/tool/refund","headers":{"authorization":"Bearer ${secret.SHOP_TOKEN}","x-customer":"${context.customer}"}}},{"name":"pick_day","description":"Asks for a day.","client":true}],"interrupt_on":{"refund":true},"subagents":[{"name":"clerk","description":"Does the work of a clerk.","system_prompt":"Act as a clerk.","tools":["lookup","refund"]},{"name":"courier","description":"Does the work of a courier.","system_prompt":"Act as a courier.","tools":["lookup","refund"],"mode":"async"}],"planning":{"critic":false}}', 1034, '2026-12-26 10:00:10.617+00');
INSERT INTO deephost.agent_versions VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:33815/v1","api_key":"${secret.MODEL_KEY}"},"tools":[{"name":"pack","description":"The shop''s pack tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:33225/tool/pack"}}]}', 305, '2026-12-26 10:00:14.884+00');
INSERT INTO deephost.agents VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'main', 2);
INSERT INTO deephost.agents VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'main', 1);
INSERT INTO deephost.api_keys VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '9e00f8df-eb83-4110-a726-3194b1a83ff8', 'first key', '\xbd007125fa18df868f30ef0a2fd476270eab1721abe70db0fe1849888b8c8540', '{read,run,approve,tokens,manage}', '2026-12-26 10:00:10.421+00');
INSERT INTO deephost.api_keys VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'f10c8b8d-864e-4132-b786-62e0f879e7a5', 'test', '\x842d62ce0ce0d9cc30fea45f8cb2fe150afdd2c49fdd4a8e44afe0163e8f039a', '{read}', '2026-12-26 10:00:14.445+00');
INSERT INTO deephost.api_keys VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'cd18d553-e4a0-4860-9cca-fad7b0e4294a', 'first key', '\x5df754d2726fd6b50e35e449f2689efb7941b759e594ba412e962edd557f884c', '{read,run,approve,tokens,manage}', '2026-12-26 10:00:14.866+00');
INSERT INTO deephost.assistant_versions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '9d2c8a66-636c-4807-b9df-90e84715d069', 1, 'main', 'main', NULL, '{"kind": "preset"}', '37c34a55.M7SWi6vrpBYlm7oEQYFKJcGwJ2R8Q2usRVgzVVqVD7HX10Ay8jm3RkO5xRETP14U19b1YCnst0lPGQ', '2026-12-26 10:00:14.349+00');
INSERT INTO deephost.assistant_versions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '9d2c8a66-636c-4807-b9df-90e84715d069', 2, 'main', 'Second version', NULL, '{"kind": "preset"}', '37c34a55.ppaDWqAIlBSNF0w51yNf46CpwfyZVutpSuO5KuMad979Acalc3f2eP4wwcgKsmgsTmyNscDVonLd1w', '2026-12-26 10:00:14.362+00');
INSERT INTO deephost.assistants VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '9d2c8a66-636c-4807-b9df-90e84715d069', 2, '2026-12-26 10:00:14.349+00', '2026-12-26 10:00:14.362+00');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', '__start__', '1.443398296236173', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22514c796a307a714d734b2d694f774641624b42724443227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'messages', '2.064580047839589', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'branch:to:model_request', '2.064580047839589', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'todos', '4.843652988338453', 'json', '\x5b7b22636f6e74656e74223a2246696e6420746865206c616d70222c22737461747573223a22636f6d706c65746564227d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'messages', '6.75246124963256', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c375d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'branch:to:model_request', '6.75246124963256', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', '__pregel_tasks', '6.75246124963256', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'messages', '7.903466399801168', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c385d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', '__start__', '8.968015826994096', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2251314b3547675339385553324f44355f4e4c63515347227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', 'messages', '9.891536588194455', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c395d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', 'branch:to:model_request', '9.891536588194455', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', 'messages', '10.26138079843044', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c31305d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '__start__', '1.4178100229649226', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2279666f6479453648547a68703541585a53726b6a3947227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', 'messages', '2.7538920533320868', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', 'branch:to:model_request', '2.7538920533320868', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', 'messages', '3.4034734500533', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '__pregel_tasks', '3.4034734500533', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22493064416b4a67503879764c674f766332773679794b222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '__start__', '1.2791504989971434', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2248564e2d6473314e61632d7071735f54477a57665f5a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'messages', '2.1566785611801653', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'branch:to:model_request', '2.1566785611801653', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'messages', '3.5822903942988176', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '__pregel_tasks', '3.5822903942988176', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22356d754b5456336c533634636b315f3941746b4e5369222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'messages', '4.387071203061572', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'branch:to:model_request', '4.387071203061572', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '__pregel_tasks', '4.387071203061572', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'messages', '5.03385980823356', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '__pregel_tasks', '5.03385980823356', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22645476343332307a48556156662d4b6d38304664794f222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '__start__', '1.552827867709343', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2243636d376e5268577a63454755514d30615158354232227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', 'messages', '2.000312390375387', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', 'branch:to:model_request', '2.000312390375387', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', 'messages', '3.428207540166121', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '__pregel_tasks', '3.428207540166121', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225f6e684b5f485a566f686735354c445a6b50304d7a47222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', '__start__', '1.9923915622858988', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224162362d595a7550456e624d4a4c33365f5a7431454a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 'messages', '2.0855434566987654', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 'branch:to:model_request', '2.0855434566987654', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 'messages', '3.557779394842557', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '__start__', '1.3867759441354752', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224a764173622d54425652482d45447a51506445443645227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'messages', '2.7055895744868836', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'branch:to:model_request', '2.7055895744868836', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'messages', '3.3138215492609664', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '__pregel_tasks', '3.3138215492609664', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224f426f5956504e71305239766b4e636159784a777554222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'messages', '4.647355305244527', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'branch:to:model_request', '4.647355305244527', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '__pregel_tasks', '4.647355305244527', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'messages', '5.443796574703761', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '__pregel_tasks', '5.443796574703761', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224b326d356f5571543170305678444944717231377473222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '__start__', '1.3982135949169274', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2244436978343575444c585859454b41504f5f786b6d55227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 'messages', '2.372506415095666', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 'branch:to:model_request', '2.372506415095666', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 'messages', '3.218590120231479', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '__pregel_tasks', '3.218590120231479', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a227a70742d7a6b64324963614e436c537233323375642d222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 'messages', '4.485069867104489', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 'branch:to:model_request', '4.485069867104489', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '__pregel_tasks', '4.485069867104489', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 'messages', '4.378055972557569', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 'branch:to:model_request', '4.378055972557569', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '__pregel_tasks', '4.378055972557569', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', 'messages', '3.31049080563007', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '__pregel_tasks', '3.31049080563007', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226379616d47626a67743341554f30766e587961316565222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '__start__', '1.1379007208263354', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224c59494b71364c796834456f414559664a615568356a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 'messages', '2.4559807426833498', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 'branch:to:model_request', '2.4559807426833498', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 'messages', '3.358459148792222', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '__pregel_tasks', '3.358459148792222', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22346c374c37716d4559484c744162705a4b6478657045222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 'messages', '4.653989744385835', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 'branch:to:model_request', '4.653989744385835', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '__pregel_tasks', '4.653989744385835', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 'messages', '5.0908697083178565', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '__start__', '1.2862842575748121', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a225f7465696e416b464c47762d74753167547234356e34227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 'messages', '2.815201587385576', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 'branch:to:model_request', '2.815201587385576', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 'messages', '3.471460571224302', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '__pregel_tasks', '3.471460571224302', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224856546f356e67726a456b7379594476344d79346259222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 'messages', '5.258350807994448', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '__pregel_tasks', '5.258350807994448', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224b5a6d62656f4f6b474c38385172706c456b547a4276222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '__start__', '1.6114088724434728', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224b6d62356b6e744b5853776c68777a44386e755a646a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', 'messages', '2.000888212868341', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', 'branch:to:model_request', '2.000888212868341', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', '__start__', '1.796016808594111', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2273636e6f5a702d5439706c653867324b515778416c6e227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', 'messages', '2.4576784247439782', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', 'branch:to:model_request', '2.4576784247439782', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', 'messages', '3.6963367798724116', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'QLyj0zqMsK-iOwFAbKBrDC', '{"type":"human","id":"aa0aae84-7203-49de-8739-e65147766cdc","content":"[script 5]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'oSkEVOeVWxZJX7T9b96HCH', '{"type":"ai","id":"43a28f0d-7110-4b3f-8050-4d8017d05430","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_446a12777201","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"type":"tool_call","id":"call_b31791133b21","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"type":"tool_call","id":"call_10983fcfa112","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 629);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', '1YcmkpY70fzTeNMlj2qkcV', '{"type":"tool","id":"a65bdf82-de44-49bb-b6c1-7e9b5095910b","name":"write_todos","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_446a12777201"}', 207);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'rSG05hfbNud7HUTeARCuCi', '{"type":"tool","id":"2c820bed-086e-47e5-812f-ac74b201207e","name":"write_file","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_b31791133b21","status":"success"}', 178);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', '6ZGZF93SCp8WT6U8GrRNsT', '{"type":"tool","id":"c0035279-8ec2-4962-a02a-b6d9ee626340","name":"lookup","content":"lookup succeeded","tool_call_id":"call_10983fcfa112","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'gUCprgw23RLPbqe0ef7kVg', '{"type":"ai","id":"e0598fc6-89e9-405c-bfae-953d9b239f33","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_ff5035bcc35b","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 'le-9kf4jn5YiDFDXAzvDG2', '{"type":"tool","id":"f72c33a2-21d5-458b-bb6d-e6dd69582534","name":"task","content":"It is in stock.","tool_call_id":"call_ff5035bcc35b"}', 136);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', '6bf1GXY9nW_8OQfI7LvgIn', '{"type":"ai","id":"39ff2478-c7c2-49ca-843e-6cc146b1ec46","name":"model","content":"We have the lamp.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 265);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', 'Q1K5GgS98US2OD5_NLcQSG', '{"type":"human","id":"b7491d5f-d82a-4d19-852d-ec8ffd9a8f22","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', 121);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', 'MQE7pLERbkXrcnXNM8WO7S', '{"type":"ai","id":"b8b1a926-0841-4d5e-9fa6-5ef977f7c896","name":"model","content":"You are welcome.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 264);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', 'yfodyE6HTzhp5AXZSrkj9G', '{"type":"human","id":"b0aa2819-ff73-420d-acbd-2fad25781cda","content":"[script 8]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', 'I0dAkJgP8yvLgOvc2w6yyK', '{"type":"ai","id":"a3682254-fbf3-455b-ab33-10ee4a13324e","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_ba84523078c5","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'HVN-ds1Nac-pqs_TGzWf_Z', '{"type":"human","content":"[script 7]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'FU9fdK4OXwaznoZ0CoY6Kj', '{"type":"human","id":"3932a84b-3a0f-4d89-b223-58123e5dbb35","content":"[script 7]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '5muKTV3lS64ck1_9AtkNSi', '{"type":"ai","id":"95d5375e-36ba-40c8-89e6-6a80d1a814ff","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_3ddaba7db5ef","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'hAYRbjwAcVrRk-xD-Ph0eF', '{"type":"tool","id":"6a9b89fe-2dee-4f23-be9d-100dca4c8c61","name":"lookup","content":"lookup succeeded","tool_call_id":"call_3ddaba7db5ef","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'dTv4320zHUaVf-Km80FdyO', '{"type":"ai","id":"28771981-b4ea-47d3-84dc-ec1bc30549e8","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_57e75d7a27a3","name":"refund","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', 'Ccm7nRhWzcEGUQM0aQX5B2', '{"type":"human","id":"69fe3938-dd87-4393-a787-f3ba16df3d99","content":"[script 9]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '_nhK_HZVohg55LDZkP0MzG', '{"type":"ai","id":"05cf18b9-2346-44fd-a22b-d2cfd6e41659","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_41c8dff16131","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 585);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 'Ab6-YZuPEnbMJL36_Zt1EJ', '{"type":"human","content":"[script 1]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 'IYNK8MbjLyW-UWmKX25I1n', '{"type":"human","id":"06764042-c6d6-47a0-8db3-c81daddf78d3","content":"[script 1]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', '-VpPkLcxDDvCVhVTsCt7Kj', '{"type":"ai","id":"826c70d8-a5ee-4e24-a7fa-154afb1a499e","name":"model","content":"Found.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'JvAsb-TBVRH-EDzQPdED6E', '{"type":"human","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 75);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'lE7Ux_g53zwlh6GVgok2ou', '{"type":"human","id":"d26dc170-2bf8-4f5d-8b4a-9734446afdf8","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 119);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'OBoYVPNq0R9vkNcaYxJwuT', '{"type":"ai","id":"0d9427db-add0-4622-a909-d64a673e5f27","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_838f0bd958b1","name":"lookup","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'Yc2GfqWtc1wYw4ew_f9uOF', '{"type":"tool","id":"7fddaeb4-a750-4a90-960e-2c58b815d628","name":"lookup","content":"lookup succeeded","tool_call_id":"call_838f0bd958b1","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'K2m5oUqT1p0VxDIDqr17ts', '{"type":"ai","id":"297a4ca2-e199-44e0-bb41-9e5f2e627abf","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_9ce3b96134c9","name":"refund","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 'DCix45uDLXXYEKAPO_xkmU', '{"type":"human","id":"b5db414f-856d-4ae8-81ac-f0edd7d014d5","content":"[script 10]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 'zpt-zkd2IcaNClSr323ud-', '{"type":"ai","id":"3bcc45ed-0f73-4b47-a39d-03ff13421c03","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_bb9bdefc941a","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 403);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '9CzRDBruRTM-FgxsKHlk6x', '{"type":"tool","id":"10af0a96-3637-46d6-8281-42186363857e","name":"start_async_task","content":"{\"task_id\":\"15609220-4f70-5253-875b-7d04a0b42ff4\",\"status\":\"running\"}","tool_call_id":"call_bb9bdefc941a","status":"success","metadata":{"idempotent":true}}', 260);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 'mkVLwKwfvmWCfxhKwdJWYp', '{"type":"tool","id":"cf0deb25-ed2b-4d0b-bbd4-862603d1d436","name":"lookup","content":"lookup succeeded","tool_call_id":"call_6bec18a89d21","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', 'cyamGbjgt3AUO0vnXya1ee', '{"type":"ai","id":"27126dd1-c45a-4d2e-ac5a-e4cbcbddb64a","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_c3e157e1dc36","name":"pick_day","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 343);
INSERT INTO deephost.checkpoint_messages VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 'LYIKq6Lyh4EoAEYfJaUh5j', '{"type":"human","id":"e125f7a7-e780-417f-bdb4-1945b3770a40","content":"[script 12]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '4l7L7qmEYHLtAbpZKdxepE', '{"type":"ai","id":"d571d63e-3750-4a7f-bbac-51ee2ee469ed","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_be521f9a5255","name":"pack","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 339);
INSERT INTO deephost.checkpoint_messages VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 'BPtGCdMHk3sgsBbtqKSjvX', '{"type":"tool","id":"b53bb78e-c7d5-43fc-824c-8851777b993d","name":"pack","content":"packed","tool_call_id":"call_be521f9a5255","status":"success"}', 146);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 't0-qBm0-5BR4xl9GDhEqGm', '{"type":"ai","id":"1a4ef059-cca9-4497-bc74-7ddaf8fc204e","name":"model","content":"Started.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 256);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '_teinAkFLGv-tu1gTr45n4', '{"type":"human","id":"73113c16-3c05-4512-8946-0c5170d161ce","content":"[script 3]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 'HVTo5ngrjEksyYDv4My4bY', '{"type":"ai","id":"beb05f7d-9683-436a-9021-55e270f1132b","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_6bec18a89d21","name":"lookup","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 'KZmbeoOkGL88QrplEkTzBv', '{"type":"ai","id":"840ce609-4644-4609-940b-fa5cc85d3470","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_186817119d78","name":"refund","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', 'Kmb5kntKXSwlhwzD8nuZdj', '{"type":"human","id":"872e4fb9-e915-47ef-bc98-f3e3914c786b","content":"[script 11]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', 'scnoZp-T9ple8g2KQWxAln', '{"type":"human","id":"45819394-e9de-4b76-8b42-13df98dc2285","content":"[script 13]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', 'Ypw6jsjB9BSTp_y6IiBHG8', '{"type":"ai","id":"d1ffcd1a-2ad7-4038-ac7b-fc5f5baead27","name":"model","content":"Hello.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 0, 'QLyj0zqMsK-iOwFAbKBrDC');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 1, 'oSkEVOeVWxZJX7T9b96HCH');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 2, '1YcmkpY70fzTeNMlj2qkcV');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 3, 'rSG05hfbNud7HUTeARCuCi');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 4, '6ZGZF93SCp8WT6U8GrRNsT');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 5, 'gUCprgw23RLPbqe0ef7kVg');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 6, 'le-9kf4jn5YiDFDXAzvDG2');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', 7, '6bf1GXY9nW_8OQfI7LvgIn');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', 8, 'Q1K5GgS98US2OD5_NLcQSG');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', 9, 'MQE7pLERbkXrcnXNM8WO7S');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', 0, 'yfodyE6HTzhp5AXZSrkj9G');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', 1, 'I0dAkJgP8yvLgOvc2w6yyK');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 0, 'FU9fdK4OXwaznoZ0CoY6Kj');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 1, '5muKTV3lS64ck1_9AtkNSi');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 2, 'hAYRbjwAcVrRk-xD-Ph0eF');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 3, 'dTv4320zHUaVf-Km80FdyO');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', 0, 'Ccm7nRhWzcEGUQM0aQX5B2');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', 1, '_nhK_HZVohg55LDZkP0MzG');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 0, 'IYNK8MbjLyW-UWmKX25I1n');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 1, '-VpPkLcxDDvCVhVTsCt7Kj');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 0, 'lE7Ux_g53zwlh6GVgok2ou');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 1, 'OBoYVPNq0R9vkNcaYxJwuT');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 2, 'Yc2GfqWtc1wYw4ew_f9uOF');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 3, 'K2m5oUqT1p0VxDIDqr17ts');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 0, 'DCix45uDLXXYEKAPO_xkmU');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 1, 'zpt-zkd2IcaNClSr323ud-');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 2, '9CzRDBruRTM-FgxsKHlk6x');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', 3, 't0-qBm0-5BR4xl9GDhEqGm');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 0, '_teinAkFLGv-tu1gTr45n4');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 1, 'HVTo5ngrjEksyYDv4My4bY');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 2, 'mkVLwKwfvmWCfxhKwdJWYp');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', 3, 'KZmbeoOkGL88QrplEkTzBv');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', 0, 'Kmb5kntKXSwlhwzD8nuZdj');
INSERT INTO deephost.checkpoint_positions VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', 1, 'cyamGbjgt3AUO0vnXya1ee');
INSERT INTO deephost.checkpoint_positions VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 0, 'LYIKq6Lyh4EoAEYfJaUh5j');
INSERT INTO deephost.checkpoint_positions VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 1, '4l7L7qmEYHLtAbpZKdxepE');
INSERT INTO deephost.checkpoint_positions VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', 0, 'scnoZp-T9ple8g2KQWxAln');
INSERT INTO deephost.checkpoint_positions VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', 1, 'Ypw6jsjB9BSTp_y6IiBHG8');
INSERT INTO deephost.checkpoint_positions VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', 2, 'BPtGCdMHk3sgsBbtqKSjvX');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', '1f201132-3ab4-6520-8006-cfbea49ea91a', '5f805977-b2c4-5218-b7d5-1b742dd465a0', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2251314b3547675339385553324f44355f4e4c63515347227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', '1f201132-3ab4-6520-8006-cfbea49ea91a', '5f805977-b2c4-5218-b7d5-1b742dd465a0', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', '1f201132-3ab9-6340-8007-4442a842e4a6', 'ec426e33-8d14-5b6e-a400-ab2fb9e553eb', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224d514537704c4552626b5872636e584e4d38574f3753227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '1f201132-3b72-6c01-ffff-31d441d62eec', 'c2526347-b75a-51b7-8931-7a60ecc4da04', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2279666f6479453648547a68703541585a53726b6a3947227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '1f201132-3b72-6c01-ffff-31d441d62eec', 'c2526347-b75a-51b7-8931-7a60ecc4da04', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '1f201132-3b75-6310-8000-ad4447ef3bcb', '2a5a1f40-39c1-57b9-9049-2094abd9ceb0', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22493064416b4a67503879764c674f766332773679794b227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '1f201132-3b75-6310-8000-ad4447ef3bcb', '2a5a1f40-39c1-57b9-9049-2094abd9ceb0', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22493064416b4a67503879764c674f766332773679794b222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3bbb-6fe0-ffff-168e41229ab3', 'a7cf4d87-f748-5561-8cf9-4ef916ab1d94', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2246553966644b344f5877617a6e6f5a30436f59364b6a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3bbb-6fe0-ffff-168e41229ab3', 'a7cf4d87-f748-5561-8cf9-4ef916ab1d94', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3bc0-6e00-8000-a3e303b4389a', 'ab474f74-23dc-5264-86ff-6e37dc6a0d4b', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22356d754b5456336c533634636b315f3941746b4e5369227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3bc0-6e00-8000-a3e303b4389a', 'ab474f74-23dc-5264-86ff-6e37dc6a0d4b', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22356d754b5456336c533634636b315f3941746b4e5369222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3be0-69d0-8001-09428dbea864', '47c99bbe-2824-516f-b7bf-c9a1c9d6486d', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2268415952626a7741635672526b2d78442d5068306546227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3be0-69d0-8001-09428dbea864', '47c99bbe-2824-516f-b7bf-c9a1c9d6486d', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3bfb-6780-8002-665e0d96bd47', 'e1c10372-874d-5095-b3fe-531ea47ac97b', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22645476343332307a48556156662d4b6d38304664794f227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3bfb-6780-8002-665e0d96bd47', 'e1c10372-874d-5095-b3fe-531ea47ac97b', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22645476343332307a48556156662d4b6d38304664794f222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3c1b-6350-8003-860be877c502', '6012db87-8cfb-5a9b-88f7-63ed04fee17d', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a36303132646238372d386366622d356139622d383866372d363365643034666565313764222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', '1f201132-3d1b-68e0-ffff-efd1591a250e', '679cc93f-adce-5a39-9e87-26e9ac7aa794', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2249594e4b384d626a4c79572d55576d4b58323549316e227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', '1f201132-3d1b-68e0-ffff-efd1591a250e', '679cc93f-adce-5a39-9e87-26e9ac7aa794', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', '1f201132-3d20-6700-8000-e196f29fda02', '9111761e-bd19-50e2-b20c-40c26f698382', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a222d5670506b4c63784444764356685654734374374b6a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d64-6cc1-ffff-7c5aa686ec78', '2d5901f6-d05f-5e29-be4a-09a7a01df2d7', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226c453755785f6735337a776c68364756676f6b326f75227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d64-6cc1-ffff-7c5aa686ec78', '2d5901f6-d05f-5e29-be4a-09a7a01df2d7', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d67-63d0-8000-ae0ee3363028', '0eb993b6-102a-524c-ac6e-cdfeb3323497', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224f426f5956504e71305239766b4e636159784a777554227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d67-63d0-8000-ae0ee3363028', '0eb993b6-102a-524c-ac6e-cdfeb3323497', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224f426f5956504e71305239766b4e636159784a777554222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d7f-6a70-8001-5f32041aa471', 'f033966b-1b23-58a3-8361-86bac09c8f31', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22596332476671577463317759773465775f6639754f46227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d7f-6a70-8001-5f32041aa471', 'f033966b-1b23-58a3-8361-86bac09c8f31', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d9f-6640-8002-66d42c8a1a8d', '80c9a7e4-846c-5c05-9f0c-02b2e823a9fe', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224b326d356f5571543170305678444944717231377473227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d9f-6640-8002-66d42c8a1a8d', '80c9a7e4-846c-5c05-9f0c-02b2e823a9fe', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224b326d356f5571543170305678444944717231377473222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3db5-65d0-8003-89f51afa3616', '708555e9-0ddb-5e72-9b76-bd91d409ef5c', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a37303835353565392d306464622d356537322d396237362d626439316434303965663563222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '1f201132-3cdc-6140-8001-0985c24816dd', '7b291652-edf7-5b45-b52f-95cf959b5b7d', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a37303835353565392d306464622d356537322d396237362d626439316434303965663563222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3e82-6710-8001-86598e714691', '15609220-4f70-5253-875b-7d04a0b42ff4', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2239437a524442727552544d2d466778734b486c6b3678227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3e82-6710-8001-86598e714691', '15609220-4f70-5253-875b-7d04a0b42ff4', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '1f201132-3b9c-6410-8001-7d26349b101e', '81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a36303132646238372d386366622d356139622d383866372d363365643034666565313764222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '1f201132-3cb7-6750-ffff-4e5f9e61858a', 'fd28347d-2f25-5eb0-a989-ba7fb867fafe', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2243636d376e5268577a63454755514d30615158354232227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '1f201132-3cb7-6750-ffff-4e5f9e61858a', 'fd28347d-2f25-5eb0-a989-ba7fb867fafe', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '1f201132-3cb9-6e60-8000-2aff17354a34', '8e95ec01-63b9-552e-ae76-348fe1d219d7', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225f6e684b5f485a566f686735354c445a6b50304d7a47227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '1f201132-3cb9-6e60-8000-2aff17354a34', '8e95ec01-63b9-552e-ae76-348fe1d219d7', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225f6e684b5f485a566f686735354c445a6b50304d7a47222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3e47-6d90-ffff-debdee0f870c', '8d83f9df-d67c-5cf6-ad29-546bb7cc61bc', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2244436978343575444c585859454b41504f5f786b6d55227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3e47-6d90-ffff-debdee0f870c', '8d83f9df-d67c-5cf6-ad29-546bb7cc61bc', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3e4c-6bb0-8000-9db2d8645dd2', '2b6a651c-2f17-5ba4-b54e-46a26adbc5da', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a227a70742d7a6b64324963614e436c537233323375642d227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3e4c-6bb0-8000-9db2d8645dd2', '2b6a651c-2f17-5ba4-b54e-46a26adbc5da', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a227a70742d7a6b64324963614e436c537233323375642d222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3eb3-6450-8002-d9fd9bc484f2', 'd871aa0b-4def-51c5-8dfa-86e0fc151159', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2274302d71426d302d35425234786c394744684571476d227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3f01-6650-ffff-0e2fb86ba1ff', 'cbcd4345-7740-5216-bc58-bef0e057a4af', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225f7465696e416b464c47762d74753167547234356e34227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3f01-6650-ffff-0e2fb86ba1ff', 'cbcd4345-7740-5216-bc58-bef0e057a4af', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3f03-6d60-8000-a4524553dee2', 'f25297a5-5b26-5c99-990c-64d7a30f1f50', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224856546f356e67726a456b7379594476344d79346259227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3f03-6d60-8000-a4524553dee2', 'f25297a5-5b26-5c99-990c-64d7a30f1f50', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224856546f356e67726a456b7379594476344d79346259222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3f54-6670-8001-16951f930ae3', '152508c7-8d53-5ef4-a6bb-4cff9ae5e06e', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226d6b564c774b7766766d57436678684b77644a575970227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3f54-6670-8001-16951f930ae3', '152508c7-8d53-5ef4-a6bb-4cff9ae5e06e', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3fc2-6440-8002-1aac86b89cde', 'd0bda5f0-2af9-5eb2-8208-eb83c50026e9', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224b5a6d62656f4f6b474c38385172706c456b547a4276227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3fc2-6440-8002-1aac86b89cde', 'd0bda5f0-2af9-5eb2-8208-eb83c50026e9', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224b5a6d62656f4f6b474c38385172706c456b547a4276222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-4080-6b20-8003-c6e734a7ad09', '0a854e04-1a95-5bca-9388-719ba546fbc7', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a30613835346530342d316139352d356263612d393338382d373139626135343666626337222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '1f201132-40b3-6f70-ffff-4a91f07607e5', 'c0447917-3c61-5448-a472-863aaafb3607', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224b6d62356b6e744b5853776c68777a44386e755a646a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '1f201132-40b3-6f70-ffff-4a91f07607e5', 'c0447917-3c61-5448-a472-863aaafb3607', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '1f201132-40b6-6680-8000-0bc05ea8e3c5', '1fbdd343-12ae-57ab-b41f-6c71c3a306cc', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226379616d47626a67743341554f30766e587961316565227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '1f201132-40b6-6680-8000-0bc05ea8e3c5', '1fbdd343-12ae-57ab-b41f-6c71c3a306cc', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226379616d47626a67743341554f30766e587961316565222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '1f201132-40e7-63c0-8001-37db7f2ee52a', 'e8fda4af-a444-5b2d-97b2-80d1cbcd4fdd', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a65386664613461662d613434342d356232642d393762322d383064316362636434666464222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5a76-6341-ffff-885bafa2d353', 'e990ec9d-65fb-535c-8ee5-bee41205a361', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224c59494b71364c796834456f414559664a615568356a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5a76-6341-ffff-885bafa2d353', 'e990ec9d-65fb-535c-8ee5-bee41205a361', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5a78-6a50-8000-baa3eeaad0de', 'aeeb1e99-d6bc-5d7e-b751-781f369d5afe', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22346c374c37716d4559484c744162705a4b6478657045227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5a78-6a50-8000-baa3eeaad0de', 'aeeb1e99-d6bc-5d7e-b751-781f369d5afe', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22346c374c37716d4559484c744162705a4b6478657045222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', '1f201132-5b39-6841-ffff-70db1c25de87', '32a6f758-b2a4-5249-8c6a-bb649f5b99d5', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2273636e6f5a702d5439706c653867324b515778416c6e227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', '1f201132-5b39-6841-ffff-70db1c25de87', '32a6f758-b2a4-5249-8c6a-bb649f5b99d5', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', '1f201132-5b3e-6660-8000-0f460f5f8352', 'dea83e74-aaa5-5b37-8a7f-27f075d90654', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22597077366a736a4239425354705f7936496942484738227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5a9a-6d30-8001-1778e612bb5a', '12dced69-72ee-5041-becc-7a39e24a0818', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224250744743644d486b33736773426274714b536a7658227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5a9a-6d30-8001-1778e612bb5a', '12dced69-72ee-5041-becc-7a39e24a0818', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', '1f201132-3673-6740-ffff-cbcd580357c7', NULL, '{"v": 4, "id": "1f201132-3673-6740-ffff-cbcd580357c7", "ts": "2026-12-26T10:00:11.188Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.443398296236173}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', '1f201132-3698-6130-8000-d4d536119e0a', '1f201132-3673-6740-ffff-cbcd580357c7', '{"v": 4, "id": "1f201132-3698-6130-8000-d4d536119e0a", "ts": "2026-12-26T10:00:11.203Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.443398296236173}}, "channel_versions": {"messages": 2.064580047839589, "__start__": 2.064580047839589, "branch:to:model_request": 2.064580047839589}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', '1f201132-39f3-6730-8005-bc9d08c1dd40', '1f201132-39cc-6630-8004-31a4f6570eca', '{"v": 4, "id": "1f201132-39f3-6730-8005-bc9d08c1dd40", "ts": "2026-12-26T10:00:11.555Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.443398296236173}, "model_request": {"branch:to:model_request": 6.75246124963256}}, "channel_versions": {"todos": 4.843652988338453, "messages": 7.903466399801168, "__start__": 2.064580047839589, "__pregel_tasks": 6.75246124963256, "branch:to:model_request": 7.903466399801168}}', '{"step": 5, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', '1f201132-3ab4-6520-8006-cfbea49ea91a', '1f201132-39f3-6730-8005-bc9d08c1dd40', '{"v": 4, "id": "1f201132-3ab4-6520-8006-cfbea49ea91a", "ts": "2026-12-26T10:00:11.634Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.443398296236173}, "model_request": {"branch:to:model_request": 6.75246124963256}}, "channel_versions": {"todos": 4.843652988338453, "messages": 7.903466399801168, "__start__": 8.968015826994096, "__pregel_tasks": 6.75246124963256, "branch:to:model_request": 7.903466399801168}}', '{"step": 6, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', '1f201132-3ab9-6340-8007-4442a842e4a6', '1f201132-3ab4-6520-8006-cfbea49ea91a', '{"v": 4, "id": "1f201132-3ab9-6340-8007-4442a842e4a6", "ts": "2026-12-26T10:00:11.636Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.968015826994096}, "model_request": {"branch:to:model_request": 6.75246124963256}}, "channel_versions": {"todos": 4.843652988338453, "messages": 9.891536588194455, "__start__": 9.891536588194455, "__pregel_tasks": 6.75246124963256, "branch:to:model_request": 9.891536588194455}}', '{"step": 7, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', '', '1f201132-3aee-6ea0-8008-ce85c6ca16c1', '1f201132-3ab9-6340-8007-4442a842e4a6', '{"v": 4, "id": "1f201132-3aee-6ea0-8008-ce85c6ca16c1", "ts": "2026-12-26T10:00:11.658Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.968015826994096}, "model_request": {"branch:to:model_request": 9.891536588194455}}, "channel_versions": {"todos": 4.843652988338453, "messages": 10.26138079843044, "__start__": 9.891536588194455, "__pregel_tasks": 6.75246124963256, "branch:to:model_request": 10.26138079843044}}', '{"step": 8, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '1f201132-3b72-6c01-ffff-31d441d62eec', NULL, '{"v": 4, "id": "1f201132-3b72-6c01-ffff-31d441d62eec", "ts": "2026-12-26T10:00:11.712Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.4178100229649226}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '1f201132-3b75-6310-8000-ad4447ef3bcb', '1f201132-3b72-6c01-ffff-31d441d62eec', '{"v": 4, "id": "1f201132-3b75-6310-8000-ad4447ef3bcb", "ts": "2026-12-26T10:00:11.713Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.4178100229649226}}, "channel_versions": {"messages": 2.7538920533320868, "__start__": 2.7538920533320868, "branch:to:model_request": 2.7538920533320868}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '', '1f201132-3b9c-6410-8001-7d26349b101e', '1f201132-3b75-6310-8000-ad4447ef3bcb', '{"v": 4, "id": "1f201132-3b9c-6410-8001-7d26349b101e", "ts": "2026-12-26T10:00:11.729Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.4178100229649226}, "model_request": {"branch:to:model_request": 2.7538920533320868}}, "channel_versions": {"messages": 3.4034734500533, "__start__": 2.7538920533320868, "__pregel_tasks": 3.4034734500533, "branch:to:model_request": 3.4034734500533}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3bbb-6fe0-ffff-168e41229ab3', NULL, '{"v": 4, "id": "1f201132-3bbb-6fe0-ffff-168e41229ab3", "ts": "2026-12-26T10:00:11.742Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.2791504989971434}}', '{"step": -1, "source": "input", "parents": {"": "1f201132-3b9c-6410-8001-7d26349b101e"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3bc0-6e00-8000-a3e303b4389a', '1f201132-3bbb-6fe0-ffff-168e41229ab3', '{"v": 4, "id": "1f201132-3bc0-6e00-8000-a3e303b4389a", "ts": "2026-12-26T10:00:11.744Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2791504989971434}}, "channel_versions": {"messages": 2.1566785611801653, "__start__": 2.1566785611801653, "branch:to:model_request": 2.1566785611801653}}', '{"step": 0, "source": "loop", "parents": {"": "1f201132-3b9c-6410-8001-7d26349b101e"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3be0-69d0-8001-09428dbea864', '1f201132-3bc0-6e00-8000-a3e303b4389a', '{"v": 4, "id": "1f201132-3be0-69d0-8001-09428dbea864", "ts": "2026-12-26T10:00:11.757Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2791504989971434}, "model_request": {"branch:to:model_request": 2.1566785611801653}}, "channel_versions": {"messages": 3.5822903942988176, "__start__": 2.1566785611801653, "__pregel_tasks": 3.5822903942988176, "branch:to:model_request": 3.5822903942988176}}', '{"step": 1, "source": "loop", "parents": {"": "1f201132-3b9c-6410-8001-7d26349b101e"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3bfb-6780-8002-665e0d96bd47', '1f201132-3be0-69d0-8001-09428dbea864', '{"v": 4, "id": "1f201132-3bfb-6780-8002-665e0d96bd47", "ts": "2026-12-26T10:00:11.768Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.2791504989971434}, "model_request": {"branch:to:model_request": 2.1566785611801653}}, "channel_versions": {"messages": 4.387071203061572, "__start__": 2.1566785611801653, "__pregel_tasks": 4.387071203061572, "branch:to:model_request": 4.387071203061572}}', '{"step": 2, "source": "loop", "parents": {"": "1f201132-3b9c-6410-8001-7d26349b101e"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '1f201132-3c1b-6350-8003-860be877c502', '1f201132-3bfb-6780-8002-665e0d96bd47', '{"v": 4, "id": "1f201132-3c1b-6350-8003-860be877c502", "ts": "2026-12-26T10:00:11.781Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.2791504989971434}, "model_request": {"branch:to:model_request": 4.387071203061572}}, "channel_versions": {"messages": 5.03385980823356, "__start__": 2.1566785611801653, "__pregel_tasks": 5.03385980823356, "branch:to:model_request": 5.03385980823356}}', '{"step": 3, "source": "loop", "parents": {"": "1f201132-3b9c-6410-8001-7d26349b101e"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '1f201132-3cb7-6750-ffff-4e5f9e61858a', NULL, '{"v": 4, "id": "1f201132-3cb7-6750-ffff-4e5f9e61858a", "ts": "2026-12-26T10:00:11.845Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.552827867709343}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '1f201132-3cb9-6e60-8000-2aff17354a34', '1f201132-3cb7-6750-ffff-4e5f9e61858a', '{"v": 4, "id": "1f201132-3cb9-6e60-8000-2aff17354a34", "ts": "2026-12-26T10:00:11.846Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.552827867709343}}, "channel_versions": {"messages": 2.000312390375387, "__start__": 2.000312390375387, "branch:to:model_request": 2.000312390375387}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '', '1f201132-3cdc-6140-8001-0985c24816dd', '1f201132-3cb9-6e60-8000-2aff17354a34', '{"v": 4, "id": "1f201132-3cdc-6140-8001-0985c24816dd", "ts": "2026-12-26T10:00:11.860Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.552827867709343}, "model_request": {"branch:to:model_request": 2.000312390375387}}, "channel_versions": {"messages": 3.428207540166121, "__start__": 2.000312390375387, "__pregel_tasks": 3.428207540166121, "branch:to:model_request": 3.428207540166121}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', '1f201132-3d1b-68e0-ffff-efd1591a250e', NULL, '{"v": 4, "id": "1f201132-3d1b-68e0-ffff-efd1591a250e", "ts": "2026-12-26T10:00:11.886Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.9923915622858988}}', '{"step": -1, "source": "input", "parents": {"": "1f201132-3cdc-6140-8001-0985c24816dd"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', '1f201132-3d20-6700-8000-e196f29fda02', '1f201132-3d1b-68e0-ffff-efd1591a250e', '{"v": 4, "id": "1f201132-3d20-6700-8000-e196f29fda02", "ts": "2026-12-26T10:00:11.888Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.9923915622858988}}, "channel_versions": {"messages": 2.0855434566987654, "__start__": 2.0855434566987654, "branch:to:model_request": 2.0855434566987654}}', '{"step": 0, "source": "loop", "parents": {"": "1f201132-3cdc-6140-8001-0985c24816dd"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', '1f201132-3d47-6800-8001-f9a3fc6fba62', '1f201132-3d20-6700-8000-e196f29fda02', '{"v": 4, "id": "1f201132-3d47-6800-8001-f9a3fc6fba62", "ts": "2026-12-26T10:00:11.904Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.9923915622858988}, "model_request": {"branch:to:model_request": 2.0855434566987654}}, "channel_versions": {"messages": 3.557779394842557, "__start__": 2.0855434566987654, "branch:to:model_request": 3.557779394842557}}', '{"step": 1, "source": "loop", "parents": {"": "1f201132-3cdc-6140-8001-0985c24816dd"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d64-6cc1-ffff-7c5aa686ec78', NULL, '{"v": 4, "id": "1f201132-3d64-6cc1-ffff-7c5aa686ec78", "ts": "2026-12-26T10:00:11.916Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.3867759441354752}}', '{"step": -1, "source": "input", "parents": {"": "1f201132-3cdc-6140-8001-0985c24816dd"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d67-63d0-8000-ae0ee3363028', '1f201132-3d64-6cc1-ffff-7c5aa686ec78', '{"v": 4, "id": "1f201132-3d67-63d0-8000-ae0ee3363028", "ts": "2026-12-26T10:00:11.917Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3867759441354752}}, "channel_versions": {"messages": 2.7055895744868836, "__start__": 2.7055895744868836, "branch:to:model_request": 2.7055895744868836}}', '{"step": 0, "source": "loop", "parents": {"": "1f201132-3cdc-6140-8001-0985c24816dd"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d7f-6a70-8001-5f32041aa471', '1f201132-3d67-63d0-8000-ae0ee3363028', '{"v": 4, "id": "1f201132-3d7f-6a70-8001-5f32041aa471", "ts": "2026-12-26T10:00:11.927Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3867759441354752}, "model_request": {"branch:to:model_request": 2.7055895744868836}}, "channel_versions": {"messages": 3.3138215492609664, "__start__": 2.7055895744868836, "__pregel_tasks": 3.3138215492609664, "branch:to:model_request": 3.3138215492609664}}', '{"step": 1, "source": "loop", "parents": {"": "1f201132-3cdc-6140-8001-0985c24816dd"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3d9f-6640-8002-66d42c8a1a8d', '1f201132-3d7f-6a70-8001-5f32041aa471', '{"v": 4, "id": "1f201132-3d9f-6640-8002-66d42c8a1a8d", "ts": "2026-12-26T10:00:11.940Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3867759441354752}, "model_request": {"branch:to:model_request": 2.7055895744868836}}, "channel_versions": {"messages": 4.647355305244527, "__start__": 2.7055895744868836, "__pregel_tasks": 4.647355305244527, "branch:to:model_request": 4.647355305244527}}', '{"step": 2, "source": "loop", "parents": {"": "1f201132-3cdc-6140-8001-0985c24816dd"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '1f201132-3db5-65d0-8003-89f51afa3616', '1f201132-3d9f-6640-8002-66d42c8a1a8d', '{"v": 4, "id": "1f201132-3db5-65d0-8003-89f51afa3616", "ts": "2026-12-26T10:00:11.949Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3867759441354752}, "model_request": {"branch:to:model_request": 4.647355305244527}}, "channel_versions": {"messages": 5.443796574703761, "__start__": 2.7055895744868836, "__pregel_tasks": 5.443796574703761, "branch:to:model_request": 5.443796574703761}}', '{"step": 3, "source": "loop", "parents": {"": "1f201132-3cdc-6140-8001-0985c24816dd"}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3e47-6d90-ffff-debdee0f870c', NULL, '{"v": 4, "id": "1f201132-3e47-6d90-ffff-debdee0f870c", "ts": "2026-12-26T10:00:12.009Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.3982135949169274}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3e4c-6bb0-8000-9db2d8645dd2', '1f201132-3e47-6d90-ffff-debdee0f870c', '{"v": 4, "id": "1f201132-3e4c-6bb0-8000-9db2d8645dd2", "ts": "2026-12-26T10:00:12.011Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3982135949169274}}, "channel_versions": {"messages": 2.372506415095666, "__start__": 2.372506415095666, "branch:to:model_request": 2.372506415095666}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3e82-6710-8001-86598e714691', '1f201132-3e4c-6bb0-8000-9db2d8645dd2', '{"v": 4, "id": "1f201132-3e82-6710-8001-86598e714691", "ts": "2026-12-26T10:00:12.033Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3982135949169274}, "model_request": {"branch:to:model_request": 2.372506415095666}}, "channel_versions": {"messages": 3.218590120231479, "__start__": 2.372506415095666, "__pregel_tasks": 3.218590120231479, "branch:to:model_request": 3.218590120231479}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3eb3-6450-8002-d9fd9bc484f2', '1f201132-3e82-6710-8001-86598e714691', '{"v": 4, "id": "1f201132-3eb3-6450-8002-d9fd9bc484f2", "ts": "2026-12-26T10:00:12.053Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3982135949169274}, "model_request": {"branch:to:model_request": 2.372506415095666}}, "channel_versions": {"messages": 4.485069867104489, "__start__": 2.372506415095666, "__pregel_tasks": 4.485069867104489, "branch:to:model_request": 4.485069867104489}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', '', '1f201132-3eda-6550-8003-772dd9355c5e', '1f201132-3eb3-6450-8002-d9fd9bc484f2', '{"v": 4, "id": "1f201132-3eda-6550-8003-772dd9355c5e", "ts": "2026-12-26T10:00:12.069Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3982135949169274}, "model_request": {"branch:to:model_request": 4.485069867104489}}, "channel_versions": {"messages": 5.0908697083178565, "__start__": 2.372506415095666, "__pregel_tasks": 4.485069867104489, "branch:to:model_request": 5.0908697083178565}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3f01-6650-ffff-0e2fb86ba1ff', NULL, '{"v": 4, "id": "1f201132-3f01-6650-ffff-0e2fb86ba1ff", "ts": "2026-12-26T10:00:12.085Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.2862842575748121}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3f03-6d60-8000-a4524553dee2', '1f201132-3f01-6650-ffff-0e2fb86ba1ff', '{"v": 4, "id": "1f201132-3f03-6d60-8000-a4524553dee2", "ts": "2026-12-26T10:00:12.086Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2862842575748121}}, "channel_versions": {"messages": 2.815201587385576, "__start__": 2.815201587385576, "branch:to:model_request": 2.815201587385576}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3f54-6670-8001-16951f930ae3', '1f201132-3f03-6d60-8000-a4524553dee2', '{"v": 4, "id": "1f201132-3f54-6670-8001-16951f930ae3", "ts": "2026-12-26T10:00:12.119Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2862842575748121}, "model_request": {"branch:to:model_request": 2.815201587385576}}, "channel_versions": {"messages": 3.471460571224302, "__start__": 2.815201587385576, "__pregel_tasks": 3.471460571224302, "branch:to:model_request": 3.471460571224302}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-4080-6b20-8003-c6e734a7ad09', '1f201132-3fc2-6440-8002-1aac86b89cde', '{"v": 4, "id": "1f201132-4080-6b20-8003-c6e734a7ad09", "ts": "2026-12-26T10:00:12.242Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.2862842575748121}, "model_request": {"branch:to:model_request": 4.378055972557569}}, "channel_versions": {"messages": 5.258350807994448, "__start__": 2.815201587385576, "__pregel_tasks": 5.258350807994448, "branch:to:model_request": 5.258350807994448}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '1f201132-40b3-6f70-ffff-4a91f07607e5', NULL, '{"v": 4, "id": "1f201132-40b3-6f70-ffff-4a91f07607e5", "ts": "2026-12-26T10:00:12.263Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.6114088724434728}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '1f201132-40b6-6680-8000-0bc05ea8e3c5', '1f201132-40b3-6f70-ffff-4a91f07607e5', '{"v": 4, "id": "1f201132-40b6-6680-8000-0bc05ea8e3c5", "ts": "2026-12-26T10:00:12.264Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6114088724434728}}, "channel_versions": {"messages": 2.000888212868341, "__start__": 2.000888212868341, "branch:to:model_request": 2.000888212868341}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '', '1f201132-3fc2-6440-8002-1aac86b89cde', '1f201132-3f54-6670-8001-16951f930ae3', '{"v": 4, "id": "1f201132-3fc2-6440-8002-1aac86b89cde", "ts": "2026-12-26T10:00:12.164Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.2862842575748121}, "model_request": {"branch:to:model_request": 2.815201587385576}}, "channel_versions": {"messages": 4.378055972557569, "__start__": 2.815201587385576, "__pregel_tasks": 4.378055972557569, "branch:to:model_request": 4.378055972557569}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '', '1f201132-40e7-63c0-8001-37db7f2ee52a', '1f201132-40b6-6680-8000-0bc05ea8e3c5', '{"v": 4, "id": "1f201132-40e7-63c0-8001-37db7f2ee52a", "ts": "2026-12-26T10:00:12.284Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6114088724434728}, "model_request": {"branch:to:model_request": 2.000888212868341}}, "channel_versions": {"messages": 3.31049080563007, "__start__": 2.000888212868341, "__pregel_tasks": 3.31049080563007, "branch:to:model_request": 3.31049080563007}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', '', '1f201132-39cc-6630-8004-31a4f6570eca', '1f201132-3698-6130-8000-d4d536119e0a', '{"v": 4, "id": "1f201132-39cc-6630-8004-31a4f6570eca", "ts": "2026-12-26T10:00:11.539Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.443398296236173}, "model_request": {"branch:to:model_request": 4.843652988338453}}, "channel_versions": {"todos": 4.843652988338453, "messages": 6.75246124963256, "__start__": 2.064580047839589, "__pregel_tasks": 6.75246124963256, "branch:to:model_request": 6.75246124963256}}', '{"step": 4, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5a76-6341-ffff-885bafa2d353', NULL, '{"v": 4, "id": "1f201132-5a76-6341-ffff-885bafa2d353", "ts": "2026-12-26T10:00:14.964Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.1379007208263354}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5a78-6a50-8000-baa3eeaad0de', '1f201132-5a76-6341-ffff-885bafa2d353', '{"v": 4, "id": "1f201132-5a78-6a50-8000-baa3eeaad0de", "ts": "2026-12-26T10:00:14.965Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1379007208263354}}, "channel_versions": {"messages": 2.4559807426833498, "__start__": 2.4559807426833498, "branch:to:model_request": 2.4559807426833498}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5a9a-6d30-8001-1778e612bb5a', '1f201132-5a78-6a50-8000-baa3eeaad0de', '{"v": 4, "id": "1f201132-5a9a-6d30-8001-1778e612bb5a", "ts": "2026-12-26T10:00:14.979Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1379007208263354}, "model_request": {"branch:to:model_request": 2.4559807426833498}}, "channel_versions": {"messages": 3.358459148792222, "__start__": 2.4559807426833498, "__pregel_tasks": 3.358459148792222, "branch:to:model_request": 3.358459148792222}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', '1f201132-5b39-6841-ffff-70db1c25de87', NULL, '{"v": 4, "id": "1f201132-5b39-6841-ffff-70db1c25de87", "ts": "2026-12-26T10:00:15.044Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.796016808594111}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', '1f201132-5b3e-6660-8000-0f460f5f8352', '1f201132-5b39-6841-ffff-70db1c25de87', '{"v": 4, "id": "1f201132-5b3e-6660-8000-0f460f5f8352", "ts": "2026-12-26T10:00:15.046Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.796016808594111}}, "channel_versions": {"messages": 2.4576784247439782, "__start__": 2.4576784247439782, "branch:to:model_request": 2.4576784247439782}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '', '1f201132-5b5e-6230-8001-65007edffe31', '1f201132-5b3e-6660-8000-0f460f5f8352', '{"v": 4, "id": "1f201132-5b5e-6230-8001-65007edffe31", "ts": "2026-12-26T10:00:15.059Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.796016808594111}, "model_request": {"branch:to:model_request": 2.4576784247439782}}, "channel_versions": {"messages": 3.6963367798724116, "__start__": 2.4576784247439782, "branch:to:model_request": 3.6963367798724116}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '', '1f201132-5bc2-63c0-8002-7e5c393b0bee', '1f201132-5a9a-6d30-8001-1778e612bb5a', '{"v": 4, "id": "1f201132-5bc2-63c0-8002-7e5c393b0bee", "ts": "2026-12-26T10:00:15.100Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.1379007208263354}, "model_request": {"branch:to:model_request": 2.4559807426833498}}, "channel_versions": {"messages": 4.653989744385835, "__start__": 2.4559807426833498, "__pregel_tasks": 4.653989744385835, "branch:to:model_request": 4.653989744385835}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.crons VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'ec0232a7-7527-45f5-9f5e-8daa5bfb7baa', '9d2c8a66-636c-4807-b9df-90e84715d069', NULL, '0 9 * * 1', NULL, NULL, false, 'delete', '{}', '{"input":{"messages":["Report."]}}', '37c34a55.B38M-Mjbax3F9iTLfJ680Tj11H_MxRb9K5dYhojN', NULL, '2026-12-26 10:00:14.42+00', '2026-12-26 10:00:14.42+00');
INSERT INTO deephost.crons VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '6fc1b7cd-79d0-4e27-b4ae-6167576ce749', '2c1a80c0-83eb-5d55-a1e6-2a1a32096c77', 'c7612de1-7d1e-4e9b-84ea-d67d4bb494b8', '0 0 29 2 *', NULL, NULL, true, 'keep', '{}', '{"input":{"messages":["It is time."]}}', '37c34a55.7ObIodmqmfBC_vZ6-4qeczCkgyaEYxXfmVax0flF', '2026-12-26 10:00:15.209+00', '2026-12-26 10:00:15.205+00', '2026-12-26 10:00:15.205+00');
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 1, '2026-12-26 10:00:10.646+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'run', '', 'main', '{"event":"queued","message":{"id":"aa0aae84-7203-49de-8739-e65147766cdc","type":"human","content":"[script 5]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 2, '2026-12-26 10:00:10.672+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 3, '2026-12-26 10:00:11.359+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'messages', '', 'main', '{"id":"43a28f0d-7110-4b3f-8050-4d8017d05430","tool_call_chunks":[{"index":0,"id":"call_446a12777201","name":"write_todos","args":"{\"todos\":[{\"content\":\"Find the lamp\",\"status\":\"completed\"}]}"},{"index":1,"id":"call_b31791133b21","name":"write_file","args":"{\"file_path\":\"/notes/lamp.md\",\"content\":\"The lamp is in stock.\\n\"}"},{"index":2,"id":"call_10983fcfa112","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', '43a28f0d-7110-4b3f-8050-4d8017d05430', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 4, '2026-12-26 10:00:11.359+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"43a28f0d-7110-4b3f-8050-4d8017d05430","type":"ai","content":"","tool_calls":[{"id":"call_446a12777201","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"id":"call_b31791133b21","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"id":"call_10983fcfa112","name":"lookup","args":{"item":"lamp"}}]}]}}', '43a28f0d-7110-4b3f-8050-4d8017d05430', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 5, '2026-12-26 10:00:11.406+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_446a12777201","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 6, '2026-12-26 10:00:11.406+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_b31791133b21","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 7, '2026-12-26 10:00:11.406+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_10983fcfa112","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 8, '2026-12-26 10:00:11.448+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_446a12777201","name":"write_todos","result":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 9, '2026-12-26 10:00:11.448+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'updates', '', 'main', '{"tools":{"messages":[{"id":"a65bdf82-de44-49bb-b6c1-7e9b5095910b","type":"tool","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_446a12777201","name":"write_todos","status":"success"}],"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 10, '2026-12-26 10:00:11.464+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_b31791133b21","name":"write_file","result":"Wrote 22 bytes to /notes/lamp.md"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 11, '2026-12-26 10:00:11.464+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'updates', '', 'main', '{"tools":{"messages":[{"id":"2c820bed-086e-47e5-812f-ac74b201207e","type":"tool","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_b31791133b21","name":"write_file","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 12, '2026-12-26 10:00:11.464+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_10983fcfa112","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 13, '2026-12-26 10:00:11.464+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'updates', '', 'main', '{"tools":{"messages":[{"id":"c0035279-8ec2-4962-a02a-b6d9ee626340","type":"tool","content":"lookup succeeded","tool_call_id":"call_10983fcfa112","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 14, '2026-12-26 10:00:11.494+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'messages', '', 'main', '{"id":"e0598fc6-89e9-405c-bfae-953d9b239f33","tool_call_chunks":[{"index":0,"id":"call_ff5035bcc35b","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 4]\"}"}]}', 'e0598fc6-89e9-405c-bfae-953d9b239f33', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 15, '2026-12-26 10:00:11.494+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"e0598fc6-89e9-405c-bfae-953d9b239f33","type":"ai","content":"","tool_calls":[{"id":"call_ff5035bcc35b","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}]}]}}', 'e0598fc6-89e9-405c-bfae-953d9b239f33', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 16, '2026-12-26 10:00:11.498+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_ff5035bcc35b","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 17, '2026-12-26 10:00:11.498+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'subagent', 'tools:2cf525cc-dd45-51bd-9841-fd485606979b', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_ff5035bcc35b"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 18, '2026-12-26 10:00:11.532+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'messages', 'tools:2cf525cc-dd45-51bd-9841-fd485606979b', 'clerk', '{"id":"de1a72cf-1ac6-4239-817a-7a549af93300","text":"It is in stock."}', 'de1a72cf-1ac6-4239-817a-7a549af93300', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 19, '2026-12-26 10:00:11.532+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'updates', 'tools:2cf525cc-dd45-51bd-9841-fd485606979b', 'clerk', '{"model_request":{"messages":[{"id":"de1a72cf-1ac6-4239-817a-7a549af93300","type":"ai","content":"It is in stock."}]}}', 'de1a72cf-1ac6-4239-817a-7a549af93300', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 20, '2026-12-26 10:00:11.542+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'subagent', 'tools:2cf525cc-dd45-51bd-9841-fd485606979b', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_ff5035bcc35b"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 21, '2026-12-26 10:00:11.542+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_ff5035bcc35b","name":"task","result":"It is in stock."}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 22, '2026-12-26 10:00:11.542+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'updates', '', 'main', '{"tools":{"messages":[{"id":"f72c33a2-21d5-458b-bb6d-e6dd69582534","type":"tool","content":"It is in stock.","tool_call_id":"call_ff5035bcc35b","name":"task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 23, '2026-12-26 10:00:11.557+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'messages', '', 'main', '{"id":"39ff2478-c7c2-49ca-843e-6cc146b1ec46","text":"We have the lamp."}', '39ff2478-c7c2-49ca-843e-6cc146b1ec46', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 24, '2026-12-26 10:00:11.557+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"39ff2478-c7c2-49ca-843e-6cc146b1ec46","type":"ai","content":"We have the lamp."}]}}', '39ff2478-c7c2-49ca-843e-6cc146b1ec46', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 25, '2026-12-26 10:00:11.574+00', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"We have the lamp.","structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 26, '2026-12-26 10:00:11.591+00', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'run', '', 'main', '{"event":"queued","message":{"id":"b7491d5f-d82a-4d19-852d-ec8ffd9a8f22","type":"human","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 27, '2026-12-26 10:00:11.607+00', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 28, '2026-12-26 10:00:11.66+00', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'messages', '', 'main', '{"id":"b8b1a926-0841-4d5e-9fa6-5ef977f7c896","text":"You are welcome."}', 'b8b1a926-0841-4d5e-9fa6-5ef977f7c896', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 29, '2026-12-26 10:00:11.66+00', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"b8b1a926-0841-4d5e-9fa6-5ef977f7c896","type":"ai","content":"You are welcome."}]}}', 'b8b1a926-0841-4d5e-9fa6-5ef977f7c896', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 1, '2026-12-26 10:00:11.688+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'run', '', 'main', '{"event":"queued","message":{"id":"b0aa2819-ff73-420d-acbd-2fad25781cda","type":"human","content":"[script 8]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 14, '2026-12-26 10:00:11.798+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'interrupt', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"70e06d00-6ae1-4554-bb37-6aa53095a5e7","thread_id":"22cd4252-f65f-4a71-a04e-fdb3f12c336a","run_id":"4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75","kind":"approval","ns":["tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7"],"agent":"clerk","tool":"refund","tool_call_id":"call_57e75d7a27a3","args":{"item":"lamp"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T10:00:11.794Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 15, '2026-12-26 10:00:11.801+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":300,"output_tokens":30,"model_calls":3}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 1, '2026-12-26 10:00:11.823+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'run', '', 'main', '{"event":"queued","message":{"id":"69fe3938-dd87-4393-a787-f3ba16df3d99","type":"human","content":"[script 9]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 3, '2026-12-26 10:00:11.861+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'messages', '', 'main', '{"id":"05cf18b9-2346-44fd-a22b-d2cfd6e41659","tool_call_chunks":[{"index":0,"id":"call_41c8dff16131","name":"run_plan","args":"{\"tasks\":[{\"id\":\"find\",\"objective\":\"[script 1]\",\"capability\":\"clerk\",\"depends_on\":[]},{\"id\":\"pay\",\"objective\":\"[script 2]\",\"capability\":\"clerk\",\"depends_on\":[\"find\"]},{\"id\":\"tell\",\"objective\":\"Tell.\",\"capability\":\"clerk\",\"depends_on\":[\"pay\"]}]}"}]}', '05cf18b9-2346-44fd-a22b-d2cfd6e41659', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 4, '2026-12-26 10:00:11.861+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"05cf18b9-2346-44fd-a22b-d2cfd6e41659","type":"ai","content":"","tool_calls":[{"id":"call_41c8dff16131","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}]}]}}', '05cf18b9-2346-44fd-a22b-d2cfd6e41659', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 5, '2026-12-26 10:00:11.864+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_41c8dff16131","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 6, '2026-12-26 10:00:11.868+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 7, '2026-12-26 10:00:11.87+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 8, '2026-12-26 10:00:11.872+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'subagent', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_41c8dff16131","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 8, '2026-12-26 10:00:12.071+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'messages', '', 'main', '{"id":"1a4ef059-cca9-4497-bc74-7ddaf8fc204e","text":"Started."}', '1a4ef059-cca9-4497-bc74-7ddaf8fc204e', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 9, '2026-12-26 10:00:12.071+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"1a4ef059-cca9-4497-bc74-7ddaf8fc204e","type":"ai","content":"Started."}]}}', '1a4ef059-cca9-4497-bc74-7ddaf8fc204e', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 3, '2026-12-26 10:00:12.128+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'messages', '', 'courier', '{"id":"beb05f7d-9683-436a-9021-55e270f1132b","tool_call_chunks":[{"index":0,"id":"call_6bec18a89d21","name":"lookup","args":"{\"item\":\"rug\"}"}]}', 'beb05f7d-9683-436a-9021-55e270f1132b', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 4, '2026-12-26 10:00:12.128+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"beb05f7d-9683-436a-9021-55e270f1132b","type":"ai","content":"","tool_calls":[{"id":"call_6bec18a89d21","name":"lookup","args":{"item":"rug"}}]}]}}', 'beb05f7d-9683-436a-9021-55e270f1132b', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', 1, '2026-12-26 10:00:12.158+00', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', 'run', '', 'main', '{"event":"queued","message":{"id":"872e4fb9-e915-47ef-bc98-f3e3914c786b","type":"human","content":"[script 11]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 8, '2026-12-26 10:00:12.244+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'messages', '', 'courier', '{"id":"840ce609-4644-4609-940b-fa5cc85d3470","tool_call_chunks":[{"index":0,"id":"call_186817119d78","name":"refund","args":"{\"item\":\"rug\"}"}]}', '840ce609-4644-4609-940b-fa5cc85d3470', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 9, '2026-12-26 10:00:12.244+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"840ce609-4644-4609-940b-fa5cc85d3470","type":"ai","content":"","tool_calls":[{"id":"call_186817119d78","name":"refund","args":{"item":"rug"}}]}]}}', '840ce609-4644-4609-940b-fa5cc85d3470', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 30, '2026-12-26 10:00:11.671+00', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"You are welcome.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 1, '2026-12-26 10:00:11.985+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'run', '', 'main', '{"event":"queued","message":{"id":"b5db414f-856d-4ae8-81ac-f0edd7d014d5","type":"human","content":"[script 10]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 3, '2026-12-26 10:00:12.035+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'messages', '', 'main', '{"id":"3bcc45ed-0f73-4b47-a39d-03ff13421c03","tool_call_chunks":[{"index":0,"id":"call_bb9bdefc941a","name":"start_async_task","args":"{\"subagent_type\":\"courier\",\"description\":\"[script 3]\"}"}]}', '3bcc45ed-0f73-4b47-a39d-03ff13421c03', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 4, '2026-12-26 10:00:12.035+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"3bcc45ed-0f73-4b47-a39d-03ff13421c03","type":"ai","content":"","tool_calls":[{"id":"call_bb9bdefc941a","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}]}]}}', '3bcc45ed-0f73-4b47-a39d-03ff13421c03', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 5, '2026-12-26 10:00:12.042+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_bb9bdefc941a","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 1, '2026-12-26 10:00:12.047+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'run', '', 'main', '{"event":"queued","message":{"id":"73113c16-3c05-4512-8946-0c5170d161ce","type":"human","content":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 2, '2026-12-26 10:00:12.061+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 6, '2026-12-26 10:00:12.167+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'tools', '', 'courier', '{"event":"finished","tool_call_id":"call_6bec18a89d21","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 7, '2026-12-26 10:00:12.167+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'updates', '', 'courier', '{"tools":{"messages":[{"id":"cf0deb25-ed2b-4d0b-bbd4-862603d1d436","type":"tool","content":"lookup succeeded","tool_call_id":"call_6bec18a89d21","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 10, '2026-12-26 10:00:12.254+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'interrupt', '', 'courier', '{"event":"requested","interrupt":{"interrupt_id":"d5ae0c55-6b5d-49ee-9770-1584fb246e92","thread_id":"15609220-4f70-5253-875b-7d04a0b42ff4","run_id":"a081a52e-d332-4076-ab47-27ec8fb0cde0","kind":"approval","ns":[],"agent":"courier","tool":"refund","tool_call_id":"call_186817119d78","args":{"item":"rug"},"description":"courier wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T10:00:12.250Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 11, '2026-12-26 10:00:12.262+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', 3, '2026-12-26 10:00:12.287+00', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', 'messages', '', 'main', '{"id":"27126dd1-c45a-4d2e-ac5a-e4cbcbddb64a","tool_call_chunks":[{"index":0,"id":"call_c3e157e1dc36","name":"pick_day","args":"{}"}]}', '27126dd1-c45a-4d2e-ac5a-e4cbcbddb64a', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', 4, '2026-12-26 10:00:12.287+00', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"27126dd1-c45a-4d2e-ac5a-e4cbcbddb64a","type":"ai","content":"","tool_calls":[{"id":"call_c3e157e1dc36","name":"pick_day","args":{}}]}]}}', '27126dd1-c45a-4d2e-ac5a-e4cbcbddb64a', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', 5, '2026-12-26 10:00:12.311+00', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', 'interrupt', '', 'main', '{"event":"requested","interrupt":{"interrupt_id":"f4574918-4de3-49b5-b553-6d7a57c19751","thread_id":"4eb1612d-8a02-4c82-9261-71b79c19bfd3","run_id":"7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9","kind":"client_tool","ns":[],"agent":"main","tool":"pick_day","tool_call_id":"call_c3e157e1dc36","args":{},"description":"main wants to call pick_day.","allowed_decisions":["respond","reject"],"approver":"user","status":"open","created_at":"2026-12-26T10:00:12.300Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', 6, '2026-12-26 10:00:12.314+00', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', 3, '2026-12-26 10:00:14.98+00', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', 'messages', '', 'main', '{"id":"d571d63e-3750-4a7f-bbac-51ee2ee469ed","tool_call_chunks":[{"index":0,"id":"call_be521f9a5255","name":"pack","args":"{}"}]}', 'd571d63e-3750-4a7f-bbac-51ee2ee469ed', false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', 4, '2026-12-26 10:00:14.98+00', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"d571d63e-3750-4a7f-bbac-51ee2ee469ed","type":"ai","content":"","tool_calls":[{"id":"call_be521f9a5255","name":"pack","args":{}}]}]}}', 'd571d63e-3750-4a7f-bbac-51ee2ee469ed', true);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', 5, '2026-12-26 10:00:14.983+00', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_be521f9a5255","name":"pack","args":{}}', NULL, false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', 2, '2026-12-26 10:00:15.034+00', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', 5, '2026-12-26 10:00:15.069+00', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', 6, '2026-12-26 10:00:15.101+00', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_be521f9a5255","name":"pack","result":"packed"}', NULL, false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', 7, '2026-12-26 10:00:15.101+00', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', 'updates', '', 'main', '{"tools":{"messages":[{"id":"b53bb78e-c7d5-43fc-824c-8851777b993d","type":"tool","content":"packed","tool_call_id":"call_be521f9a5255","name":"pack","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 2, '2026-12-26 10:00:11.698+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 3, '2026-12-26 10:00:11.731+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'messages', '', 'main', '{"id":"a3682254-fbf3-455b-ab33-10ee4a13324e","tool_call_chunks":[{"index":0,"id":"call_ba84523078c5","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 7]\"}"}]}', 'a3682254-fbf3-455b-ab33-10ee4a13324e', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 4, '2026-12-26 10:00:11.731+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"a3682254-fbf3-455b-ab33-10ee4a13324e","type":"ai","content":"","tool_calls":[{"id":"call_ba84523078c5","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}]}]}}', 'a3682254-fbf3-455b-ab33-10ee4a13324e', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 5, '2026-12-26 10:00:11.735+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_ba84523078c5","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 6, '2026-12-26 10:00:11.735+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'subagent', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_ba84523078c5"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 7, '2026-12-26 10:00:11.758+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'messages', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"id":"95d5375e-36ba-40c8-89e6-6a80d1a814ff","tool_call_chunks":[{"index":0,"id":"call_3ddaba7db5ef","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', '95d5375e-36ba-40c8-89e6-6a80d1a814ff', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 8, '2026-12-26 10:00:11.758+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'updates', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"model_request":{"messages":[{"id":"95d5375e-36ba-40c8-89e6-6a80d1a814ff","type":"ai","content":"","tool_calls":[{"id":"call_3ddaba7db5ef","name":"lookup","args":{"item":"lamp"}}]}]}}', '95d5375e-36ba-40c8-89e6-6a80d1a814ff', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 9, '2026-12-26 10:00:11.762+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"event":"started","tool_call_id":"call_3ddaba7db5ef","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 10, '2026-12-26 10:00:11.77+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'tools', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"event":"finished","tool_call_id":"call_3ddaba7db5ef","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 11, '2026-12-26 10:00:11.77+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'updates', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"tools":{"messages":[{"id":"6a9b89fe-2dee-4f23-be9d-100dca4c8c61","type":"tool","content":"lookup succeeded","tool_call_id":"call_3ddaba7db5ef","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 12, '2026-12-26 10:00:11.783+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'messages', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"id":"28771981-b4ea-47d3-84dc-ec1bc30549e8","tool_call_chunks":[{"index":0,"id":"call_57e75d7a27a3","name":"refund","args":"{\"item\":\"lamp\"}"}]}', '28771981-b4ea-47d3-84dc-ec1bc30549e8', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 13, '2026-12-26 10:00:11.783+00', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'updates', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"model_request":{"messages":[{"id":"28771981-b4ea-47d3-84dc-ec1bc30549e8","type":"ai","content":"","tool_calls":[{"id":"call_57e75d7a27a3","name":"refund","args":{"item":"lamp"}}]}]}}', '28771981-b4ea-47d3-84dc-ec1bc30549e8', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 2, '2026-12-26 10:00:11.836+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 9, '2026-12-26 10:00:11.906+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'messages', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 'clerk', '{"id":"826c70d8-a5ee-4e24-a7fa-154afb1a499e","text":"Found."}', '826c70d8-a5ee-4e24-a7fa-154afb1a499e', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 10, '2026-12-26 10:00:11.906+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'updates', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 'clerk', '{"model_request":{"messages":[{"id":"826c70d8-a5ee-4e24-a7fa-154afb1a499e","type":"ai","content":"Found."}]}}', '826c70d8-a5ee-4e24-a7fa-154afb1a499e', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 11, '2026-12-26 10:00:11.91+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'subagent', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:a4839bbb-3b59-5644-95a7-fc4a95355f91', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_41c8dff16131","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 12, '2026-12-26 10:00:11.91+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 13, '2026-12-26 10:00:11.912+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 14, '2026-12-26 10:00:11.914+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'subagent', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_41c8dff16131","task_id":"pay"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 15, '2026-12-26 10:00:11.932+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'messages', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"id":"0d9427db-add0-4622-a909-d64a673e5f27","tool_call_chunks":[{"index":0,"id":"call_838f0bd958b1","name":"lookup","args":"{\"item\":\"desk\"}"}]}', '0d9427db-add0-4622-a909-d64a673e5f27', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 16, '2026-12-26 10:00:11.932+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'updates', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"model_request":{"messages":[{"id":"0d9427db-add0-4622-a909-d64a673e5f27","type":"ai","content":"","tool_calls":[{"id":"call_838f0bd958b1","name":"lookup","args":{"item":"desk"}}]}]}}', '0d9427db-add0-4622-a909-d64a673e5f27', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 17, '2026-12-26 10:00:11.936+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"event":"started","tool_call_id":"call_838f0bd958b1","name":"lookup","args":{"item":"desk"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 18, '2026-12-26 10:00:11.941+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tools', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"event":"finished","tool_call_id":"call_838f0bd958b1","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 19, '2026-12-26 10:00:11.941+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'updates', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"tools":{"messages":[{"id":"7fddaeb4-a750-4a90-960e-2c58b815d628","type":"tool","content":"lookup succeeded","tool_call_id":"call_838f0bd958b1","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 20, '2026-12-26 10:00:11.95+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'messages', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"id":"297a4ca2-e199-44e0-bb41-9e5f2e627abf","tool_call_chunks":[{"index":0,"id":"call_9ce3b96134c9","name":"refund","args":"{\"item\":\"desk\"}"}]}', '297a4ca2-e199-44e0-bb41-9e5f2e627abf', false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 21, '2026-12-26 10:00:11.95+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'updates', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"model_request":{"messages":[{"id":"297a4ca2-e199-44e0-bb41-9e5f2e627abf","type":"ai","content":"","tool_calls":[{"id":"call_9ce3b96134c9","name":"refund","args":{"item":"desk"}}]}]}}', '297a4ca2-e199-44e0-bb41-9e5f2e627abf', true);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 22, '2026-12-26 10:00:11.961+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'interrupt', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"4843efee-d3de-4efd-9512-e51f669e7e25","thread_id":"1c8aa4d6-a2d4-46a8-8b60-c7d182310568","run_id":"10642181-7b9d-4a9f-b0b6-df6e220af45c","kind":"approval","ns":["tools:7b291652-edf7-5b45-b52f-95cf959b5b7d","tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1"],"agent":"clerk","tool":"refund","tool_call_id":"call_9ce3b96134c9","args":{"item":"desk"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T10:00:11.957Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 23, '2026-12-26 10:00:11.963+00', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 2, '2026-12-26 10:00:11.998+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 6, '2026-12-26 10:00:12.055+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_bb9bdefc941a","name":"start_async_task","result":"{\"task_id\":\"15609220-4f70-5253-875b-7d04a0b42ff4\",\"status\":\"running\"}"}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 7, '2026-12-26 10:00:12.055+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'updates', '', 'main', '{"tools":{"messages":[{"id":"10af0a96-3637-46d6-8281-42186363857e","type":"tool","content":"{\"task_id\":\"15609220-4f70-5253-875b-7d04a0b42ff4\",\"status\":\"running\"}","tool_call_id":"call_bb9bdefc941a","name":"start_async_task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 10, '2026-12-26 10:00:12.092+00', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Started.","structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 5, '2026-12-26 10:00:12.141+00', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'tools', '', 'courier', '{"event":"started","tool_call_id":"call_6bec18a89d21","name":"lookup","args":{"item":"rug"}}', NULL, false);
INSERT INTO deephost.events VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', 2, '2026-12-26 10:00:12.247+00', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', 1, '2026-12-26 10:00:14.928+00', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', 'run', '', 'main', '{"event":"queued","message":{"id":"e125f7a7-e780-417f-bdb4-1945b3770a40","type":"human","content":"[script 12]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', 2, '2026-12-26 10:00:14.951+00', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', 1, '2026-12-26 10:00:15.025+00', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', 'run', '', 'main', '{"event":"queued","message":{"id":"45819394-e9de-4b76-8b42-13df98dc2285","type":"human","content":"[script 13]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', 3, '2026-12-26 10:00:15.061+00', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', 'messages', '', 'main', '{"id":"d1ffcd1a-2ad7-4038-ac7b-fc5f5baead27","text":"Hello."}', 'd1ffcd1a-2ad7-4038-ac7b-fc5f5baead27', false);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', 4, '2026-12-26 10:00:15.061+00', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"d1ffcd1a-2ad7-4038-ac7b-fc5f5baead27","type":"ai","content":"Hello."}]}}', 'd1ffcd1a-2ad7-4038-ac7b-fc5f5baead27', true);
INSERT INTO deephost.events VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', 6, '2026-12-26 10:00:15.176+00', '82b17c70-62d9-4d30-a793-efefc013da16', '82b17c70-62d9-4d30-a793-efefc013da16', 'run', '', 'main', '{"event":"queued","message":{"id":"f8799a85-920f-4ee0-853b-82c2e4d0ec14","type":"human","content":"Still there?"}}', NULL, false);
INSERT INTO deephost.files VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'tenant', '', '/skills/returns/SKILL.md', NULL, 3, 'dm.LLIKS/snruter/slliks/', 49, '"0ba50e1aeaa604c4adfcc35d4ee23c93"', '2026-12-26 10:00:10.495+00', '\x2d2d2d0a6e616d653a2072657475726e730a6465736372697074696f6e3a2052657475726e732e0a2d2d2d0a41736b2e0a');
INSERT INTO deephost.files VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'user', 'user-1', '/memories/taste.md', NULL, 2, 'dm.etsat/seiromem/', 13, '"4e8b8b31fc7f179abe1da390957737b4"', '2026-12-26 10:00:10.506+00', '\x4c696b65732062726173732e0a');
INSERT INTO deephost.files VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'thread', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', '/notes/lamp.md', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 2, 'dm.pmal/seton/', 22, '"1cbcafa0c541e85f37ba5bd931f0a0fa"', '2026-12-26 10:00:11.441+00', '\x546865206c616d7020697320696e2073746f636b2e0a');
INSERT INTO deephost.files VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'thread', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', '/bytes.bin', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 1, 'nib.setyb/', 256, '"40aff2e9d2d8922e47afd4648e696749"', '2026-12-26 10:00:12.346+00', '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f606162636465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff');
INSERT INTO deephost.interrupts VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '70e06d00-6ae1-4554-bb37-6aa53095a5e7', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '6012db87-8cfb-5a9b-88f7-63ed04fee17d', NULL, false, 14, 'approval', 'tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7', 'clerk', '{"tool":"refund","tool_call_id":"call_57e75d7a27a3","args":{"item":"lamp"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 10:00:11.794+00', NULL);
INSERT INTO deephost.interrupts VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '4843efee-d3de-4efd-9512-e51f669e7e25', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '708555e9-0ddb-5e72-9b76-bd91d409ef5c', NULL, false, 22, 'approval', 'tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', 'clerk', '{"tool":"refund","tool_call_id":"call_9ce3b96134c9","args":{"item":"desk"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 10:00:11.957+00', NULL);
INSERT INTO deephost.interrupts VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'd5ae0c55-6b5d-49ee-9770-1584fb246e92', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', '0a854e04-1a95-5bca-9388-719ba546fbc7', NULL, false, 10, 'approval', '', 'courier', '{"tool":"refund","tool_call_id":"call_186817119d78","args":{"item":"rug"},"description":"courier wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 10:00:12.25+00', NULL);
INSERT INTO deephost.interrupts VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', 'f4574918-4de3-49b5-b553-6d7a57c19751', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', 'e8fda4af-a444-5b2d-97b2-80d1cbcd4fdd', NULL, false, 5, 'client_tool', '', 'main', '{"tool":"pick_day","tool_call_id":"call_c3e157e1dc36","args":{},"description":"main wants to call pick_day."}', NULL, '{respond,reject}', 'user', 'open', NULL, NULL, NULL, NULL, '2026-12-26 10:00:12.3+00', NULL);
INSERT INTO deephost.migrations VALUES (1, '0001_tenancy', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (2, '0002_tenants', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (3, '0003_credentials', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (4, '0004_agents', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (5, '0005_threads', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (6, '0006_runs', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (7, '0007_usage', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (8, '0008_checkpoints', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (9, '0009_files', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (10, '0010_store', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (11, '0011_webhooks', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (12, '0012_remote_sandboxes', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.migrations VALUES (13, '0013_assistants', '2026-12-26 10:00:09.879139');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '7a1b7307-38d3-4379-8cb6-e606b38ca6d3', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.355+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '9e2ae9ea-ce9c-460a-913a-32a0079258ef', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.493+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'f77fb594-cc29-4f64-a798-a63f9683369e', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.532+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'c02a5581-3e9c-4e25-901c-9bf231c19aca', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.556+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'b95070a0-3a77-4207-a42f-36afeb878654', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.66+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '7bcffead-46cf-463b-a790-67030476792a', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.73+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '529df4f6-72cf-4185-9e3f-0ac8a8cf4316', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.758+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '319eb9b1-a080-4194-8d2a-79838a65d23c', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.782+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '792684ea-869f-4400-a891-889032d60c82', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.861+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '077280a7-7059-41bf-afd4-17703eed2bc1', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.906+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '07ccfb1e-4a85-4e7c-b5a8-f32c791ab6e9', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.932+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '9647ae3e-c2e1-4772-ae92-82c3160a70e1', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:11.95+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '7b8ceb2e-241b-4c51-b5a4-3ae690d6a1eb', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:12.034+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4cd562bf-f119-4d1a-acde-9b3bdfd0db2b', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:12.07+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '71c2c95a-d8d5-440a-8261-6f2f5bb64c50', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:12.128+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'b0d5b6d1-2de5-4b17-81d2-626ead81bfe3', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:12.244+00');
INSERT INTO deephost.model_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '6180a96d-e6b8-4310-ae5c-be884e00ea2e', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:12.286+00');
INSERT INTO deephost.model_calls VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '87a410ae-b342-4095-8a57-e592788ce24f', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:14.98+00');
INSERT INTO deephost.model_calls VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f1bfc7fc-3764-4116-86c6-e5db1f898b3e', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:00:15.061+00');
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '', '2026-12', 2, 550);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'user-1', '2026-12', 2, 550);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '', '2026-12', 10, 330);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'user-1', '2026-12', 10, 330);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '', '2026-12', 8, 440);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'user-1', '2026-12', 8, 440);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '', '2026-12', 1, 220);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'user-1', '2026-12', 1, 220);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '', '2026-12', 4, 220);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'user-1', '2026-12', 4, 220);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '', '2026-12', 3, 110);
INSERT INTO deephost.monthly_tokens VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'user-1', '2026-12', 3, 110);
INSERT INTO deephost.monthly_tokens VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '', '2026-12', 12, 110);
INSERT INTO deephost.monthly_tokens VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '', '2026-12', 4, 110);
INSERT INTO deephost.plan_tasks VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'tell', 6, '{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null,"key":"40ce0bcb-974b-4dd6-afe3-02f20dbbf2c3","position":2,"call":"7b291652-edf7-5b45-b52f-95cf959b5b7d","current":true}');
INSERT INTO deephost.plan_tasks VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'find', 12, '{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null,"key":"e909da79-4c86-46c3-86d3-8a7d30298f67","position":0,"call":"7b291652-edf7-5b45-b52f-95cf959b5b7d","current":true,"basis":""}');
INSERT INTO deephost.plan_tasks VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 'pay', 13, '{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null,"key":"31f8f23b-33bb-4402-83c2-c6dd652bd420","position":1,"call":"7b291652-edf7-5b45-b52f-95cf959b5b7d","current":true,"basis":"e909da79-4c86-46c3-86d3-8a7d30298f67"}');
INSERT INTO deephost.request_windows VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '\x', 6000, 120, '2026-12-26 10:01:10.440552+00');
INSERT INTO deephost.request_windows VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '\x', 6000, 60, '2026-12-26 10:01:14.871366+00');
INSERT INTO deephost.runs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', NULL, '1c75e59e-80b8-4c91-9cd2-7a224a39f7ae', false, 'main', 1, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 28, '"Hello."', NULL, '{}', NULL, NULL, 0, false, '2026-12-26 10:00:15.025+00', '2026-12-26 10:00:15.067+00');
INSERT INTO deephost.runs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', NULL, 'ae79ae0b-b385-4b9e-a40e-c7e545073430', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 54, '"You are welcome."', NULL, '{}', NULL, NULL, 25, false, '2026-12-26 10:00:11.59+00', '2026-12-26 10:00:11.668+00');
INSERT INTO deephost.runs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', NULL, 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 78, '"Started."', NULL, '{}', NULL, NULL, 0, false, '2026-12-26 10:00:11.984+00', '2026-12-26 10:00:12.09+00');
INSERT INTO deephost.runs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', NULL, '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.UwFvv136aYilA6gbCjYlk5pVXNhgE7wEBCD3RarRD6CHiRdIu0UmlNdJ0lWTKA', 1, 0, 92, NULL, NULL, '{70e06d00-6ae1-4554-bb37-6aa53095a5e7}', NULL, NULL, 0, false, '2026-12-26 10:00:11.687+00', '2026-12-26 10:00:11.798+00');
INSERT INTO deephost.runs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', '10642181-7b9d-4a9f-b0b6-df6e220af45c', NULL, '10642181-7b9d-4a9f-b0b6-df6e220af45c', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.uRxsm12mXBXZhFV_kD5jtvQZG0qqWHcnU8ImzFF0YPoJAgW-V0uPB8sNwfwnJw', 1, 0, 119, NULL, NULL, '{4843efee-d3de-4efd-9512-e51f669e7e25}', NULL, NULL, 0, false, '2026-12-26 10:00:11.823+00', '2026-12-26 10:00:11.962+00');
INSERT INTO deephost.runs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', NULL, '0bbb0e43-18af-4ea3-9d75-4180adb25f56', false, 'main', 1, 'pending', NULL, NULL, NULL, NULL, NULL, 1, 0, 147, NULL, NULL, '{}', NULL, NULL, 0, false, '2026-12-26 10:00:14.927+00', '2026-12-26 10:00:15.104+00');
INSERT INTO deephost.runs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', NULL, 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', true, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.Th43oPlr3iB4VYaXLEPMNR5doWjlzdASnPZHVYh91y5tJNp-UEeQYiupoq37ww', 1, 0, 179, NULL, NULL, '{d5ae0c55-6b5d-49ee-9770-1584fb246e92}', NULL, NULL, 0, false, '2026-12-26 10:00:12.046+00', '2026-12-26 10:00:12.258+00');
INSERT INTO deephost.runs VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '82b17c70-62d9-4d30-a793-efefc013da16', '82b17c70-62d9-4d30-a793-efefc013da16', NULL, '82b17c70-62d9-4d30-a793-efefc013da16', false, 'main', 1, 'pending', NULL, NULL, NULL, '{"messages":[{"id":"f8799a85-920f-4ee0-853b-82c2e4d0ec14","type":"human","content":"Still there?"}]}', NULL, 0, 0, 0, NULL, NULL, '{}', NULL, NULL, 5, false, '2026-12-26 10:00:15.174+00', '2026-12-26 10:00:15.174+00');
INSERT INTO deephost.runs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', NULL, '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.4V0SGhBEbwumNwZl0hTh4qWXdJn5t_EBHbJsTGJ_eAMP7_S4S1Ibz72p5L0lBg', 1, 0, 45, NULL, NULL, '{f4574918-4de3-49b5-b553-6d7a57c19751}', NULL, NULL, 0, false, '2026-12-26 10:00:12.158+00', '2026-12-26 10:00:12.312+00');
INSERT INTO deephost.runs VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', NULL, 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 880, '"We have the lamp."', NULL, '{}', NULL, NULL, 0, true, '2026-12-26 10:00:10.644+00', '2026-12-26 09:00:11.569+00');
INSERT INTO deephost.secrets VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'MODEL_KEY', '37c34a55.ODj5nY7TeXxrvR-tm-plshdDOCc3oECUqplA_fsEHzOTh7Nra-L1FsRO1dG6TYzO0qZOzA', NULL, '2026-12-26 10:00:10.447+00');
INSERT INTO deephost.secrets VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'SHOP_TOKEN', '37c34a55.iHAx1Dqmf2CoIcD6JpJSi6tvVLVd28UeoG1JyZyygMV81-VteQfbggKhDOwL', '{127.0.0.1}', '2026-12-26 10:00:10.472+00');
INSERT INTO deephost.secrets VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'MODEL_KEY', '37c34a55.zSMFBUQGN7jDCyZ4N8SAPhtvsp3uTfcFGeELL0v2bTgAAgHsx1C4PCTeCd051zf6fiVOmQ', NULL, '2026-12-26 10:00:14.874+00');
INSERT INTO deephost.shared_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'b2f99d8e-41f0-4834-bd18-c3cb880a7feb', 4);
INSERT INTO deephost.shared_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'ae79ae0b-b385-4b9e-a40e-c7e545073430', 1);
INSERT INTO deephost.shared_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', 3);
INSERT INTO deephost.shared_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '10642181-7b9d-4a9f-b0b6-df6e220af45c', 4);
INSERT INTO deephost.shared_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'e0b33b9c-969b-405d-9de5-8a7fabd8d6fa', 4);
INSERT INTO deephost.shared_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', 1);
INSERT INTO deephost.storage_totals VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 444);
INSERT INTO deephost.store_items VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '{notes}', 'notes.', 'lamp', '{"text":"A brass lamp","stars":5}', '{"text": "A brass lamp", "stars": 5}', '''5'':4 ''brass'':2 ''lamp'':3', 43, NULL, NULL, '2026-12-26 10:00:10.513738+00', '2026-12-26 10:00:10.513738+00');
INSERT INTO deephost.store_items VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '{notes,old}', 'notes.old.', 'odd', '{"text":"naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', '{"text": "naïve 🛋 ''quoted'' \\ \u00010000 \u0001d800"}', '''naïv'':1 ''quot'':3 ''🛋'':2', 61, NULL, NULL, '2026-12-26 10:00:10.527123+00', '2026-12-26 10:00:10.527123+00');
INSERT INTO deephost.tenants VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'resting', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-26 10:00:10.419+00');
INSERT INTO deephost.tenants VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'working', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-26 10:00:14.863+00');
INSERT INTO deephost.threads VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22c30d56-dfe3-4af6-b798-7c6fc322a1c2', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "Finished"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1798279211659, 30, 0, '2026-12-26 10:00:10.627+00', '2026-12-26 10:00:11.67+00');
INSERT INTO deephost.threads VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '15609220-4f70-5253-875b-7d04a0b42ff4', 'main', 2, 'user-1', 'dda72e86-6473-444d-8e2d-ed372c831531', 'courier', '37c34a55.Th43oPlr3iB4VYaXLEPMNR5doWjlzdASnPZHVYh91y5tJNp-UEeQYiupoq37ww', '{}', NULL, NULL, false, false, NULL, 'interrupted', 'a081a52e-d332-4076-ab47-27ec8fb0cde0', NULL, NULL, NULL, NULL, NULL, 6, 1798279212248, 11, 0, '2026-12-26 10:00:12.045+00', '2026-12-26 10:00:12.274+00');
INSERT INTO deephost.threads VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', 'dda72e86-6473-444d-8e2d-ed372c831531', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In an async task"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 5, 1798279212069, 10, 0, '2026-12-26 10:00:11.976+00', '2026-12-26 10:00:12.092+00');
INSERT INTO deephost.threads VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'f6d49849-374b-48b2-a57d-9c204255216c', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', '0bbb0e43-18af-4ea3-9d75-4180adb25f56', 'a0597dc8-3344-4f6f-9308-9dd21f5fada0', NULL, 0, NULL, NULL, 4, 1798279215100, 7, 0, '2026-12-26 10:00:14.892+00', '2026-12-26 10:00:15.106+00');
INSERT INTO deephost.threads VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a subagent"}', NULL, NULL, false, false, NULL, 'interrupted', '4678bfdf-8eb9-4b2e-abd8-b9eaa6530f75', NULL, NULL, NULL, NULL, NULL, 12, 1798279211791, 15, 0, '2026-12-26 10:00:11.68+00', '2026-12-26 10:00:11.803+00');
INSERT INTO deephost.threads VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '4eb1612d-8a02-4c82-9261-71b79c19bfd3', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "At a client tool"}', NULL, NULL, false, false, NULL, 'interrupted', '7fdd301c-2c7b-4c7c-af02-a8e11e8ad5c9', NULL, NULL, NULL, NULL, NULL, 3, 1798279212295, 6, 0, '2026-12-26 10:00:12.107+00', '2026-12-26 10:00:12.316+00');
INSERT INTO deephost.threads VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a plan"}', NULL, NULL, false, false, NULL, 'interrupted', '10642181-7b9d-4a9f-b0b6-df6e220af45c', NULL, NULL, NULL, NULL, NULL, 22, 1798279211956, 23, 0, '2026-12-26 10:00:11.814+00', '2026-12-26 10:00:11.964+00');
INSERT INTO deephost.threads VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', '82b17c70-62d9-4d30-a793-efefc013da16', 'dd11e6a2-6235-4188-85dc-cfc90b9ecc20', NULL, 1, NULL, NULL, 2, 1798279215060, 6, 0, '2026-12-26 10:00:14.904+00', '2026-12-26 10:00:15.182+00');
INSERT INTO deephost.threads VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'c7612de1-7d1e-4e9b-84ea-d67d4bb494b8', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, '2026-12-26 10:00:14.911+00', '2026-12-26 10:00:14.911+00');
INSERT INTO deephost.token_revocations VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '\xc06747f6a31793ca5b8456b15498f8de015f877291d7ee6c4e170cdbd48fd44a', '3393c71a-8260-41bf-ba43-4aede56b6e56', '2026-12-26 10:00:14.429+00');
INSERT INTO deephost.tool_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '22cd4252-f65f-4a71-a04e-fdb3f12c336a', '81868aa9-0e40-5d98-a3a6-a2895a26e8a7', '', 'main', '{"tool_call_id":"call_ba84523078c5","name":"task","subagent":{"ns":"tools:81868aa9-0e40-5d98-a3a6-a2895a26e8a7","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '8769e02a-8e1e-5bce-8975-3fae1b4ab6a1', '', 'main', '{"tool_call_id":"call_41c8dff16131","name":"task","task_id":"pay","subagent":{"ns":"tools:7b291652-edf7-5b45-b52f-95cf959b5b7d|tools:8769e02a-8e1e-5bce-8975-3fae1b4ab6a1","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '1c8aa4d6-a2d4-46a8-8b60-c7d182310568', '7b291652-edf7-5b45-b52f-95cf959b5b7d', '', 'main', '{"tool_call_id":"call_41c8dff16131","name":"run_plan"}', true);
INSERT INTO deephost.webhook_deliveries VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', '31d607be-c2f6-4de7-a87e-4193d833e7bc', 'b936f50e-9f82-459a-9b81-dc045e0933a2', '0f1e474c-8ffc-4e3a-9d91-734bd1e42404', '{"type":"run.ended","timestamp":"2026-12-26T10:00:15.067Z","data":{"run_id":"1c75e59e-80b8-4c91-9cd2-7a224a39f7ae","turn_id":"1c75e59e-80b8-4c91-9cd2-7a224a39f7ae","resumed_from":null,"thread_id":"0f1e474c-8ffc-4e3a-9d91-734bd1e42404","agent":"main","agent_version":1,"status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"after_seq":0,"created_at":"2026-12-26T10:00:15.025Z","updated_at":"2026-12-26T10:00:15.067Z","usage":{"input_tokens":100,"output_tokens":10,"model_calls":1},"interrupts":[]}}');
INSERT INTO deephost.webhooks VALUES ('a956fb98-b83b-4823-9931-a9e2562cf26d', '5aae7f1f-a82f-41ce-977b-b29a3ad41892', 'http://127.0.0.1:33225/ended', '{run.ended}', '37c34a55.AIvj_7qn3b8kiY9HoAqPHPLEsA51Ufhtbv2_3Q7OyMUZJAqADVfesRc_zPxyUS4U39ZtHNohfJp213l8UliqcOtVbFffluHqYahyMnXMZsk', '2026-12-26 10:00:14.452+00');
INSERT INTO deephost.webhooks VALUES ('588456a4-693a-4b77-8cb7-cb03d87e24c2', 'b936f50e-9f82-459a-9b81-dc045e0933a2', 'http://127.0.0.1:33225/asked', '{run.ended}', '37c34a55.y9LEJKXtIMpt51KVRkEpAjMx2PS34GOHTTJlT-PmjrW3NC-EUziP8vr2-E1KlUCEMA-sWzX70RVO-a3V1es-PS7wFmholI7bYjjf3TM0K1U', '2026-12-26 10:00:14.917+00');
INSERT INTO deephost_queue.job_common VALUES ('31d607be-c2f6-4de7-a87e-4193d833e7bc', 'deliveries', 0, '{"tenant_id": "588456a4-693a-4b77-8cb7-cb03d87e24c2"}', 'retry', 1000000, 0, 1, true, 3600, 18, 604800, NULL, NULL, '588456a4-693a-4b77-8cb7-cb03d87e24c2', NULL, '2026-12-26 10:00:16.568683+00', '2026-12-26 10:00:15.0658+00', '2026-12-26 10:00:15.073915+00', NULL, '2036-12-23 10:00:16.568683+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('a0597dc8-3344-4f6f-9308-9dd21f5fada0', 'runs', 0, '{"tenant_id": "588456a4-693a-4b77-8cb7-cb03d87e24c2", "thread_id": "f6d49849-374b-48b2-a57d-9c204255216c"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, '588456a4-693a-4b77-8cb7-cb03d87e24c2', '100', '2026-12-26 10:00:15.103162+00', '2026-12-26 10:00:15.103162+00', NULL, NULL, '2036-12-23 10:00:15.103162+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('dd11e6a2-6235-4188-85dc-cfc90b9ecc20', 'runs', -1, '{"tenant_id": "588456a4-693a-4b77-8cb7-cb03d87e24c2", "thread_id": "0f1e474c-8ffc-4e3a-9d91-734bd1e42404"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, '588456a4-693a-4b77-8cb7-cb03d87e24c2', '100', '2026-12-26 10:00:15.16904+00', '2026-12-26 10:00:15.16904+00', NULL, NULL, '2036-12-23 10:00:15.16904+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.queue VALUES ('deliveries', 'standard', 1000000, 1, true, 3600, 18, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-26 10:00:04.332465+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0}', NULL, false, NULL, NULL, '2026-12-26 10:00:14.330119+00', '2026-12-26 10:00:14.332465+00', '2026-12-26 10:00:11.212174+00', '2026-12-26 10:00:10.110021+00', '2026-12-26 10:00:10.110021+00');
INSERT INTO deephost_queue.queue VALUES ('runs', 'standard', 1000000, 0, false, NULL, 86399, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, 0, '2026-12-26 10:00:04.332465+00', 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{0,0,0,0}', 10, false, NULL, NULL, '2026-12-26 10:00:14.330119+00', '2026-12-26 10:00:14.332465+00', '2026-12-26 10:00:11.212174+00', '2026-12-26 10:00:10.106934+00', '2026-12-26 10:00:10.106934+00');
INSERT INTO deephost_queue.version VALUES (48, NULL, '2026-12-26 10:00:10.092829+00', '2026-12-26 10:00:15.090583+00', '2026-12-26 10:00:11.371778+00', NULL);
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
