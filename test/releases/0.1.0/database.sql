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
INSERT INTO deephost.agent_versions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:45249/v1","api_key":"${secret.MODEL_KEY}"}}', 118, '2026-12-26 10:53:43.756+00');
INSERT INTO deephost.agent_versions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'main', 2, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:45249/v1","api_key":"${secret.MODEL_KEY}"},"system_prompt":"Help the shop''s customers.","tools":[{"name":"lookup","description":"The shop''s lookup tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:39597/tool/lookup"}},{"name":"refund","description":"The shop''s refund tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:39597/tool/refund","headers":{"authorization":"Bearer ${secret.SHOP_TOKEN}","x-customer":"${context.customer}"}}},{"name":"pick_day","description":"Asks for a day.","client":true}],"interrupt_on":{"refund":true},"subagents":[{"name":"clerk","description":"Does the work of a clerk.","system_prompt":"Act as a clerk.","tools":["lookup","refund"]},{"name":"courier","description":"Does the work of a courier.","system_prompt":"Act as a courier.","tools":["lookup","refund"],"mode":"async"}],"planning":{"critic":false}}', 1034, '2026-12-26 10:53:43.895+00');
INSERT INTO deephost.agent_versions VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', 'main', 1, '{"model":{"name":"openai_compatible:scripted","base_url":"http://127.0.0.1:45249/v1","api_key":"${secret.MODEL_KEY}"},"tools":[{"name":"pack","description":"The shop''s pack tool.","input_schema":{"type":"object","properties":{"item":{"type":"string"}}},"http":{"url":"http://127.0.0.1:39597/tool/pack"}}]}', 305, '2026-12-26 10:53:48.116+00');
INSERT INTO deephost.agents VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'main', 2);
INSERT INTO deephost.agents VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', 'main', 1);
INSERT INTO deephost.api_keys VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5447cfa0-443a-4c42-8e00-5fbf04491604', 'first key', '\xf9d11ef2e4268b5994b69e23ff6bb9d943846e7f55065f064979664a4485348c', '{read,run,approve,tokens,manage}', '2026-12-26 10:53:43.716+00');
INSERT INTO deephost.api_keys VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '004eaed4-fa32-4fcb-90b0-7c6ddb34b461', 'test', '\x39f0d0427a5cecad6f09714a414fbbfd087fdaf58e05138740c0010de3806e03', '{read}', '2026-12-26 10:53:47.738+00');
INSERT INTO deephost.api_keys VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '2425c134-6c4d-4a86-96f1-28f99f5ebf07', 'first key', '\x2bc3376966d7b4cf78282d083091126e8f3ea73843db3fd828703396fbfca3cc', '{read,run,approve,tokens,manage}', '2026-12-26 10:53:48.095+00');
INSERT INTO deephost.assistant_versions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'f17d53b7-81bf-4cc4-9867-90aa6bef127f', 1, 'main', 'main', NULL, '{"kind": "preset"}', '37c34a55.9Qd5HEi9IpY9J_MT-AoW9HScuXelTuqe1MxX0KVJAO7cugwjLOXMzy1TXfGPZWIQXUJGkMLneQeqbQ', '2026-12-26 10:53:47.675+00');
INSERT INTO deephost.assistant_versions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'f17d53b7-81bf-4cc4-9867-90aa6bef127f', 2, 'main', 'Second version', NULL, '{"kind": "preset"}', '37c34a55.AIB_tngBZSNvkeBcdz7FoahBWJ_HqUHYhawsDCKIGguq8RD73wuDJl7NdfMwesiF3ugvTlJ5JRDGfQ', '2026-12-26 10:53:47.687+00');
INSERT INTO deephost.assistants VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'f17d53b7-81bf-4cc4-9867-90aa6bef127f', 2, '2026-12-26 10:53:47.675+00', '2026-12-26 10:53:47.687+00');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', '__start__', '1.0249599156479279', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224b6c64747a78346d4f63464656713959375364534d6d227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'messages', '2.626136678050333', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'branch:to:model_request', '2.626136678050333', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'todos', '4.905708359516197', 'json', '\x5b7b22636f6e74656e74223a2246696e6420746865206c616d70222c22737461747573223a22636f6d706c65746564227d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'messages', '6.303177701294951', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c375d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'branch:to:model_request', '6.303177701294951', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', '__pregel_tasks', '6.303177701294951', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'messages', '7.15263552478531', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c385d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', '__start__', '8.77173878140643', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a225f50346345707070536e37367647745249766d756c32227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', 'messages', '9.2668511452277', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c395d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', 'branch:to:model_request', '9.2668511452277', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', 'messages', '10.268828730082795', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c31305d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '__start__', '1.7887211257163886', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2255762d79466d3570696e7441316942656d676235596f227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', 'messages', '2.1893835949074596', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', 'branch:to:model_request', '2.1893835949074596', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', 'messages', '3.456745993768806', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '__pregel_tasks', '3.456745993768806', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226c65345355586172636255784a6c725a302d55643978222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '__start__', '1.6256809871402298', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2248564e2d6473314e61632d7071735f54477a57665f5a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'messages', '2.4072833939030436', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'branch:to:model_request', '2.4072833939030436', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'messages', '3.435382466665917', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '__pregel_tasks', '3.435382466665917', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2267794d426646714e762d627843726744386c62583146222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'messages', '4.283196564746217', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'branch:to:model_request', '4.283196564746217', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '__pregel_tasks', '4.283196564746217', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'messages', '5.750752350449138', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '__pregel_tasks', '5.750752350449138', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225269315f31786430594a49385436784b75754274784c222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '__start__', '1.7333992570468608', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a226c3763774c49584434517443645f664c685756674f71227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', 'messages', '2.662634589860471', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', 'branch:to:model_request', '2.662634589860471', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', 'messages', '3.3429854489350546', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '__pregel_tasks', '3.3429854489350546', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224b736962335362415f686458384d417850345a796976222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', '__start__', '1.2105324153388846', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224162362d595a7550456e624d4a4c33365f5a7431454a227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'messages', '2.805319270122265', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'branch:to:model_request', '2.805319270122265', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'messages', '3.9923952130521476', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '__start__', '1.3965109324977547', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a224a764173622d54425652482d45447a51506445443645227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'messages', '2.4422871967359994', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'branch:to:model_request', '2.4422871967359994', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 'messages', '5.79303158678559', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'messages', '3.2097769718388864', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '__pregel_tasks', '3.2097769718388864', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226b59574a316249596e6476484a4f6969684348477244222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'messages', '5.636234475418627', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '__pregel_tasks', '5.636234475418627', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22466f334e7272324c54637134676f7279654958467947222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '__start__', '1.5516350362971818', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22754176686146793571374b3633664450444938616263227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 'messages', '2.2685855386576623', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 'branch:to:model_request', '2.2685855386576623', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 'messages', '3.5124683963433836', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '__pregel_tasks', '3.5124683963433836', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22304977617765575544364f5075574e78616c59344f67222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'messages', '3.208910894442192', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '__pregel_tasks', '3.208910894442192', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224e30416d4b415f6f667063356b685265483438437a36222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'messages', '4.462454512218427', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'branch:to:model_request', '4.462454512218427', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '__pregel_tasks', '4.462454512218427', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'messages', '5.421459999322126', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c345d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '__pregel_tasks', '5.421459999322126', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a227a32463533723244654e32383668384f667042505652222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 'messages', '4.127797009887605', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 'branch:to:model_request', '4.127797009887605', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '__pregel_tasks', '4.127797009887605', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'messages', '4.468781064929687', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'branch:to:model_request', '4.468781064929687', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '__pregel_tasks', '4.468781064929687', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '__start__', '1.1376524900516263', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22664d46775655556f3852796d467a6a4449374e315252227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', 'messages', '2.250691742607897', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', 'branch:to:model_request', '2.250691742607897', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', 'messages', '3.186066808550351', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '__pregel_tasks', '3.186066808550351', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225a6d4f4d546d4a4775775f4c6e7478657a574969676d222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', '__start__', '1.355862663404112', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a2250383244696d62626c726f6e51626a617a6541634155227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', 'messages', '2.2193317264582504', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', 'branch:to:model_request', '2.2193317264582504', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', 'messages', '3.598924523805212', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 'messages', '4.964288325863567', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c335d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 'branch:to:model_request', '4.964288325863567', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '__pregel_tasks', '4.964288325863567', 'json', '\x5b5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '__start__', '1.3165394811645452', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22435f61687556506e6666555f724e734d6875714e7263227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 'messages', '2.9458986263671445', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 'branch:to:model_request', '2.9458986263671445', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 'messages', '3.02938721628456', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c325d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '__pregel_tasks', '3.02938721628456', 'json', '\x5b7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2275476d7930674f35414e47635f65484934746b784730222c22696e646578223a307d7d7d5d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '__start__', '1.4473783144647787', 'json', '\x7b226d65737361676573223a5b7b2224223a226d657373616765222c22646967657374223a22504c6457394353512d79526873342d5f2d3348477730227d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'messages', '2.1550223371826522', 'json', '\x7b2224223a226d65737361676573222c2272616e676573223a5b5b302c315d5d7d');
INSERT INTO deephost.checkpoint_blobs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'branch:to:model_request', '2.1550223371826522', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'Kldtzx4mOcFFVq9Y7SdSMm', '{"type":"human","id":"af379476-cb78-4880-82c9-cb26d2d04247","content":"[script 5]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'pMi-ijJDHJIEJmeuladuYQ', '{"type":"ai","id":"e5d61695-d74c-46e3-96da-22fd5181f1b5","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_b96ce54014ee","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"type":"tool_call","id":"call_98fce6181693","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"type":"tool_call","id":"call_aee1c08b295e","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 629);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'mraB1zKNv_lIRw48IgaEqM', '{"type":"tool","id":"9316c856-7558-49cc-9ced-176f72cbbcca","name":"write_todos","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_b96ce54014ee"}', 207);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'hvZ6oBFhoPXW2kWJeCWrNG', '{"type":"tool","id":"67e8f11c-db94-465a-8206-36f60a0fbb83","name":"write_file","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_98fce6181693","status":"success"}', 178);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'Fr8ONTQhZwf5yyH1r3kfd8', '{"type":"tool","id":"c2667149-0cce-4f42-9c0d-f4165c298b4e","name":"lookup","content":"lookup succeeded","tool_call_id":"call_aee1c08b295e","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'TQ31XykhFD7yXvwMdtjIYV', '{"type":"ai","id":"0b1bf5e9-845d-4d5b-ba0b-7e44946e0054","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_73b28f88d234","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'xIo_By53328MSMsevC6Duh', '{"type":"tool","id":"668486e6-a38d-4b38-8552-7fd959685844","name":"task","content":"It is in stock.","tool_call_id":"call_73b28f88d234"}', 136);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 'P3-vS525BUQ6dO8KXGjwR8', '{"type":"ai","id":"ac1f43e5-cbfe-4b54-9081-8de2b63bc01c","name":"model","content":"We have the lamp.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 265);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', '_P4cEpppSn76vGtRIvmul2', '{"type":"human","id":"4d8425bd-dca9-47c2-abe4-8b4acd827827","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', 121);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', 'XRQ_rQHMU1iWnqo-GwSQEB', '{"type":"ai","id":"54ea9552-2d46-44b9-ad17-d8e729fcb97b","name":"model","content":"You are welcome.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 264);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', 'Uv-yFm5pintA1iBemgb5Yo', '{"type":"human","id":"de398103-e9bb-4497-8faf-8257b1b9c412","content":"[script 8]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', 'le4SUXarcbUxJlrZ0-Ud9x', '{"type":"ai","id":"438bfaf5-f430-45ab-8877-1545e5c62897","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_5203d8470b0f","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 389);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'HVN-ds1Nac-pqs_TGzWf_Z', '{"type":"human","content":"[script 7]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'Ez6bLDlrruNg52L7gGO-gH', '{"type":"human","id":"e576105d-f7de-4f38-8fd9-2495709e794f","content":"[script 7]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'gyMBfFqNv-bxCrgD8lbX1F', '{"type":"ai","id":"f8385b75-7878-4ef0-84c7-99700b57fcff","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_f89fb999099e","name":"lookup","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'tmz-h5x3Hf1NdNe_nAgOXj', '{"type":"tool","id":"4f4002f9-b683-4b78-b2a3-1d3efa85557f","name":"lookup","content":"lookup succeeded","tool_call_id":"call_f89fb999099e","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'Ri1_1xd0YJI8T6xKuuBtxL', '{"type":"ai","id":"b0b03b0b-3c03-488f-b4e2-ce40a6e8bf51","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_7ff876c90184","name":"refund","args":{"item":"lamp"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', 'l7cwLIXD4QtCd_fLhWVgOq', '{"type":"human","id":"8c3dc81f-39a9-4688-9d7f-db7f4f27539a","content":"[script 9]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', 'Ksib3SbA_hdX8MAxP4Zyiv', '{"type":"ai","id":"807527e7-0dae-4fb8-bec8-4b85cc807154","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_30214f3fb09e","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 585);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'Ab6-YZuPEnbMJL36_Zt1EJ', '{"type":"human","content":"[script 1]"}', 39);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 'C_ahuVPnffU_rNsMhuqNrc', '{"type":"human","id":"f1b68227-8820-4c9a-8870-3e386984712d","content":"[script 10]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'Mg7gYNiV7PlOP4nAIWkVrp', '{"type":"human","id":"96988d1c-ac18-4987-82b6-86ce4b56f32a","content":"[script 1]"}', 83);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'V_Jwvop39BjqED37Q5NC6A', '{"type":"ai","id":"868fdd22-f78b-44c3-8033-0809f30f881c","name":"model","content":"Found.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'JvAsb-TBVRH-EDzQPdED6E', '{"type":"human","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 75);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '0JDMae_p0_cbYDS-ojxfMH', '{"type":"human","id":"5606e8a2-f5c2-432f-b84b-6fb887cc64a9","content":"[script 2]\n\nResult of task \"find\":\nFound."}', 119);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '8N348QUR4RVgMNkfQucaNi', '{"type":"ai","id":"00fd0e88-155d-482a-ac9a-2da883d021d4","name":"model","content":"Started.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 256);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'kYWJ1bIYndvHJOiihCHGrD', '{"type":"ai","id":"733b46d9-dc10-4f31-b50f-004082c596ea","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_d91e41e4a2ad","name":"lookup","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'Fo3Nrr2LTcq4goryeIXFyG', '{"type":"ai","id":"a8720792-c7df-491d-b421-6863f91048b4","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_00559f7f2bd2","name":"refund","args":{"item":"rug"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 353);
INSERT INTO deephost.checkpoint_messages VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 'uAvhaFy5q7K63fDPDI8abc', '{"type":"human","id":"cf2215c3-0c48-4891-949c-5c088fd4a301","content":"[script 12]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '0IwaweWUD6OPuWNxalY4Og', '{"type":"ai","id":"f55412bc-40e1-4c87-91ae-eb99f5dbdfb8","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_f51d52b68dcb","name":"pack","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 339);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'N0AmKA_ofpc5khReH48Cz6', '{"type":"ai","id":"9cd1cefe-2042-4037-973d-e0c06535a1cc","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_cb7f215a78da","name":"lookup","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'MFI6jXL6EjXiLoKlWpZYpv', '{"type":"tool","id":"053cf294-651f-42d1-b02c-718e993c22ed","name":"lookup","content":"lookup succeeded","tool_call_id":"call_cb7f215a78da","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'z2F53r2DeN286h8OfpBPVR', '{"type":"ai","id":"15db5bb6-ceb3-45ad-b56e-f39adab5684c","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_173aa990310e","name":"refund","args":{"item":"desk"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 354);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 'Tbe55HsnHANHxrlDBMrx5c', '{"type":"tool","id":"2caf2bff-1a10-43a2-8a53-3ef3b5abe99f","name":"start_async_task","content":"{\"task_id\":\"dc6bcd66-ee40-5afd-b459-39283c31e499\",\"status\":\"running\"}","tool_call_id":"call_4c3e9dde983d","status":"success","metadata":{"idempotent":true}}', 260);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'qmXaL7ze7S4THn3RrpzeBD', '{"type":"tool","id":"8fa306e1-3955-4191-8946-3ecf4a51b70d","name":"lookup","content":"lookup succeeded","tool_call_id":"call_d91e41e4a2ad","status":"success"}', 158);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', 'fMFwVUUo8RymFzjDI7N1RR', '{"type":"human","id":"c8b5f5ef-fcd9-4c49-b397-f8319d3ac3a3","content":"[script 11]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', 'ZmOMTmJGuw_LntxezWIigm', '{"type":"ai","id":"bcc5b8ea-bec2-4364-9c09-01beedf6808b","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_aacfc016ac10","name":"pick_day","args":{}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 343);
INSERT INTO deephost.checkpoint_messages VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', 'P82DimbblronQbjazeAcAU', '{"type":"human","id":"3a73e2fa-017f-4adf-8c26-173949c82a98","content":"[script 13]"}', 84);
INSERT INTO deephost.checkpoint_messages VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', 'oWS5G2S4A3eFQQAFiiMAiq', '{"type":"ai","id":"bc69560e-6c45-4d94-be70-cb98220884c9","name":"model","content":"Hello.","usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"stop"}}', 254);
INSERT INTO deephost.checkpoint_messages VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 'Bct4QuZ6j4oGVlJ3PXwsDA', '{"type":"tool","id":"81969eaa-d1db-4c53-b930-dc6c400d5893","name":"pack","content":"packed","tool_call_id":"call_f51d52b68dcb","status":"success"}', 146);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 'uGmy0gO5ANGc_eHI4tkxG0', '{"type":"ai","id":"530e5beb-2d8c-4b8d-91db-1662b90c69a4","name":"model","content":"","tool_calls":[{"type":"tool_call","id":"call_4c3e9dde983d","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}],"usage_metadata":{"input_tokens":100,"output_tokens":10,"total_tokens":110},"response_metadata":{"model_name":"openai_compatible:scripted","finish_reason":"tool_calls"}}', 403);
INSERT INTO deephost.checkpoint_messages VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 'PLdW9CSQ-yRhs4-_-3HGw0', '{"type":"human","id":"2e94514b-0833-406f-bc82-9f994f6aefe5","content":"[script 3]"}', 83);
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 0, 'Kldtzx4mOcFFVq9Y7SdSMm');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 1, 'pMi-ijJDHJIEJmeuladuYQ');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 2, 'mraB1zKNv_lIRw48IgaEqM');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 3, 'hvZ6oBFhoPXW2kWJeCWrNG');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 4, 'Fr8ONTQhZwf5yyH1r3kfd8');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 5, 'TQ31XykhFD7yXvwMdtjIYV');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 6, 'xIo_By53328MSMsevC6Duh');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', 7, 'P3-vS525BUQ6dO8KXGjwR8');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', 8, '_P4cEpppSn76vGtRIvmul2');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', 9, 'XRQ_rQHMU1iWnqo-GwSQEB');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', 0, 'Uv-yFm5pintA1iBemgb5Yo');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', 1, 'le4SUXarcbUxJlrZ0-Ud9x');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 0, 'Ez6bLDlrruNg52L7gGO-gH');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 1, 'gyMBfFqNv-bxCrgD8lbX1F');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 2, 'tmz-h5x3Hf1NdNe_nAgOXj');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 3, 'Ri1_1xd0YJI8T6xKuuBtxL');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', 0, 'l7cwLIXD4QtCd_fLhWVgOq');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', 1, 'Ksib3SbA_hdX8MAxP4Zyiv');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 0, 'Mg7gYNiV7PlOP4nAIWkVrp');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 1, 'V_Jwvop39BjqED37Q5NC6A');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 0, '0JDMae_p0_cbYDS-ojxfMH');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 1, 'N0AmKA_ofpc5khReH48Cz6');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 2, 'MFI6jXL6EjXiLoKlWpZYpv');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 3, 'z2F53r2DeN286h8OfpBPVR');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 0, 'C_ahuVPnffU_rNsMhuqNrc');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 1, 'uGmy0gO5ANGc_eHI4tkxG0');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 2, 'Tbe55HsnHANHxrlDBMrx5c');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', 3, '8N348QUR4RVgMNkfQucaNi');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 0, 'PLdW9CSQ-yRhs4-_-3HGw0');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 1, 'kYWJ1bIYndvHJOiihCHGrD');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 2, 'qmXaL7ze7S4THn3RrpzeBD');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', 3, 'Fo3Nrr2LTcq4goryeIXFyG');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', 0, 'fMFwVUUo8RymFzjDI7N1RR');
INSERT INTO deephost.checkpoint_positions VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', 1, 'ZmOMTmJGuw_LntxezWIigm');
INSERT INTO deephost.checkpoint_positions VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 0, 'uAvhaFy5q7K63fDPDI8abc');
INSERT INTO deephost.checkpoint_positions VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 1, '0IwaweWUD6OPuWNxalY4Og');
INSERT INTO deephost.checkpoint_positions VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', 0, 'P82DimbblronQbjazeAcAU');
INSERT INTO deephost.checkpoint_positions VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', 1, 'oWS5G2S4A3eFQQAFiiMAiq');
INSERT INTO deephost.checkpoint_positions VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', 2, 'Bct4QuZ6j4oGVlJ3PXwsDA');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', '1f2011a9-edfc-67f0-8006-2b78562779f3', '31862d16-624e-5130-87a2-09546766b207', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225f50346345707070536e37367647745249766d756c32227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', '1f2011a9-edfc-67f0-8006-2b78562779f3', '31862d16-624e-5130-87a2-09546766b207', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', '1f2011a9-ee03-6d20-8007-e915f3ad1f99', '5ee71f84-a761-5917-85f1-67edea8af42a', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225852515f7251484d553169576e716f2d477753514542227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '1f2011a9-ef5c-60f0-ffff-29b5f6b24f87', '0e5c2ebc-a848-55dd-9367-3eff2c606ab1', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2255762d79466d3570696e7441316942656d676235596f227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '1f2011a9-ef5c-60f0-ffff-29b5f6b24f87', '0e5c2ebc-a848-55dd-9367-3eff2c606ab1', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '1f2011a9-ef5e-6800-8000-0d18ebe25ab9', 'bbcb57ee-6a1b-5d1a-9e32-c4a4dd5a4a34', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226c65345355586172636255784a6c725a302d55643978227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '1f2011a9-ef5e-6800-8000-0d18ebe25ab9', 'bbcb57ee-6a1b-5d1a-9e32-c4a4dd5a4a34', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226c65345355586172636255784a6c725a302d55643978222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-efd8-6921-ffff-e61ffab0d215', '10f3d291-4c4e-5dfa-a8d2-799cf3256ccf', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22457a36624c446c7272754e6735324c3767474f2d6748227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-efd8-6921-ffff-e61ffab0d215', '10f3d291-4c4e-5dfa-a8d2-799cf3256ccf', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-efdf-6e50-8000-c2f12dcb309f', 'fd3cc224-bb56-51e9-9659-7ef0644c3d07', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2267794d426646714e762d627843726744386c62583146227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-efdf-6e50-8000-c2f12dcb309f', 'fd3cc224-bb56-51e9-9659-7ef0644c3d07', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2267794d426646714e762d627843726744386c62583146222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-f015-69b0-8001-d39a80908552', 'b77452d0-c47c-5dbe-9e99-e473446f8ff3', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22746d7a2d683578334866314e644e655f6e41674f586a227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-f015-69b0-8001-d39a80908552', 'b77452d0-c47c-5dbe-9e99-e473446f8ff3', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-f043-6fe0-8002-dfacff82cfed', '50c25414-0ee9-5ae5-a2f4-000c25204f55', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225269315f31786430594a49385436784b75754274784c227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-f043-6fe0-8002-dfacff82cfed', '50c25414-0ee9-5ae5-a2f4-000c25204f55', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225269315f31786430594a49385436784b75754274784c222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-f06f-6f00-8003-8efe0641a1e6', 'c931d25b-5878-5177-b9c0-06d5b8ab51f9', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a63393331643235622d353837382d353137372d623963302d303664356238616235316639222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '1f2011a9-efa0-66b0-8001-220fe1852e0b', 'fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a63393331643235622d353837382d353137372d623963302d303664356238616235316639222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f258-6380-8000-bcccb9941c2c', '3e1a5aab-6179-53bb-9bd7-892b67c80110', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224e30416d4b415f6f667063356b685265483438437a36227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f258-6380-8000-bcccb9941c2c', '3e1a5aab-6179-53bb-9bd7-892b67c80110', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224e30416d4b415f6f667063356b685265483438437a36222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f286-69b0-8001-b8aaceae789d', '3423953e-ac06-53dc-93da-3908c7c6429a', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224d4649366a584c36456a58694c6f4b6c57705a597076227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f286-69b0-8001-b8aaceae789d', '3423953e-ac06-53dc-93da-3908c7c6429a', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f2b0-61c0-8002-331450b43b3a', 'ca913d79-7a24-50cd-9c3b-828eda16245d', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a227a32463533723244654e32383668384f667042505652227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f2b0-61c0-8002-331450b43b3a', 'ca913d79-7a24-50cd-9c3b-828eda16245d', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a227a32463533723244654e32383668384f667042505652222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f2dc-60e0-8003-7b1a6dd533b8', '3188a30e-ef99-5295-99cf-9567e02c2a86', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a33313838613330652d656639392d353239352d393963662d393536376530326332613836222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '1f2011a9-f18d-6950-8001-ce914a6d764f', '8c33f582-5133-5be0-b3aa-373b287c3d29', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a33313838613330652d656639392d353239352d393963662d393536376530326332613836222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f3c6-66e0-8001-a7f5d20bb74e', 'dc6bcd66-ee40-5afd-b459-39283c31e499', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22546265353548736e48414e4878726c44424d72783563227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f3c6-66e0-8001-a7f5d20bb74e', 'dc6bcd66-ee40-5afd-b459-39283c31e499', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f4b0-6ce0-8001-8155e9141435', 'd4d5b76b-5350-51d7-bb03-db73d22e0de3', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22716d58614c377a6537533454486e335272707a654244227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f4b0-6ce0-8001-8155e9141435', 'd4d5b76b-5350-51d7-bb03-db73d22e0de3', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '1f2011a9-f587-6a60-ffff-b5693a58c2f3', '46b547dc-c01a-5d89-bea0-dab7b08cabe6', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22664d46775655556f3852796d467a6a4449374e315252227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '1f2011a9-f587-6a60-ffff-b5693a58c2f3', '46b547dc-c01a-5d89-bea0-dab7b08cabe6', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '1f2011a9-f58e-6f90-8000-b4f543b68ab6', 'd4a6b624-750f-5510-a535-9c58b791b130', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a225a6d4f4d546d4a4775775f4c6e7478657a574969676d227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '1f2011a9-f58e-6f90-8000-b4f543b68ab6', 'd4a6b624-750f-5510-a535-9c58b791b130', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a225a6d4f4d546d4a4775775f4c6e7478657a574969676d222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '1f2011a9-f5c2-63e0-8001-e704f3ef3abc', '5f7efc36-8dfb-512d-a7c8-d8d03be94a1c', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a35663765666333362d386466622d353132642d613763382d643864303362653934613163222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', '1f2011aa-0e64-6651-ffff-8671ec086753', '4278b1d7-0b25-57c5-96a8-6b3e888eb855', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2250383244696d62626c726f6e51626a617a6541634155227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', '1f2011aa-0e64-6651-ffff-8671ec086753', '4278b1d7-0b25-57c5-96a8-6b3e888eb855', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '1f2011a9-f14e-61b0-ffff-4cddf57acaa4', '1a13cec3-80ab-5035-bf3e-2051cd9fc2a9', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226c3763774c49584434517443645f664c685756674f71227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '1f2011a9-f14e-61b0-ffff-4cddf57acaa4', '1a13cec3-80ab-5035-bf3e-2051cd9fc2a9', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '1f2011a9-f152-6fd0-8000-230551c64272', 'e4f6014b-0500-5c08-8757-571419659823', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224b736962335362415f686458384d417850345a796976227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '1f2011a9-f152-6fd0-8000-230551c64272', 'e4f6014b-0500-5c08-8757-571419659823', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a224b736962335362415f686458384d417850345a796976222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', '1f2011a9-f1f6-6900-ffff-bfd7443a3935', '419deb59-7925-5ace-ae7f-65e56249c66b', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224d673767594e695637506c4f50346e4149576b567270227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', '1f2011a9-f1f6-6900-ffff-bfd7443a3935', '419deb59-7925-5ace-ae7f-65e56249c66b', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', '1f2011a9-f1fb-6720-8000-346b0d0a6d67', '719ec65c-c4b1-51af-88c2-df00d61978c7', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22565f4a77766f703339426a714544333751354e433641227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f255-6c70-ffff-f0a0e1a152d6', '4cd911f6-2646-5592-8b1e-86de39f95386', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22304a444d61655f70305f63625944532d6f6a78664d48227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f255-6c70-ffff-f0a0e1a152d6', '4cd911f6-2646-5592-8b1e-86de39f95386', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f3f4-6d10-8002-294b1b3a79c2', 'f9c4c04d-73f2-52da-94f6-2c518c358e14', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22384e333438515552345256674d4e6b66517563614e69227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f447-6d30-8000-691e1e737d7a', '56a62c1c-a500-5458-9b31-e68cbc724861', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226b59574a316249596e6476484a4f6969684348477244227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f447-6d30-8000-691e1e737d7a', '56a62c1c-a500-5458-9b31-e68cbc724861', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a226b59574a316249596e6476484a4f6969684348477244222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f4f2-6b90-8002-f5fb1087a04d', '0aeb8d2a-46b8-5888-ab97-85ff33b4cf3a', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22466f334e7272324c54637134676f7279654958467947227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f4f2-6b90-8002-f5fb1087a04d', '0aeb8d2a-46b8-5888-ab97-85ff33b4cf3a', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22466f334e7272324c54637134676f7279654958467947222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f539-6860-8003-a1770143c4ed', '6fe9e4ce-2ce4-552e-9105-c865638e8aa8', '~__pregel_push, 0000000000, 0000000000', -3, '__interrupt__', 'json', '\x5b7b226964223a2264656570686f73743a36666539653463652d326365342d353532652d393130352d633836353633386538616138222c2276616c7565223a6e756c6c7d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0df6-6881-ffff-eeaa3a17ab86', '2dddb77e-6e4a-5812-a4b1-ac153a9beccf', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22754176686146793571374b3633664450444938616263227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0df6-6881-ffff-eeaa3a17ab86', '2dddb77e-6e4a-5812-a4b1-ac153a9beccf', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0df8-6f90-8000-b101d562b770', 'c7fcf2a9-b722-55af-8dfc-29a3ccf474b8', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22304977617765575544364f5075574e78616c59344f67227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0df8-6f90-8000-b101d562b770', 'c7fcf2a9-b722-55af-8dfc-29a3ccf474b8', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a22304977617765575544364f5075574e78616c59344f67222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f390-6b80-ffff-02f65bab5d18', '0620c433-316d-52bf-9fcc-29d448b38988', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22435f61687556506e6666555f724e734d6875714e7263227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f390-6b80-ffff-02f65bab5d18', '0620c433-316d-52bf-9fcc-29d448b38988', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f393-6290-8000-32b107b075c2', '38e0a79a-e814-52eb-8b4e-ce8e8420c673', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a2275476d7930674f35414e47635f65484934746b784730227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f393-6290-8000-32b107b075c2', '38e0a79a-e814-52eb-8b4e-ce8e8420c673', '~__pregel_pull, model_request', 1, '__pregel_tasks', 'json', '\x7b226e6f6465223a22746f6f6c73222c2261726773223a7b226c675f746f6f6c5f63616c6c223a7b2224223a22746f6f6c5f63616c6c222c22646967657374223a2275476d7930674f35414e47635f65484934746b784730222c22696e646578223a307d7d7d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f442-6f11-ffff-78b99695ed65', '7ce3ed8c-e2ac-5554-938e-fc9d56b90c5a', '~__pregel_pull, __start__', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a22504c6457394353512d79526873342d5f2d3348477730227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f442-6f11-ffff-78b99695ed65', '7ce3ed8c-e2ac-5554-938e-fc9d56b90c5a', '~__pregel_pull, __start__', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoint_writes VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', '1f2011aa-0e66-6d60-8000-51f25e0ad3d7', '7b0c17d4-6d99-55d3-a926-a6cbddda80c0', '~__pregel_pull, model_request', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a226f57533547325334413365465151414669694d416971227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0e16-6450-8001-3c6c15acc0d2', '0707b790-a5e5-55f1-9530-9592fba1a604', '~__pregel_push, 0000000000, 0000000000', 0, 'messages', 'json', '\x5b7b2224223a226d657373616765222c22646967657374223a224263743451755a366a346f47566c4a33505877734441227d5d');
INSERT INTO deephost.checkpoint_writes VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0e16-6450-8001-3c6c15acc0d2', '0707b790-a5e5-55f1-9530-9592fba1a604', '~__pregel_push, 0000000000, 0000000000', 1, 'branch:to:model_request', 'json', '\x6e756c6c');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', '1f2011a9-e9fd-68c0-ffff-8cbb6ab5aa1e', NULL, '{"v": 4, "id": "1f2011a9-e9fd-68c0-ffff-8cbb6ab5aa1e", "ts": "2026-12-26T10:53:44.397Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.0249599156479279}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', '1f2011a9-ea15-6f60-8000-c1ef6e9f6a97', '1f2011a9-e9fd-68c0-ffff-8cbb6ab5aa1e', '{"v": 4, "id": "1f2011a9-ea15-6f60-8000-c1ef6e9f6a97", "ts": "2026-12-26T10:53:44.406Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.0249599156479279}}, "channel_versions": {"messages": 2.626136678050333, "__start__": 2.626136678050333, "branch:to:model_request": 2.626136678050333}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', '1f2011a9-ed12-61f0-8005-a7fd98e6db2a', '1f2011a9-ecd2-6a50-8004-f68b88a0cc2a', '{"v": 4, "id": "1f2011a9-ed12-61f0-8005-a7fd98e6db2a", "ts": "2026-12-26T10:53:44.719Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.0249599156479279}, "model_request": {"branch:to:model_request": 6.303177701294951}}, "channel_versions": {"todos": 4.905708359516197, "messages": 7.15263552478531, "__start__": 2.626136678050333, "__pregel_tasks": 6.303177701294951, "branch:to:model_request": 7.15263552478531}}', '{"step": 5, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', '1f2011a9-edfc-67f0-8006-2b78562779f3', '1f2011a9-ed12-61f0-8005-a7fd98e6db2a', '{"v": 4, "id": "1f2011a9-edfc-67f0-8006-2b78562779f3", "ts": "2026-12-26T10:53:44.816Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.0249599156479279}, "model_request": {"branch:to:model_request": 6.303177701294951}}, "channel_versions": {"todos": 4.905708359516197, "messages": 7.15263552478531, "__start__": 8.77173878140643, "__pregel_tasks": 6.303177701294951, "branch:to:model_request": 7.15263552478531}}', '{"step": 6, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', '1f2011a9-ee03-6d20-8007-e915f3ad1f99', '1f2011a9-edfc-67f0-8006-2b78562779f3', '{"v": 4, "id": "1f2011a9-ee03-6d20-8007-e915f3ad1f99", "ts": "2026-12-26T10:53:44.819Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.77173878140643}, "model_request": {"branch:to:model_request": 6.303177701294951}}, "channel_versions": {"todos": 4.905708359516197, "messages": 9.2668511452277, "__start__": 9.2668511452277, "__pregel_tasks": 6.303177701294951, "branch:to:model_request": 9.2668511452277}}', '{"step": 7, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '', '1f2011a9-ee82-6c60-8008-446d06924995', '1f2011a9-ee03-6d20-8007-e915f3ad1f99', '{"v": 4, "id": "1f2011a9-ee82-6c60-8008-446d06924995", "ts": "2026-12-26T10:53:44.870Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 8.77173878140643}, "model_request": {"branch:to:model_request": 9.2668511452277}}, "channel_versions": {"todos": 4.905708359516197, "messages": 10.268828730082795, "__start__": 9.2668511452277, "__pregel_tasks": 6.303177701294951, "branch:to:model_request": 10.268828730082795}}', '{"step": 8, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '1f2011a9-ef5c-60f0-ffff-29b5f6b24f87', NULL, '{"v": 4, "id": "1f2011a9-ef5c-60f0-ffff-29b5f6b24f87", "ts": "2026-12-26T10:53:44.959Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.7887211257163886}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '1f2011a9-ef5e-6800-8000-0d18ebe25ab9', '1f2011a9-ef5c-60f0-ffff-29b5f6b24f87', '{"v": 4, "id": "1f2011a9-ef5e-6800-8000-0d18ebe25ab9", "ts": "2026-12-26T10:53:44.960Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.7887211257163886}}, "channel_versions": {"messages": 2.1893835949074596, "__start__": 2.1893835949074596, "branch:to:model_request": 2.1893835949074596}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '', '1f2011a9-efa0-66b0-8001-220fe1852e0b', '1f2011a9-ef5e-6800-8000-0d18ebe25ab9', '{"v": 4, "id": "1f2011a9-efa0-66b0-8001-220fe1852e0b", "ts": "2026-12-26T10:53:44.987Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.7887211257163886}, "model_request": {"branch:to:model_request": 2.1893835949074596}}, "channel_versions": {"messages": 3.456745993768806, "__start__": 2.1893835949074596, "__pregel_tasks": 3.456745993768806, "branch:to:model_request": 3.456745993768806}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '1f2011a9-f14e-61b0-ffff-4cddf57acaa4', NULL, '{"v": 4, "id": "1f2011a9-f14e-61b0-ffff-4cddf57acaa4", "ts": "2026-12-26T10:53:45.163Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.7333992570468608}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '1f2011a9-f152-6fd0-8000-230551c64272', '1f2011a9-f14e-61b0-ffff-4cddf57acaa4', '{"v": 4, "id": "1f2011a9-f152-6fd0-8000-230551c64272", "ts": "2026-12-26T10:53:45.165Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.7333992570468608}}, "channel_versions": {"messages": 2.662634589860471, "__start__": 2.662634589860471, "branch:to:model_request": 2.662634589860471}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '', '1f2011a9-f18d-6950-8001-ce914a6d764f', '1f2011a9-f152-6fd0-8000-230551c64272', '{"v": 4, "id": "1f2011a9-f18d-6950-8001-ce914a6d764f", "ts": "2026-12-26T10:53:45.189Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.7333992570468608}, "model_request": {"branch:to:model_request": 2.662634589860471}}, "channel_versions": {"messages": 3.3429854489350546, "__start__": 2.662634589860471, "__pregel_tasks": 3.3429854489350546, "branch:to:model_request": 3.3429854489350546}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', '1f2011a9-f1f6-6900-ffff-bfd7443a3935', NULL, '{"v": 4, "id": "1f2011a9-f1f6-6900-ffff-bfd7443a3935", "ts": "2026-12-26T10:53:45.232Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.2105324153388846}}', '{"step": -1, "source": "input", "parents": {"": "1f2011a9-f18d-6950-8001-ce914a6d764f"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', '1f2011a9-f1fb-6720-8000-346b0d0a6d67', '1f2011a9-f1f6-6900-ffff-bfd7443a3935', '{"v": 4, "id": "1f2011a9-f1fb-6720-8000-346b0d0a6d67", "ts": "2026-12-26T10:53:45.234Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2105324153388846}}, "channel_versions": {"messages": 2.805319270122265, "__start__": 2.805319270122265, "branch:to:model_request": 2.805319270122265}}', '{"step": 0, "source": "loop", "parents": {"": "1f2011a9-f18d-6950-8001-ce914a6d764f"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', '1f2011a9-f22c-6460-8001-5f6a506543c0', '1f2011a9-f1fb-6720-8000-346b0d0a6d67', '{"v": 4, "id": "1f2011a9-f22c-6460-8001-5f6a506543c0", "ts": "2026-12-26T10:53:45.254Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.2105324153388846}, "model_request": {"branch:to:model_request": 2.805319270122265}}, "channel_versions": {"messages": 3.9923952130521476, "__start__": 2.805319270122265, "branch:to:model_request": 3.9923952130521476}}', '{"step": 1, "source": "loop", "parents": {"": "1f2011a9-f18d-6950-8001-ce914a6d764f"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f255-6c70-ffff-f0a0e1a152d6', NULL, '{"v": 4, "id": "1f2011a9-f255-6c70-ffff-f0a0e1a152d6", "ts": "2026-12-26T10:53:45.271Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.3965109324977547}}', '{"step": -1, "source": "input", "parents": {"": "1f2011a9-f18d-6950-8001-ce914a6d764f"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f258-6380-8000-bcccb9941c2c', '1f2011a9-f255-6c70-ffff-f0a0e1a152d6', '{"v": 4, "id": "1f2011a9-f258-6380-8000-bcccb9941c2c", "ts": "2026-12-26T10:53:45.272Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3965109324977547}}, "channel_versions": {"messages": 2.4422871967359994, "__start__": 2.4422871967359994, "branch:to:model_request": 2.4422871967359994}}', '{"step": 0, "source": "loop", "parents": {"": "1f2011a9-f18d-6950-8001-ce914a6d764f"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f390-6b80-ffff-02f65bab5d18', NULL, '{"v": 4, "id": "1f2011a9-f390-6b80-ffff-02f65bab5d18", "ts": "2026-12-26T10:53:45.400Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.3165394811645452}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-efd8-6921-ffff-e61ffab0d215', NULL, '{"v": 4, "id": "1f2011a9-efd8-6921-ffff-e61ffab0d215", "ts": "2026-12-26T10:53:45.010Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.6256809871402298}}', '{"step": -1, "source": "input", "parents": {"": "1f2011a9-efa0-66b0-8001-220fe1852e0b"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-efdf-6e50-8000-c2f12dcb309f', '1f2011a9-efd8-6921-ffff-e61ffab0d215', '{"v": 4, "id": "1f2011a9-efdf-6e50-8000-c2f12dcb309f", "ts": "2026-12-26T10:53:45.013Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6256809871402298}}, "channel_versions": {"messages": 2.4072833939030436, "__start__": 2.4072833939030436, "branch:to:model_request": 2.4072833939030436}}', '{"step": 0, "source": "loop", "parents": {"": "1f2011a9-efa0-66b0-8001-220fe1852e0b"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-f015-69b0-8001-d39a80908552', '1f2011a9-efdf-6e50-8000-c2f12dcb309f', '{"v": 4, "id": "1f2011a9-f015-69b0-8001-d39a80908552", "ts": "2026-12-26T10:53:45.035Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.6256809871402298}, "model_request": {"branch:to:model_request": 2.4072833939030436}}, "channel_versions": {"messages": 3.435382466665917, "__start__": 2.4072833939030436, "__pregel_tasks": 3.435382466665917, "branch:to:model_request": 3.435382466665917}}', '{"step": 1, "source": "loop", "parents": {"": "1f2011a9-efa0-66b0-8001-220fe1852e0b"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-f043-6fe0-8002-dfacff82cfed', '1f2011a9-f015-69b0-8001-d39a80908552', '{"v": 4, "id": "1f2011a9-f043-6fe0-8002-dfacff82cfed", "ts": "2026-12-26T10:53:45.054Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.6256809871402298}, "model_request": {"branch:to:model_request": 2.4072833939030436}}, "channel_versions": {"messages": 4.283196564746217, "__start__": 2.4072833939030436, "__pregel_tasks": 4.283196564746217, "branch:to:model_request": 4.283196564746217}}', '{"step": 2, "source": "loop", "parents": {"": "1f2011a9-efa0-66b0-8001-220fe1852e0b"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '1f2011a9-f06f-6f00-8003-8efe0641a1e6', '1f2011a9-f043-6fe0-8002-dfacff82cfed', '{"v": 4, "id": "1f2011a9-f06f-6f00-8003-8efe0641a1e6", "ts": "2026-12-26T10:53:45.072Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.6256809871402298}, "model_request": {"branch:to:model_request": 4.283196564746217}}, "channel_versions": {"messages": 5.750752350449138, "__start__": 2.4072833939030436, "__pregel_tasks": 5.750752350449138, "branch:to:model_request": 5.750752350449138}}', '{"step": 3, "source": "loop", "parents": {"": "1f2011a9-efa0-66b0-8001-220fe1852e0b"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f286-69b0-8001-b8aaceae789d', '1f2011a9-f258-6380-8000-bcccb9941c2c', '{"v": 4, "id": "1f2011a9-f286-69b0-8001-b8aaceae789d", "ts": "2026-12-26T10:53:45.291Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3965109324977547}, "model_request": {"branch:to:model_request": 2.4422871967359994}}, "channel_versions": {"messages": 3.208910894442192, "__start__": 2.4422871967359994, "__pregel_tasks": 3.208910894442192, "branch:to:model_request": 3.208910894442192}}', '{"step": 1, "source": "loop", "parents": {"": "1f2011a9-f18d-6950-8001-ce914a6d764f"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f2b0-61c0-8002-331450b43b3a', '1f2011a9-f286-69b0-8001-b8aaceae789d', '{"v": 4, "id": "1f2011a9-f2b0-61c0-8002-331450b43b3a", "ts": "2026-12-26T10:53:45.308Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3965109324977547}, "model_request": {"branch:to:model_request": 2.4422871967359994}}, "channel_versions": {"messages": 4.462454512218427, "__start__": 2.4422871967359994, "__pregel_tasks": 4.462454512218427, "branch:to:model_request": 4.462454512218427}}', '{"step": 2, "source": "loop", "parents": {"": "1f2011a9-f18d-6950-8001-ce914a6d764f"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '1f2011a9-f2dc-60e0-8003-7b1a6dd533b8', '1f2011a9-f2b0-61c0-8002-331450b43b3a', '{"v": 4, "id": "1f2011a9-f2dc-60e0-8003-7b1a6dd533b8", "ts": "2026-12-26T10:53:45.326Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3965109324977547}, "model_request": {"branch:to:model_request": 4.462454512218427}}, "channel_versions": {"messages": 5.421459999322126, "__start__": 2.4422871967359994, "__pregel_tasks": 5.421459999322126, "branch:to:model_request": 5.421459999322126}}', '{"step": 3, "source": "loop", "parents": {"": "1f2011a9-f18d-6950-8001-ce914a6d764f"}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f3f4-6d10-8002-294b1b3a79c2', '1f2011a9-f3c6-66e0-8001-a7f5d20bb74e', '{"v": 4, "id": "1f2011a9-f3f4-6d10-8002-294b1b3a79c2", "ts": "2026-12-26T10:53:45.441Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3165394811645452}, "model_request": {"branch:to:model_request": 2.9458986263671445}}, "channel_versions": {"messages": 4.127797009887605, "__start__": 2.9458986263671445, "__pregel_tasks": 4.127797009887605, "branch:to:model_request": 4.127797009887605}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f4f2-6b90-8002-f5fb1087a04d', '1f2011a9-f4b0-6ce0-8001-8155e9141435', '{"v": 4, "id": "1f2011a9-f4f2-6b90-8002-f5fb1087a04d", "ts": "2026-12-26T10:53:45.545Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.4473783144647787}, "model_request": {"branch:to:model_request": 2.1550223371826522}}, "channel_versions": {"messages": 4.468781064929687, "__start__": 2.1550223371826522, "__pregel_tasks": 4.468781064929687, "branch:to:model_request": 4.468781064929687}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '1f2011a9-f587-6a60-ffff-b5693a58c2f3', NULL, '{"v": 4, "id": "1f2011a9-f587-6a60-ffff-b5693a58c2f3", "ts": "2026-12-26T10:53:45.606Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.1376524900516263}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f393-6290-8000-32b107b075c2', '1f2011a9-f390-6b80-ffff-02f65bab5d18', '{"v": 4, "id": "1f2011a9-f393-6290-8000-32b107b075c2", "ts": "2026-12-26T10:53:45.402Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3165394811645452}}, "channel_versions": {"messages": 2.9458986263671445, "__start__": 2.9458986263671445, "branch:to:model_request": 2.9458986263671445}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f3c6-66e0-8001-a7f5d20bb74e', '1f2011a9-f393-6290-8000-32b107b075c2', '{"v": 4, "id": "1f2011a9-f3c6-66e0-8001-a7f5d20bb74e", "ts": "2026-12-26T10:53:45.423Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.3165394811645452}, "model_request": {"branch:to:model_request": 2.9458986263671445}}, "channel_versions": {"messages": 3.02938721628456, "__start__": 2.9458986263671445, "__pregel_tasks": 3.02938721628456, "branch:to:model_request": 3.02938721628456}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', '', '1f2011a9-f41e-6520-8003-4713acd465a6', '1f2011a9-f3f4-6d10-8002-294b1b3a79c2', '{"v": 4, "id": "1f2011a9-f41e-6520-8003-4713acd465a6", "ts": "2026-12-26T10:53:45.458Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.3165394811645452}, "model_request": {"branch:to:model_request": 4.127797009887605}}, "channel_versions": {"messages": 5.79303158678559, "__start__": 2.9458986263671445, "__pregel_tasks": 4.127797009887605, "branch:to:model_request": 5.79303158678559}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f442-6f11-ffff-78b99695ed65', NULL, '{"v": 4, "id": "1f2011a9-f442-6f11-ffff-78b99695ed65", "ts": "2026-12-26T10:53:45.473Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.4473783144647787}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f447-6d30-8000-691e1e737d7a', '1f2011a9-f442-6f11-ffff-78b99695ed65', '{"v": 4, "id": "1f2011a9-f447-6d30-8000-691e1e737d7a", "ts": "2026-12-26T10:53:45.475Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.4473783144647787}}, "channel_versions": {"messages": 2.1550223371826522, "__start__": 2.1550223371826522, "branch:to:model_request": 2.1550223371826522}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f4b0-6ce0-8001-8155e9141435', '1f2011a9-f447-6d30-8000-691e1e737d7a', '{"v": 4, "id": "1f2011a9-f4b0-6ce0-8001-8155e9141435", "ts": "2026-12-26T10:53:45.518Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.4473783144647787}, "model_request": {"branch:to:model_request": 2.1550223371826522}}, "channel_versions": {"messages": 3.2097769718388864, "__start__": 2.1550223371826522, "__pregel_tasks": 3.2097769718388864, "branch:to:model_request": 3.2097769718388864}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '', '1f2011a9-f539-6860-8003-a1770143c4ed', '1f2011a9-f4f2-6b90-8002-f5fb1087a04d', '{"v": 4, "id": "1f2011a9-f539-6860-8003-a1770143c4ed", "ts": "2026-12-26T10:53:45.574Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.4473783144647787}, "model_request": {"branch:to:model_request": 4.468781064929687}}, "channel_versions": {"messages": 5.636234475418627, "__start__": 2.1550223371826522, "__pregel_tasks": 5.636234475418627, "branch:to:model_request": 5.636234475418627}}', '{"step": 3, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0df6-6881-ffff-eeaa3a17ab86', NULL, '{"v": 4, "id": "1f2011aa-0df6-6881-ffff-eeaa3a17ab86", "ts": "2026-12-26T10:53:48.168Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.5516350362971818}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0df8-6f90-8000-b101d562b770', '1f2011aa-0df6-6881-ffff-eeaa3a17ab86', '{"v": 4, "id": "1f2011aa-0df8-6f90-8000-b101d562b770", "ts": "2026-12-26T10:53:48.169Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.5516350362971818}}, "channel_versions": {"messages": 2.2685855386576623, "__start__": 2.2685855386576623, "branch:to:model_request": 2.2685855386576623}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0e16-6450-8001-3c6c15acc0d2', '1f2011aa-0df8-6f90-8000-b101d562b770', '{"v": 4, "id": "1f2011aa-0e16-6450-8001-3c6c15acc0d2", "ts": "2026-12-26T10:53:48.181Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.5516350362971818}, "model_request": {"branch:to:model_request": 2.2685855386576623}}, "channel_versions": {"messages": 3.5124683963433836, "__start__": 2.2685855386576623, "__pregel_tasks": 3.5124683963433836, "branch:to:model_request": 3.5124683963433836}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '1f2011a9-f58e-6f90-8000-b4f543b68ab6', '1f2011a9-f587-6a60-ffff-b5693a58c2f3', '{"v": 4, "id": "1f2011a9-f58e-6f90-8000-b4f543b68ab6", "ts": "2026-12-26T10:53:45.609Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1376524900516263}}, "channel_versions": {"messages": 2.250691742607897, "__start__": 2.250691742607897, "branch:to:model_request": 2.250691742607897}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '', '1f2011a9-f5c2-63e0-8001-e704f3ef3abc', '1f2011a9-f58e-6f90-8000-b4f543b68ab6', '{"v": 4, "id": "1f2011a9-f5c2-63e0-8001-e704f3ef3abc", "ts": "2026-12-26T10:53:45.630Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.1376524900516263}, "model_request": {"branch:to:model_request": 2.250691742607897}}, "channel_versions": {"messages": 3.186066808550351, "__start__": 2.250691742607897, "__pregel_tasks": 3.186066808550351, "branch:to:model_request": 3.186066808550351}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', '', '1f2011a9-ecd2-6a50-8004-f68b88a0cc2a', '1f2011a9-ea15-6f60-8000-c1ef6e9f6a97', '{"v": 4, "id": "1f2011a9-ecd2-6a50-8004-f68b88a0cc2a", "ts": "2026-12-26T10:53:44.693Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.0249599156479279}, "model_request": {"branch:to:model_request": 4.905708359516197}}, "channel_versions": {"todos": 4.905708359516197, "messages": 6.303177701294951, "__start__": 2.626136678050333, "__pregel_tasks": 6.303177701294951, "branch:to:model_request": 6.303177701294951}}', '{"step": 4, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', '1f2011aa-0e64-6651-ffff-8671ec086753', NULL, '{"v": 4, "id": "1f2011aa-0e64-6651-ffff-8671ec086753", "ts": "2026-12-26T10:53:48.213Z", "versions_seen": {"__input__": {}}, "channel_versions": {"__start__": 1.355862663404112}}', '{"step": -1, "source": "input", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', '1f2011aa-0e66-6d60-8000-51f25e0ad3d7', '1f2011aa-0e64-6651-ffff-8671ec086753', '{"v": 4, "id": "1f2011aa-0e66-6d60-8000-51f25e0ad3d7", "ts": "2026-12-26T10:53:48.214Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.355862663404112}}, "channel_versions": {"messages": 2.2193317264582504, "__start__": 2.2193317264582504, "branch:to:model_request": 2.2193317264582504}}', '{"step": 0, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '', '1f2011aa-0e7c-6cf0-8001-4c3ca3f969cb', '1f2011aa-0e66-6d60-8000-51f25e0ad3d7', '{"v": 4, "id": "1f2011aa-0e7c-6cf0-8001-4c3ca3f969cb", "ts": "2026-12-26T10:53:48.223Z", "versions_seen": {"__input__": {}, "__start__": {"__start__": 1.355862663404112}, "model_request": {"branch:to:model_request": 2.2193317264582504}}, "channel_versions": {"messages": 3.598924523805212, "__start__": 2.2193317264582504, "branch:to:model_request": 3.598924523805212}}', '{"step": 1, "source": "loop", "parents": {}}');
INSERT INTO deephost.checkpoints VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', '', '1f2011aa-0ec1-62b0-8002-fc38ab38c2a4', '1f2011aa-0e16-6450-8001-3c6c15acc0d2', '{"v": 4, "id": "1f2011aa-0ec1-62b0-8002-fc38ab38c2a4", "ts": "2026-12-26T10:53:48.251Z", "versions_seen": {"tools": {}, "__input__": {}, "__start__": {"__start__": 1.5516350362971818}, "model_request": {"branch:to:model_request": 2.2685855386576623}}, "channel_versions": {"messages": 4.964288325863567, "__start__": 2.2685855386576623, "__pregel_tasks": 4.964288325863567, "branch:to:model_request": 4.964288325863567}}', '{"step": 2, "source": "loop", "parents": {}}');
INSERT INTO deephost.crons VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '2e39aa32-168e-4c2e-a9fb-cbee8d899a92', 'f17d53b7-81bf-4cc4-9867-90aa6bef127f', NULL, '0 9 * * 1', NULL, NULL, false, 'delete', '{}', '{"input":{"messages":["Report."]}}', '37c34a55.Kic2FXFa8gu3mJ6bL0u25Uf-bxejPrYbdQqcqWdH', NULL, '2026-12-26 10:53:47.724+00', '2026-12-26 10:53:47.724+00');
INSERT INTO deephost.crons VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '3d167211-22db-4f26-a3ac-41e1f26d8f5f', '2c1a80c0-83eb-5d55-a1e6-2a1a32096c77', '5d5a44db-97e9-4f97-b311-da15f339524e', '0 0 29 2 *', NULL, NULL, true, 'keep', '{}', '{"input":{"messages":["It is time."]}}', '37c34a55.70UecOn0hyxVFz_nIidUBa0LiTPYYC5SxuM9ypzr', '2026-12-26 10:53:48.339+00', '2026-12-26 10:53:48.337+00', '2026-12-26 10:53:48.337+00');
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 1, '2026-12-26 10:53:43.932+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'run', '', 'main', '{"event":"queued","message":{"id":"af379476-cb78-4880-82c9-cb26d2d04247","type":"human","content":"[script 5]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 2, '2026-12-26 10:53:43.966+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 3, '2026-12-26 10:53:44.505+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'messages', '', 'main', '{"id":"e5d61695-d74c-46e3-96da-22fd5181f1b5","tool_call_chunks":[{"index":0,"id":"call_b96ce54014ee","name":"write_todos","args":"{\"todos\":[{\"content\":\"Find the lamp\",\"status\":\"completed\"}]}"},{"index":1,"id":"call_98fce6181693","name":"write_file","args":"{\"file_path\":\"/notes/lamp.md\",\"content\":\"The lamp is in stock.\\n\"}"},{"index":2,"id":"call_aee1c08b295e","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', 'e5d61695-d74c-46e3-96da-22fd5181f1b5', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 4, '2026-12-26 10:53:44.505+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"e5d61695-d74c-46e3-96da-22fd5181f1b5","type":"ai","content":"","tool_calls":[{"id":"call_b96ce54014ee","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}},{"id":"call_98fce6181693","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}},{"id":"call_aee1c08b295e","name":"lookup","args":{"item":"lamp"}}]}]}}', 'e5d61695-d74c-46e3-96da-22fd5181f1b5', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 5, '2026-12-26 10:53:44.531+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_b96ce54014ee","name":"write_todos","args":{"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 6, '2026-12-26 10:53:44.531+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_98fce6181693","name":"write_file","args":{"file_path":"/notes/lamp.md","content":"The lamp is in stock.\n"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 7, '2026-12-26 10:53:44.531+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_aee1c08b295e","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 8, '2026-12-26 10:53:44.58+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_b96ce54014ee","name":"write_todos","result":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 9, '2026-12-26 10:53:44.58+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'updates', '', 'main', '{"tools":{"messages":[{"id":"9316c856-7558-49cc-9ced-176f72cbbcca","type":"tool","content":"Updated todo list to [{\"content\":\"Find the lamp\",\"status\":\"completed\"}]","tool_call_id":"call_b96ce54014ee","name":"write_todos","status":"success"}],"todos":[{"content":"Find the lamp","status":"completed"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 10, '2026-12-26 10:53:44.6+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_98fce6181693","name":"write_file","result":"Wrote 22 bytes to /notes/lamp.md"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 11, '2026-12-26 10:53:44.6+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'updates', '', 'main', '{"tools":{"messages":[{"id":"67e8f11c-db94-465a-8206-36f60a0fbb83","type":"tool","content":"Wrote 22 bytes to /notes/lamp.md","tool_call_id":"call_98fce6181693","name":"write_file","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 12, '2026-12-26 10:53:44.6+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_aee1c08b295e","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 13, '2026-12-26 10:53:44.6+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'updates', '', 'main', '{"tools":{"messages":[{"id":"c2667149-0cce-4f42-9c0d-f4165c298b4e","type":"tool","content":"lookup succeeded","tool_call_id":"call_aee1c08b295e","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 14, '2026-12-26 10:53:44.631+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'messages', '', 'main', '{"id":"0b1bf5e9-845d-4d5b-ba0b-7e44946e0054","tool_call_chunks":[{"index":0,"id":"call_73b28f88d234","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 4]\"}"}]}', '0b1bf5e9-845d-4d5b-ba0b-7e44946e0054', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 15, '2026-12-26 10:53:44.631+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"0b1bf5e9-845d-4d5b-ba0b-7e44946e0054","type":"ai","content":"","tool_calls":[{"id":"call_73b28f88d234","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}]}]}}', '0b1bf5e9-845d-4d5b-ba0b-7e44946e0054', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 16, '2026-12-26 10:53:44.64+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_73b28f88d234","name":"task","args":{"subagent_type":"clerk","description":"[script 4]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 17, '2026-12-26 10:53:44.64+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'subagent', 'tools:132398cc-c785-59a6-a638-399636b660a8', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_73b28f88d234"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 18, '2026-12-26 10:53:44.687+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'messages', 'tools:132398cc-c785-59a6-a638-399636b660a8', 'clerk', '{"id":"570a2137-4c04-4735-9cbd-331c8296e811","text":"It is in stock."}', '570a2137-4c04-4735-9cbd-331c8296e811', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 19, '2026-12-26 10:53:44.687+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'updates', 'tools:132398cc-c785-59a6-a638-399636b660a8', 'clerk', '{"model_request":{"messages":[{"id":"570a2137-4c04-4735-9cbd-331c8296e811","type":"ai","content":"It is in stock."}]}}', '570a2137-4c04-4735-9cbd-331c8296e811', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 20, '2026-12-26 10:53:44.695+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'subagent', 'tools:132398cc-c785-59a6-a638-399636b660a8', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_73b28f88d234"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 21, '2026-12-26 10:53:44.695+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_73b28f88d234","name":"task","result":"It is in stock."}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 22, '2026-12-26 10:53:44.695+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'updates', '', 'main', '{"tools":{"messages":[{"id":"668486e6-a38d-4b38-8552-7fd959685844","type":"tool","content":"It is in stock.","tool_call_id":"call_73b28f88d234","name":"task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 23, '2026-12-26 10:53:44.721+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'messages', '', 'main', '{"id":"ac1f43e5-cbfe-4b54-9081-8de2b63bc01c","text":"We have the lamp."}', 'ac1f43e5-cbfe-4b54-9081-8de2b63bc01c', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 24, '2026-12-26 10:53:44.721+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"ac1f43e5-cbfe-4b54-9081-8de2b63bc01c","type":"ai","content":"We have the lamp."}]}}', 'ac1f43e5-cbfe-4b54-9081-8de2b63bc01c', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 25, '2026-12-26 10:53:44.734+00', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"We have the lamp.","structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 26, '2026-12-26 10:53:44.763+00', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '1e148dbe-0a1f-4a44-a13b-888904e7964a', 'run', '', 'main', '{"event":"queued","message":{"id":"4d8425bd-dca9-47c2-abe4-8b4acd827827","type":"human","content":"[script 6] naïve 🛋 ''quoted'' \\ \u0000 \ud800"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 27, '2026-12-26 10:53:44.788+00', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '1e148dbe-0a1f-4a44-a13b-888904e7964a', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 28, '2026-12-26 10:53:44.873+00', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '1e148dbe-0a1f-4a44-a13b-888904e7964a', 'messages', '', 'main', '{"id":"54ea9552-2d46-44b9-ad17-d8e729fcb97b","text":"You are welcome."}', '54ea9552-2d46-44b9-ad17-d8e729fcb97b', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 29, '2026-12-26 10:53:44.873+00', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '1e148dbe-0a1f-4a44-a13b-888904e7964a', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"54ea9552-2d46-44b9-ad17-d8e729fcb97b","type":"ai","content":"You are welcome."}]}}', '54ea9552-2d46-44b9-ad17-d8e729fcb97b', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 1, '2026-12-26 10:53:44.922+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'run', '', 'main', '{"event":"queued","message":{"id":"de398103-e9bb-4497-8faf-8257b1b9c412","type":"human","content":"[script 8]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 3, '2026-12-26 10:53:44.991+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'messages', '', 'main', '{"id":"438bfaf5-f430-45ab-8877-1545e5c62897","tool_call_chunks":[{"index":0,"id":"call_5203d8470b0f","name":"task","args":"{\"subagent_type\":\"clerk\",\"description\":\"[script 7]\"}"}]}', '438bfaf5-f430-45ab-8877-1545e5c62897', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 4, '2026-12-26 10:53:44.991+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"438bfaf5-f430-45ab-8877-1545e5c62897","type":"ai","content":"","tool_calls":[{"id":"call_5203d8470b0f","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}]}]}}', '438bfaf5-f430-45ab-8877-1545e5c62897', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 1, '2026-12-26 10:53:45.128+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'run', '', 'main', '{"event":"queued","message":{"id":"8c3dc81f-39a9-4688-9d7f-db7f4f27539a","type":"human","content":"[script 9]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 3, '2026-12-26 10:53:45.192+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'messages', '', 'main', '{"id":"807527e7-0dae-4fb8-bec8-4b85cc807154","tool_call_chunks":[{"index":0,"id":"call_30214f3fb09e","name":"run_plan","args":"{\"tasks\":[{\"id\":\"find\",\"objective\":\"[script 1]\",\"capability\":\"clerk\",\"depends_on\":[]},{\"id\":\"pay\",\"objective\":\"[script 2]\",\"capability\":\"clerk\",\"depends_on\":[\"find\"]},{\"id\":\"tell\",\"objective\":\"Tell.\",\"capability\":\"clerk\",\"depends_on\":[\"pay\"]}]}"}]}', '807527e7-0dae-4fb8-bec8-4b85cc807154', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 4, '2026-12-26 10:53:45.192+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"807527e7-0dae-4fb8-bec8-4b85cc807154","type":"ai","content":"","tool_calls":[{"id":"call_30214f3fb09e","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}]}]}}', '807527e7-0dae-4fb8-bec8-4b85cc807154', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 5, '2026-12-26 10:53:45.197+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_30214f3fb09e","name":"run_plan","args":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[]},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"]},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"]}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 6, '2026-12-26 10:53:45.214+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"pending","attempts":0,"result":null,"feedback":null},{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 7, '2026-12-26 10:53:45.217+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 8, '2026-12-26 10:53:45.221+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'subagent', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_30214f3fb09e","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 9, '2026-12-26 10:53:45.257+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'messages', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'clerk', '{"id":"868fdd22-f78b-44c3-8033-0809f30f881c","text":"Found."}', '868fdd22-f78b-44c3-8033-0809f30f881c', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 10, '2026-12-26 10:53:45.257+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'updates', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'clerk', '{"model_request":{"messages":[{"id":"868fdd22-f78b-44c3-8033-0809f30f881c","type":"ai","content":"Found."}]}}', '868fdd22-f78b-44c3-8033-0809f30f881c', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 11, '2026-12-26 10:53:45.263+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'subagent', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:767b7035-22bf-5c80-8ced-465307666c2f', 'clerk', '{"event":"finished","name":"clerk","tool_call_id":"call_30214f3fb09e","task_id":"find"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 12, '2026-12-26 10:53:45.263+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 13, '2026-12-26 10:53:45.266+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'updates', '', 'main', '{"run_plan":{"plan":{"tasks":[{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null}]}}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 14, '2026-12-26 10:53:45.267+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'subagent', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_30214f3fb09e","task_id":"pay"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 2, '2026-12-26 10:53:45.38+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 3, '2026-12-26 10:53:45.425+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'messages', '', 'main', '{"id":"530e5beb-2d8c-4b8d-91db-1662b90c69a4","tool_call_chunks":[{"index":0,"id":"call_4c3e9dde983d","name":"start_async_task","args":"{\"subagent_type\":\"courier\",\"description\":\"[script 3]\"}"}]}', '530e5beb-2d8c-4b8d-91db-1662b90c69a4', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 4, '2026-12-26 10:53:45.425+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"530e5beb-2d8c-4b8d-91db-1662b90c69a4","type":"ai","content":"","tool_calls":[{"id":"call_4c3e9dde983d","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}]}]}}', '530e5beb-2d8c-4b8d-91db-1662b90c69a4', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 5, '2026-12-26 10:53:45.431+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_4c3e9dde983d","name":"start_async_task","args":{"subagent_type":"courier","description":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 1, '2026-12-26 10:53:45.436+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'run', '', 'main', '{"event":"queued","message":{"id":"2e94514b-0833-406f-bc82-9f994f6aefe5","type":"human","content":"[script 3]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 30, '2026-12-26 10:53:44.888+00', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '1e148dbe-0a1f-4a44-a13b-888904e7964a', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"You are welcome.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 2, '2026-12-26 10:53:44.94+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 5, '2026-12-26 10:53:44.999+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_5203d8470b0f","name":"task","args":{"subagent_type":"clerk","description":"[script 7]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 6, '2026-12-26 10:53:44.999+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'subagent', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"event":"started","name":"clerk","tool_call_id":"call_5203d8470b0f"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 7, '2026-12-26 10:53:45.038+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'messages', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"id":"f8385b75-7878-4ef0-84c7-99700b57fcff","tool_call_chunks":[{"index":0,"id":"call_f89fb999099e","name":"lookup","args":"{\"item\":\"lamp\"}"}]}', 'f8385b75-7878-4ef0-84c7-99700b57fcff', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 8, '2026-12-26 10:53:45.038+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'updates', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"model_request":{"messages":[{"id":"f8385b75-7878-4ef0-84c7-99700b57fcff","type":"ai","content":"","tool_calls":[{"id":"call_f89fb999099e","name":"lookup","args":{"item":"lamp"}}]}]}}', 'f8385b75-7878-4ef0-84c7-99700b57fcff', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 9, '2026-12-26 10:53:45.045+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"event":"started","tool_call_id":"call_f89fb999099e","name":"lookup","args":{"item":"lamp"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 10, '2026-12-26 10:53:45.056+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'tools', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"event":"finished","tool_call_id":"call_f89fb999099e","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 11, '2026-12-26 10:53:45.056+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'updates', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"tools":{"messages":[{"id":"4f4002f9-b683-4b78-b2a3-1d3efa85557f","type":"tool","content":"lookup succeeded","tool_call_id":"call_f89fb999099e","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 12, '2026-12-26 10:53:45.075+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'messages', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"id":"b0b03b0b-3c03-488f-b4e2-ce40a6e8bf51","tool_call_chunks":[{"index":0,"id":"call_7ff876c90184","name":"refund","args":"{\"item\":\"lamp\"}"}]}', 'b0b03b0b-3c03-488f-b4e2-ce40a6e8bf51', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 13, '2026-12-26 10:53:45.075+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'updates', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"model_request":{"messages":[{"id":"b0b03b0b-3c03-488f-b4e2-ce40a6e8bf51","type":"ai","content":"","tool_calls":[{"id":"call_7ff876c90184","name":"refund","args":{"item":"lamp"}}]}]}}', 'b0b03b0b-3c03-488f-b4e2-ce40a6e8bf51', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 14, '2026-12-26 10:53:45.095+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'interrupt', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"ea69fa3d-462f-431d-849c-00d113c82dd5","thread_id":"5f5e3804-93dc-40f9-862a-5c870cd705c0","run_id":"9d1bd9dd-8747-4474-856f-34cdfd7998dd","kind":"approval","ns":["tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6"],"agent":"clerk","tool":"refund","tool_call_id":"call_7ff876c90184","args":{"item":"lamp"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T10:53:45.090Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 15, '2026-12-26 10:53:45.1+00', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":300,"output_tokens":30,"model_calls":3}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 2, '2026-12-26 10:53:45.145+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 15, '2026-12-26 10:53:45.293+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'messages', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"id":"9cd1cefe-2042-4037-973d-e0c06535a1cc","tool_call_chunks":[{"index":0,"id":"call_cb7f215a78da","name":"lookup","args":"{\"item\":\"desk\"}"}]}', '9cd1cefe-2042-4037-973d-e0c06535a1cc', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 16, '2026-12-26 10:53:45.293+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'updates', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"model_request":{"messages":[{"id":"9cd1cefe-2042-4037-973d-e0c06535a1cc","type":"ai","content":"","tool_calls":[{"id":"call_cb7f215a78da","name":"lookup","args":{"item":"desk"}}]}]}}', '9cd1cefe-2042-4037-973d-e0c06535a1cc', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 17, '2026-12-26 10:53:45.298+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"event":"started","tool_call_id":"call_cb7f215a78da","name":"lookup","args":{"item":"desk"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 18, '2026-12-26 10:53:45.311+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tools', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"event":"finished","tool_call_id":"call_cb7f215a78da","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 19, '2026-12-26 10:53:45.311+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'updates', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"tools":{"messages":[{"id":"053cf294-651f-42d1-b02c-718e993c22ed","type":"tool","content":"lookup succeeded","tool_call_id":"call_cb7f215a78da","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 20, '2026-12-26 10:53:45.328+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'messages', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"id":"15db5bb6-ceb3-45ad-b56e-f39adab5684c","tool_call_chunks":[{"index":0,"id":"call_173aa990310e","name":"refund","args":"{\"item\":\"desk\"}"}]}', '15db5bb6-ceb3-45ad-b56e-f39adab5684c', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 21, '2026-12-26 10:53:45.328+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'updates', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"model_request":{"messages":[{"id":"15db5bb6-ceb3-45ad-b56e-f39adab5684c","type":"ai","content":"","tool_calls":[{"id":"call_173aa990310e","name":"refund","args":{"item":"desk"}}]}]}}', '15db5bb6-ceb3-45ad-b56e-f39adab5684c', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 22, '2026-12-26 10:53:45.343+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'interrupt', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"event":"requested","interrupt":{"interrupt_id":"fa7ea59b-12a4-48d5-b2ac-8ee85ed862ed","thread_id":"dcdd73fa-462f-4e5f-85c0-971527d43cf5","run_id":"ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a","kind":"approval","ns":["tools:8c33f582-5133-5be0-b3aa-373b287c3d29","tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d"],"agent":"clerk","tool":"refund","tool_call_id":"call_173aa990310e","args":{"item":"desk"},"description":"clerk wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T10:53:45.341Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 23, '2026-12-26 10:53:45.346+00', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":400,"output_tokens":40,"model_calls":4}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 1, '2026-12-26 10:53:45.368+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'run', '', 'main', '{"event":"queued","message":{"id":"f1b68227-8820-4c9a-8870-3e386984712d","type":"human","content":"[script 10]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 6, '2026-12-26 10:53:45.443+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_4c3e9dde983d","name":"start_async_task","result":"{\"task_id\":\"dc6bcd66-ee40-5afd-b459-39283c31e499\",\"status\":\"running\"}"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 7, '2026-12-26 10:53:45.443+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'updates', '', 'main', '{"tools":{"messages":[{"id":"2caf2bff-1a10-43a2-8a53-3ef3b5abe99f","type":"tool","content":"{\"task_id\":\"dc6bcd66-ee40-5afd-b459-39283c31e499\",\"status\":\"running\"}","tool_call_id":"call_4c3e9dde983d","name":"start_async_task","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 6, '2026-12-26 10:53:45.547+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'tools', '', 'courier', '{"event":"finished","tool_call_id":"call_d91e41e4a2ad","name":"lookup","result":"lookup succeeded"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 7, '2026-12-26 10:53:45.547+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'updates', '', 'courier', '{"tools":{"messages":[{"id":"8fa306e1-3955-4191-8946-3ecf4a51b70d","type":"tool","content":"lookup succeeded","tool_call_id":"call_d91e41e4a2ad","name":"lookup","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', 3, '2026-12-26 10:53:45.632+00', '69d0b195-3532-4ab1-871e-405b7d771854', '69d0b195-3532-4ab1-871e-405b7d771854', 'messages', '', 'main', '{"id":"bcc5b8ea-bec2-4364-9c09-01beedf6808b","tool_call_chunks":[{"index":0,"id":"call_aacfc016ac10","name":"pick_day","args":"{}"}]}', 'bcc5b8ea-bec2-4364-9c09-01beedf6808b', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', 4, '2026-12-26 10:53:45.632+00', '69d0b195-3532-4ab1-871e-405b7d771854', '69d0b195-3532-4ab1-871e-405b7d771854', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"bcc5b8ea-bec2-4364-9c09-01beedf6808b","type":"ai","content":"","tool_calls":[{"id":"call_aacfc016ac10","name":"pick_day","args":{}}]}]}}', 'bcc5b8ea-bec2-4364-9c09-01beedf6808b', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', 5, '2026-12-26 10:53:45.644+00', '69d0b195-3532-4ab1-871e-405b7d771854', '69d0b195-3532-4ab1-871e-405b7d771854', 'interrupt', '', 'main', '{"event":"requested","interrupt":{"interrupt_id":"220062b1-32a7-4086-b7e2-7c368df72d4c","thread_id":"e5b5717f-2bd1-4caa-8a40-896f0ae7c514","run_id":"69d0b195-3532-4ab1-871e-405b7d771854","kind":"client_tool","ns":[],"agent":"main","tool":"pick_day","tool_call_id":"call_aacfc016ac10","args":{},"description":"main wants to call pick_day.","allowed_decisions":["respond","reject"],"approver":"user","status":"open","created_at":"2026-12-26T10:53:45.642Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', 6, '2026-12-26 10:53:45.647+00', '69d0b195-3532-4ab1-871e-405b7d771854', '69d0b195-3532-4ab1-871e-405b7d771854', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', 3, '2026-12-26 10:53:48.224+00', '6083f99e-ab0d-4b60-8466-1c28ad581259', '6083f99e-ab0d-4b60-8466-1c28ad581259', 'messages', '', 'main', '{"id":"bc69560e-6c45-4d94-be70-cb98220884c9","text":"Hello."}', 'bc69560e-6c45-4d94-be70-cb98220884c9', false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', 4, '2026-12-26 10:53:48.224+00', '6083f99e-ab0d-4b60-8466-1c28ad581259', '6083f99e-ab0d-4b60-8466-1c28ad581259', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"bc69560e-6c45-4d94-be70-cb98220884c9","type":"ai","content":"Hello."}]}}', 'bc69560e-6c45-4d94-be70-cb98220884c9', true);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', 5, '2026-12-26 10:53:48.228+00', '6083f99e-ab0d-4b60-8466-1c28ad581259', '6083f99e-ab0d-4b60-8466-1c28ad581259', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"usage":{"input_tokens":100,"output_tokens":10,"model_calls":1}}', NULL, false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 6, '2026-12-26 10:53:48.253+00', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'tools', '', 'main', '{"event":"finished","tool_call_id":"call_f51d52b68dcb","name":"pack","result":"packed"}', NULL, false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 7, '2026-12-26 10:53:48.253+00', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'updates', '', 'main', '{"tools":{"messages":[{"id":"81969eaa-d1db-4c53-b930-dc6c400d5893","type":"tool","content":"packed","tool_call_id":"call_f51d52b68dcb","name":"pack","status":"success"}]}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 2, '2026-12-26 10:53:45.451+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 8, '2026-12-26 10:53:45.461+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'messages', '', 'main', '{"id":"00fd0e88-155d-482a-ac9a-2da883d021d4","text":"Started."}', '00fd0e88-155d-482a-ac9a-2da883d021d4', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 9, '2026-12-26 10:53:45.461+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"00fd0e88-155d-482a-ac9a-2da883d021d4","type":"ai","content":"Started."}]}}', '00fd0e88-155d-482a-ac9a-2da883d021d4', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 10, '2026-12-26 10:53:45.487+00', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'run', '', 'main', '{"event":"ended","status":"success","stop_reason":"completed","output":"Started.","structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 3, '2026-12-26 10:53:45.521+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'messages', '', 'courier', '{"id":"733b46d9-dc10-4f31-b50f-004082c596ea","tool_call_chunks":[{"index":0,"id":"call_d91e41e4a2ad","name":"lookup","args":"{\"item\":\"rug\"}"}]}', '733b46d9-dc10-4f31-b50f-004082c596ea', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 4, '2026-12-26 10:53:45.521+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"733b46d9-dc10-4f31-b50f-004082c596ea","type":"ai","content":"","tool_calls":[{"id":"call_d91e41e4a2ad","name":"lookup","args":{"item":"rug"}}]}]}}', '733b46d9-dc10-4f31-b50f-004082c596ea', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 8, '2026-12-26 10:53:45.577+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'messages', '', 'courier', '{"id":"a8720792-c7df-491d-b421-6863f91048b4","tool_call_chunks":[{"index":0,"id":"call_00559f7f2bd2","name":"refund","args":"{\"item\":\"rug\"}"}]}', 'a8720792-c7df-491d-b421-6863f91048b4', false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 9, '2026-12-26 10:53:45.577+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'updates', '', 'courier', '{"model_request":{"messages":[{"id":"a8720792-c7df-491d-b421-6863f91048b4","type":"ai","content":"","tool_calls":[{"id":"call_00559f7f2bd2","name":"refund","args":{"item":"rug"}}]}]}}', 'a8720792-c7df-491d-b421-6863f91048b4', true);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 10, '2026-12-26 10:53:45.596+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'interrupt', '', 'courier', '{"event":"requested","interrupt":{"interrupt_id":"65fbdac7-a7bc-4fdb-b4de-cca908455f5a","thread_id":"dc6bcd66-ee40-5afd-b459-39283c31e499","run_id":"b7293db8-9ed2-4ad4-8ef9-d73fac2e2371","kind":"approval","ns":[],"agent":"courier","tool":"refund","tool_call_id":"call_00559f7f2bd2","args":{"item":"rug"},"description":"courier wants to call refund.","allowed_decisions":["approve","edit","reject","respond"],"approver":"tenant","status":"open","created_at":"2026-12-26T10:53:45.586Z","expires_at":null}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 11, '2026-12-26 10:53:45.604+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'run', '', 'main', '{"event":"ended","status":"interrupted","stop_reason":"awaiting_input","output":null,"structured_response":null,"error":null,"usage":{"input_tokens":200,"output_tokens":20,"model_calls":2}}', NULL, false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 3, '2026-12-26 10:53:48.183+00', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'messages', '', 'main', '{"id":"f55412bc-40e1-4c87-91ae-eb99f5dbdfb8","tool_call_chunks":[{"index":0,"id":"call_f51d52b68dcb","name":"pack","args":"{}"}]}', 'f55412bc-40e1-4c87-91ae-eb99f5dbdfb8', false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 4, '2026-12-26 10:53:48.183+00', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'updates', '', 'main', '{"model_request":{"messages":[{"id":"f55412bc-40e1-4c87-91ae-eb99f5dbdfb8","type":"ai","content":"","tool_calls":[{"id":"call_f51d52b68dcb","name":"pack","args":{}}]}]}}', 'f55412bc-40e1-4c87-91ae-eb99f5dbdfb8', true);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 5, '2026-12-26 10:53:48.185+00', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'tools', '', 'main', '{"event":"started","tool_call_id":"call_f51d52b68dcb","name":"pack","args":{}}', NULL, false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', 2, '2026-12-26 10:53:48.205+00', '6083f99e-ab0d-4b60-8466-1c28ad581259', '6083f99e-ab0d-4b60-8466-1c28ad581259', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 5, '2026-12-26 10:53:45.528+00', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'tools', '', 'courier', '{"event":"started","tool_call_id":"call_d91e41e4a2ad","name":"lookup","args":{"item":"rug"}}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', 1, '2026-12-26 10:53:45.563+00', '69d0b195-3532-4ab1-871e-405b7d771854', '69d0b195-3532-4ab1-871e-405b7d771854', 'run', '', 'main', '{"event":"queued","message":{"id":"c8b5f5ef-fcd9-4c49-b397-f8319d3ac3a3","type":"human","content":"[script 11]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 2, '2026-12-26 10:53:48.161+00', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', 2, '2026-12-26 10:53:45.587+00', '69d0b195-3532-4ab1-871e-405b7d771854', '69d0b195-3532-4ab1-871e-405b7d771854', 'run', '', 'main', '{"event":"started"}', NULL, false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 1, '2026-12-26 10:53:48.149+00', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'run', '', 'main', '{"event":"queued","message":{"id":"cf2215c3-0c48-4891-949c-5c088fd4a301","type":"human","content":"[script 12]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', 1, '2026-12-26 10:53:48.195+00', '6083f99e-ab0d-4b60-8466-1c28ad581259', '6083f99e-ab0d-4b60-8466-1c28ad581259', 'run', '', 'main', '{"event":"queued","message":{"id":"3a73e2fa-017f-4adf-8c26-173949c82a98","type":"human","content":"[script 13]"}}', NULL, false);
INSERT INTO deephost.events VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', 6, '2026-12-26 10:53:48.318+00', 'e256b575-fa7a-43d4-b8f2-bf6b8cede4d5', 'e256b575-fa7a-43d4-b8f2-bf6b8cede4d5', 'run', '', 'main', '{"event":"queued","message":{"id":"1e80cf69-bf28-41c1-ada3-851fde449600","type":"human","content":"Still there?"}}', NULL, false);
INSERT INTO deephost.files VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'tenant', '', '/skills/returns/SKILL.md', NULL, 3, 'dm.LLIKS/snruter/slliks/', 49, '"0ba50e1aeaa604c4adfcc35d4ee23c93"', '2026-12-26 10:53:43.787+00', '\x2d2d2d0a6e616d653a2072657475726e730a6465736372697074696f6e3a2052657475726e732e0a2d2d2d0a41736b2e0a');
INSERT INTO deephost.files VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'user', 'user-1', '/memories/taste.md', NULL, 2, 'dm.etsat/seiromem/', 13, '"4e8b8b31fc7f179abe1da390957737b4"', '2026-12-26 10:53:43.798+00', '\x4c696b65732062726173732e0a');
INSERT INTO deephost.files VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'thread', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '/notes/lamp.md', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 2, 'dm.pmal/seton/', 22, '"1cbcafa0c541e85f37ba5bd931f0a0fa"', '2026-12-26 10:53:44.57+00', '\x546865206c616d7020697320696e2073746f636b2e0a');
INSERT INTO deephost.files VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'thread', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '/bytes.bin', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 1, 'nib.setyb/', 256, '"40aff2e9d2d8922e47afd4648e696749"', '2026-12-26 10:53:45.674+00', '\x000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f202122232425262728292a2b2c2d2e2f303132333435363738393a3b3c3d3e3f404142434445464748494a4b4c4d4e4f505152535455565758595a5b5c5d5e5f606162636465666768696a6b6c6d6e6f707172737475767778797a7b7c7d7e7f808182838485868788898a8b8c8d8e8f909192939495969798999a9b9c9d9e9fa0a1a2a3a4a5a6a7a8a9aaabacadaeafb0b1b2b3b4b5b6b7b8b9babbbcbdbebfc0c1c2c3c4c5c6c7c8c9cacbcccdcecfd0d1d2d3d4d5d6d7d8d9dadbdcdddedfe0e1e2e3e4e5e6e7e8e9eaebecedeeeff0f1f2f3f4f5f6f7f8f9fafbfcfdfeff');
INSERT INTO deephost.interrupts VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 'ea69fa3d-462f-431d-849c-00d113c82dd5', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'c931d25b-5878-5177-b9c0-06d5b8ab51f9', NULL, false, 14, 'approval', 'tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', 'clerk', '{"tool":"refund","tool_call_id":"call_7ff876c90184","args":{"item":"lamp"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 10:53:45.09+00', NULL);
INSERT INTO deephost.interrupts VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'fa7ea59b-12a4-48d5-b2ac-8ee85ed862ed', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', '3188a30e-ef99-5295-99cf-9567e02c2a86', NULL, false, 22, 'approval', 'tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d', 'clerk', '{"tool":"refund","tool_call_id":"call_173aa990310e","args":{"item":"desk"},"description":"clerk wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 10:53:45.341+00', NULL);
INSERT INTO deephost.interrupts VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', '65fbdac7-a7bc-4fdb-b4de-cca908455f5a', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', '6fe9e4ce-2ce4-552e-9105-c865638e8aa8', NULL, false, 10, 'approval', '', 'courier', '{"tool":"refund","tool_call_id":"call_00559f7f2bd2","args":{"item":"rug"},"description":"courier wants to call refund."}', '{"type":"object","properties":{"item":{"type":"string"}}}', '{approve,edit,reject,respond}', 'tenant', 'open', NULL, NULL, NULL, NULL, '2026-12-26 10:53:45.586+00', NULL);
INSERT INTO deephost.interrupts VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '220062b1-32a7-4086-b7e2-7c368df72d4c', '69d0b195-3532-4ab1-871e-405b7d771854', '69d0b195-3532-4ab1-871e-405b7d771854', '5f7efc36-8dfb-512d-a7c8-d8d03be94a1c', NULL, false, 5, 'client_tool', '', 'main', '{"tool":"pick_day","tool_call_id":"call_aacfc016ac10","args":{},"description":"main wants to call pick_day."}', NULL, '{respond,reject}', 'user', 'open', NULL, NULL, NULL, NULL, '2026-12-26 10:53:45.642+00', NULL);
INSERT INTO deephost.migrations VALUES (1, '0001_tenancy', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (2, '0002_tenants', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (3, '0003_credentials', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (4, '0004_agents', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (5, '0005_threads', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (6, '0006_runs', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (7, '0007_usage', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (8, '0008_checkpoints', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (9, '0009_files', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (10, '0010_store', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (11, '0011_webhooks', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (12, '0012_remote_sandboxes', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.migrations VALUES (13, '0013_assistants', '2026-12-26 10:53:43.088226');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '398fc614-f578-490e-9ff6-75906626f414', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:44.504+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '9a76aa6c-ebbe-449e-9a75-65d9758951e2', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:44.63+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'd8aff9ca-8747-473d-9c56-8b6137ecbe8f', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:44.687+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'a8fd90d7-476f-4fc2-9f8b-f7b699d980d7', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:44.721+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '0f14644c-b591-45c7-b117-7712c297917b', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:44.872+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1b620006-21ca-4b19-8910-87a530c3b580', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:44.989+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '3c80da77-185d-4186-8c43-eb5e46ccfd57', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.037+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'f82fff3f-0835-417e-8b95-f2721e30d2be', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.074+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'c9bcb0be-8c6b-4174-a841-8053366e2180', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.191+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'bd928443-b697-4880-8940-656265795469', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.256+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'f3dbd9c9-fc1a-4ff1-bd42-52e4c555722c', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.293+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '76bf6dce-aa8e-4993-9345-5acd8519855f', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.327+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'd5cabc0d-cf16-4349-9129-8385b1811165', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.424+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dddd9b4e-8e2f-4c96-ad9a-04b6b6b17b4c', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.461+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '66feeedb-dad3-4900-86ff-61d50da1cf59', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.52+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '11f44865-dbb7-4d38-a8d3-814e057198bf', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.576+00');
INSERT INTO deephost.model_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '7e065c5a-a3fd-4f3a-8f8c-4cccb920e203', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', 'user-1', 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:45.631+00');
INSERT INTO deephost.model_calls VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '6ff7242d-5294-4b4e-ad68-21d5267ac991', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:48.182+00');
INSERT INTO deephost.model_calls VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '1a6378bc-bf25-487a-b682-0701a7c81347', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', NULL, 'main', 'openai_compatible:scripted', 100, 0, 10, true, '2026-12-26 10:53:48.224+00');
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '', '2026-12', 1, 550);
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'user-1', '2026-12', 1, 550);
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '', '2026-12', 0, 330);
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'user-1', '2026-12', 0, 330);
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '', '2026-12', 5, 660);
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'user-1', '2026-12', 5, 660);
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '', '2026-12', 9, 220);
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'user-1', '2026-12', 9, 220);
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '', '2026-12', 4, 110);
INSERT INTO deephost.monthly_tokens VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'user-1', '2026-12', 4, 110);
INSERT INTO deephost.monthly_tokens VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '', '2026-12', 14, 110);
INSERT INTO deephost.monthly_tokens VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '', '2026-12', 6, 110);
INSERT INTO deephost.plan_tasks VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'tell', 6, '{"id":"tell","objective":"Tell.","capability":"clerk","depends_on":["pay"],"status":"pending","attempts":0,"result":null,"feedback":null,"key":"65887b6d-9398-4266-a081-38d33d717398","position":2,"call":"8c33f582-5133-5be0-b3aa-373b287c3d29","current":true}');
INSERT INTO deephost.plan_tasks VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'find', 12, '{"id":"find","objective":"[script 1]","capability":"clerk","depends_on":[],"status":"completed","attempts":1,"result":"Found.","feedback":null,"key":"a5d04df3-cc6c-4321-82ff-cad795eb57c0","position":0,"call":"8c33f582-5133-5be0-b3aa-373b287c3d29","current":true,"basis":""}');
INSERT INTO deephost.plan_tasks VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'pay', 13, '{"id":"pay","objective":"[script 2]","capability":"clerk","depends_on":["find"],"status":"running","attempts":1,"result":null,"feedback":null,"key":"21037412-4324-4a27-820c-5f326ed1693b","position":1,"call":"8c33f582-5133-5be0-b3aa-373b287c3d29","current":true,"basis":"a5d04df3-cc6c-4321-82ff-cad795eb57c0"}');
INSERT INTO deephost.request_windows VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '\x', 6000, 120, '2026-12-26 10:54:43.733559+00');
INSERT INTO deephost.request_windows VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '\x', 6000, 60, '2026-12-26 10:54:48.100663+00');
INSERT INTO deephost.runs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '6083f99e-ab0d-4b60-8466-1c28ad581259', '6083f99e-ab0d-4b60-8466-1c28ad581259', NULL, '6083f99e-ab0d-4b60-8466-1c28ad581259', false, 'main', 1, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 19, '"Hello."', NULL, '{}', NULL, NULL, 0, false, '2026-12-26 10:53:48.194+00', '2026-12-26 10:53:48.227+00');
INSERT INTO deephost.runs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', '1e148dbe-0a1f-4a44-a13b-888904e7964a', NULL, '1e148dbe-0a1f-4a44-a13b-888904e7964a', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 85, '"You are welcome."', NULL, '{}', NULL, NULL, 25, false, '2026-12-26 10:53:44.763+00', '2026-12-26 10:53:44.883+00');
INSERT INTO deephost.runs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 'e70e046a-49e0-47cf-b111-bb8bec054f42', NULL, 'e70e046a-49e0-47cf-b111-bb8bec054f42', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 81, '"Started."', NULL, '{}', NULL, NULL, 0, false, '2026-12-26 10:53:45.368+00', '2026-12-26 10:53:45.483+00');
INSERT INTO deephost.runs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', NULL, '9d1bd9dd-8747-4474-856f-34cdfd7998dd', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.8XP8bruzryvOMRDrc4fXmMITAyEgu3bAzXcIDUeupO4y6jtz7D0eQmznLQUaPQ', 1, 0, 139, NULL, NULL, '{ea69fa3d-462f-431d-849c-00d113c82dd5}', NULL, NULL, 0, false, '2026-12-26 10:53:44.921+00', '2026-12-26 10:53:45.097+00');
INSERT INTO deephost.runs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', NULL, 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.RUwMig36G5udjwmTDATO770ElFb-PLvKNVWNi12LWJQv0CMTYrKeDamBwctyNw', 1, 0, 190, NULL, NULL, '{fa7ea59b-12a4-48d5-b2ac-8ee85ed862ed}', NULL, NULL, 0, false, '2026-12-26 10:53:45.127+00', '2026-12-26 10:53:45.344+00');
INSERT INTO deephost.runs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', NULL, 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', false, 'main', 1, 'pending', NULL, NULL, NULL, NULL, NULL, 1, 0, 92, NULL, NULL, '{}', NULL, NULL, 0, false, '2026-12-26 10:53:48.147+00', '2026-12-26 10:53:48.257+00');
INSERT INTO deephost.runs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', NULL, 'e70e046a-49e0-47cf-b111-bb8bec054f42', true, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.z_a0x2r4VsYwwz3Mw0RRhvcTGO2AbGxj-9wYuT3cB4a6AAtG4OW5264VU62NPA', 1, 0, 124, NULL, NULL, '{65fbdac7-a7bc-4fdb-b4de-cca908455f5a}', NULL, NULL, 0, false, '2026-12-26 10:53:45.436+00', '2026-12-26 10:53:45.598+00');
INSERT INTO deephost.runs VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', 'e256b575-fa7a-43d4-b8f2-bf6b8cede4d5', 'e256b575-fa7a-43d4-b8f2-bf6b8cede4d5', NULL, 'e256b575-fa7a-43d4-b8f2-bf6b8cede4d5', false, 'main', 1, 'pending', NULL, NULL, NULL, '{"messages":[{"id":"1e80cf69-bf28-41c1-ada3-851fde449600","type":"human","content":"Still there?"}]}', NULL, 0, 0, 0, NULL, NULL, '{}', NULL, NULL, 5, false, '2026-12-26 10:53:48.317+00', '2026-12-26 10:53:48.317+00');
INSERT INTO deephost.runs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', '69d0b195-3532-4ab1-871e-405b7d771854', NULL, '69d0b195-3532-4ab1-871e-405b7d771854', false, 'main', 2, 'interrupted', 'awaiting_input', NULL, NULL, NULL, '37c34a55.UVYSqmwrgM5VAx66Heprq7taMFIQ12iDcbAEfUJlDcX-EVo1522n62mNhn5KDA', 1, 0, 48, NULL, NULL, '{220062b1-32a7-4086-b7e2-7c368df72d4c}', NULL, NULL, 0, false, '2026-12-26 10:53:45.562+00', '2026-12-26 10:53:45.645+00');
INSERT INTO deephost.runs VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', NULL, 'cc5856d4-6a98-477e-8c07-ad0758d613e3', false, 'main', 2, 'success', 'completed', NULL, NULL, NULL, NULL, 1, 0, 748, '"We have the lamp."', NULL, '{}', NULL, NULL, 0, true, '2026-12-26 10:53:43.93+00', '2026-12-26 09:53:44.729+00');
INSERT INTO deephost.secrets VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'MODEL_KEY', '37c34a55.Gs1V05udXw6h1yuJ06Aeysj99x0-E04AcCPzZT3RcIp9waBPUYa0tbr206EG8klqXIvF5Q', NULL, '2026-12-26 10:53:43.738+00');
INSERT INTO deephost.secrets VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'SHOP_TOKEN', '37c34a55.oQV9Xas78M-sH9W9ddUNbWFQ5kH5zwVVUMRFi6rX9qaibo6eYC80xYuUhKcR', '{127.0.0.1}', '2026-12-26 10:53:43.765+00');
INSERT INTO deephost.secrets VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', 'MODEL_KEY', '37c34a55.9ihc5RK7QXnSJzsn1Be18gyrTnohsvDGRljqP_9nsXS6kuWk6x-sQxdJa4OtmzgBSHuaEQ', NULL, '2026-12-26 10:53:48.103+00');
INSERT INTO deephost.shared_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'cc5856d4-6a98-477e-8c07-ad0758d613e3', 4);
INSERT INTO deephost.shared_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', '1e148dbe-0a1f-4a44-a13b-888904e7964a', 1);
INSERT INTO deephost.shared_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', 3);
INSERT INTO deephost.shared_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', 4);
INSERT INTO deephost.shared_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'e70e046a-49e0-47cf-b111-bb8bec054f42', 4);
INSERT INTO deephost.shared_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', '69d0b195-3532-4ab1-871e-405b7d771854', 1);
INSERT INTO deephost.storage_totals VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 444);
INSERT INTO deephost.store_items VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '{notes}', 'notes.', 'lamp', '{"text":"A brass lamp","stars":5}', '{"text": "A brass lamp", "stars": 5}', '''5'':4 ''brass'':2 ''lamp'':3', 43, NULL, NULL, '2026-12-26 10:53:43.807168+00', '2026-12-26 10:53:43.807168+00');
INSERT INTO deephost.store_items VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '{notes,old}', 'notes.old.', 'odd', '{"text":"naïve 🛋 ''quoted'' \\ \u0000 \ud800"}', '{"text": "naïve 🛋 ''quoted'' \\ \u00010000 \u0001d800"}', '''naïv'':1 ''quot'':3 ''🛋'':2', 61, NULL, NULL, '2026-12-26 10:53:43.817834+00', '2026-12-26 10:53:43.817834+00');
INSERT INTO deephost.tenants VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'resting', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-26 10:53:43.713+00');
INSERT INTO deephost.tenants VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', 'working', '{"per_user": {"monthly_tokens": null, "max_concurrent_runs": null, "requests_per_minute": null}, "storage_bytes": 1073741824, "monthly_tokens": null, "max_queued_runs": 10000, "max_concurrent_runs": 100, "requests_per_minute": 6000, "event_retention_days": 36500, "thread_retention_days": null}', false, false, '{}', NULL, '2026-12-26 10:53:48.093+00');
INSERT INTO deephost.threads VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '4190b90f-f80f-4443-b0bf-1f95bd4b24a1', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "Finished"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 3, 1798282424870, 30, 0, '2026-12-26 10:53:43.909+00', '2026-12-26 10:53:44.887+00');
INSERT INTO deephost.threads VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dc6bcd66-ee40-5afd-b459-39283c31e499', 'main', 2, 'user-1', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'courier', '37c34a55.z_a0x2r4VsYwwz3Mw0RRhvcTGO2AbGxj-9wYuT3cB4a6AAtG4OW5264VU62NPA', '{}', NULL, NULL, false, false, NULL, 'interrupted', 'b7293db8-9ed2-4ad4-8ef9-d73fac2e2371', NULL, NULL, NULL, NULL, NULL, 6, 1798282425582, 11, 0, '2026-12-26 10:53:45.434+00', '2026-12-26 10:53:45.611+00');
INSERT INTO deephost.threads VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '1349e548-de8a-4b23-9e9f-ed2576f09d75', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In an async task"}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 5, 1798282425459, 10, 0, '2026-12-26 10:53:45.359+00', '2026-12-26 10:53:45.487+00');
INSERT INTO deephost.threads VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '67d858a0-b6f4-4133-9e68-6b885651e60e', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', 'c89f42e9-194a-48ec-b6b4-039a1eb837e4', 'a860bee8-eb17-4c0c-9440-4faf2dc49b7e', NULL, 0, NULL, NULL, 4, 1798282428252, 7, 0, '2026-12-26 10:53:48.123+00', '2026-12-26 10:53:48.258+00');
INSERT INTO deephost.threads VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a subagent"}', NULL, NULL, false, false, NULL, 'interrupted', '9d1bd9dd-8747-4474-856f-34cdfd7998dd', NULL, NULL, NULL, NULL, NULL, 12, 1798282425087, 15, 0, '2026-12-26 10:53:44.908+00', '2026-12-26 10:53:45.102+00');
INSERT INTO deephost.threads VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'e5b5717f-2bd1-4caa-8a40-896f0ae7c514', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "At a client tool"}', NULL, NULL, false, false, NULL, 'interrupted', '69d0b195-3532-4ab1-871e-405b7d771854', NULL, NULL, NULL, NULL, NULL, 3, 1798282425639, 6, 0, '2026-12-26 10:53:45.509+00', '2026-12-26 10:53:45.648+00');
INSERT INTO deephost.threads VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', 'main', NULL, 'user-1', NULL, NULL, NULL, '{"title": "In a plan"}', NULL, NULL, false, false, NULL, 'interrupted', 'ca8bad3f-8dbf-46ed-86f5-8c9da8c86a5a', NULL, NULL, NULL, NULL, NULL, 22, 1798282425338, 23, 0, '2026-12-26 10:53:45.116+00', '2026-12-26 10:53:45.347+00');
INSERT INTO deephost.threads VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'busy', 'e256b575-fa7a-43d4-b8f2-bf6b8cede4d5', '4f99a089-bff5-4456-818c-bcbe3e7de7a1', NULL, 1, NULL, NULL, 2, 1798282428223, 6, 0, '2026-12-26 10:53:48.131+00', '2026-12-26 10:53:48.322+00');
INSERT INTO deephost.threads VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '5d5a44db-97e9-4f97-b311-da15f339524e', 'main', NULL, NULL, NULL, NULL, NULL, '{}', NULL, NULL, false, false, NULL, 'idle', NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0, 0, '2026-12-26 10:53:48.135+00', '2026-12-26 10:53:48.135+00');
INSERT INTO deephost.token_revocations VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '\x98152cfd98e440f5e98920b0ec6bea07588423d803d21281397ab84b89e8c5e7', '45da2e84-2848-4a32-9270-4c6ca0da6ea3', '2026-12-26 10:53:47.73+00');
INSERT INTO deephost.tool_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '5f5e3804-93dc-40f9-862a-5c870cd705c0', 'fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6', '', 'main', '{"tool_call_id":"call_5203d8470b0f","name":"task","subagent":{"ns":"tools:fe4c135f-d25a-5230-91b5-5ba6bbe7d4a6","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', '596f2c85-9baa-5f09-9d5a-c68a24f52e8d', '', 'main', '{"tool_call_id":"call_30214f3fb09e","name":"task","task_id":"pay","subagent":{"ns":"tools:8c33f582-5133-5be0-b3aa-373b287c3d29|tools:596f2c85-9baa-5f09-9d5a-c68a24f52e8d","agent":"clerk"}}', true);
INSERT INTO deephost.tool_calls VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', 'dcdd73fa-462f-4e5f-85c0-971527d43cf5', '8c33f582-5133-5be0-b3aa-373b287c3d29', '', 'main', '{"tool_call_id":"call_30214f3fb09e","name":"run_plan"}', true);
INSERT INTO deephost.webhook_deliveries VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '531a2b89-b892-4f22-9886-af4fcf6b1edb', '19f196a4-824f-4508-b783-f873877204bd', '49a4a5e1-ecc2-48c6-b31d-9266de4a84d6', '{"type":"run.ended","timestamp":"2026-12-26T10:53:48.227Z","data":{"run_id":"6083f99e-ab0d-4b60-8466-1c28ad581259","turn_id":"6083f99e-ab0d-4b60-8466-1c28ad581259","resumed_from":null,"thread_id":"49a4a5e1-ecc2-48c6-b31d-9266de4a84d6","agent":"main","agent_version":1,"status":"success","stop_reason":"completed","output":"Hello.","structured_response":null,"error":null,"after_seq":0,"created_at":"2026-12-26T10:53:48.194Z","updated_at":"2026-12-26T10:53:48.227Z","usage":{"input_tokens":100,"output_tokens":10,"model_calls":1},"interrupts":[]}}');
INSERT INTO deephost.webhooks VALUES ('8b341a25-a518-4dcc-a60e-197ed6fedba3', '42c237e0-090d-47bb-9f7c-054eeaec12f7', 'http://127.0.0.1:39597/ended', '{run.ended}', '37c34a55.nlGBDGcu7XSW-giqvwe7-PnY-ROF95lEDyVTd1O3S7lB2hBVCbSMQ3w9AJsRA-2NECN9F_SZp7A7IBw5Elv628D3fiJ88hYQesX8dhDv6Yk', '2026-12-26 10:53:47.744+00');
INSERT INTO deephost.webhooks VALUES ('7f5c0685-3dac-417b-a100-1215dd7c5b51', '19f196a4-824f-4508-b783-f873877204bd', 'http://127.0.0.1:39597/asked', '{run.ended}', '37c34a55.E0O3-KYXfqW8Kj5VT0BW6DKEBh6_oU5oIZtFgeR7_3r-GvmnXUZ700Q9nKFTotIiW0TuNyh-s4TpnRmPHpJ56eOe5sygL3cByrfRAhkKRm4', '2026-12-26 10:53:48.138+00');
INSERT INTO deephost_queue.job_common VALUES ('531a2b89-b892-4f22-9886-af4fcf6b1edb', 'deliveries', 0, '{"tenant_id": "7f5c0685-3dac-417b-a100-1215dd7c5b51"}', 'retry', 1000000, 0, 1, true, 3600, 18, 604800, NULL, NULL, '7f5c0685-3dac-417b-a100-1215dd7c5b51', NULL, '2026-12-26 10:53:49.69553+00', '2026-12-26 10:53:48.226229+00', '2026-12-26 10:53:48.231477+00', NULL, '2036-12-23 10:53:49.69553+00', NULL, NULL, 'standard', NULL, NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('a860bee8-eb17-4c0c-9440-4faf2dc49b7e', 'runs', 0, '{"tenant_id": "7f5c0685-3dac-417b-a100-1215dd7c5b51", "thread_id": "67d858a0-b6f4-4133-9e68-6b885651e60e"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, '7f5c0685-3dac-417b-a100-1215dd7c5b51', '100', '2026-12-26 10:53:48.25533+00', '2026-12-26 10:53:48.25533+00', NULL, NULL, '2036-12-23 10:53:48.25533+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.job_common VALUES ('4f99a089-bff5-4456-818c-bcbe3e7de7a1', 'runs', -1, '{"tenant_id": "7f5c0685-3dac-417b-a100-1215dd7c5b51", "thread_id": "49a4a5e1-ecc2-48c6-b31d-9266de4a84d6"}', 'created', 1000000, 0, 0, false, NULL, 86399, 604800, NULL, NULL, '7f5c0685-3dac-417b-a100-1215dd7c5b51', '100', '2026-12-26 10:53:48.313928+00', '2026-12-26 10:53:48.313928+00', NULL, NULL, '2036-12-23 10:53:48.313928+00', NULL, NULL, 'standard', NULL, 10, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO deephost_queue.queue VALUES ('runs', 'standard', 1000000, 0, false, NULL, 86399, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', 10, false, NULL, NULL, NULL, NULL, NULL, '2026-12-26 10:53:43.2971+00', '2026-12-26 10:53:43.2971+00');
INSERT INTO deephost_queue.queue VALUES ('deliveries', 'standard', 1000000, 1, true, 3600, 18, 315360000, 604800, NULL, false, 'job_common', 0, 0, 0, 0, 0, 0, 0, 0, NULL, NULL, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, '{}', NULL, false, NULL, NULL, NULL, NULL, NULL, '2026-12-26 10:53:43.299822+00', '2026-12-26 10:53:43.299822+00');
INSERT INTO deephost_queue.version VALUES (48, NULL, '2026-12-26 10:53:43.287378+00', '2026-12-26 10:53:43.282617+00', NULL, NULL);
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
