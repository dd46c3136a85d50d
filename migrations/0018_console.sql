-- How an approved call ended: {status, error}.
alter table interrupts add column outcome json;

-- The YAML that a version was saved as, with marks for its credentials, and how often only that text has changed since.
alter table agent_versions add column spec_text json, add column text_revision integer not null default 0;

-- On a tenant's first key: digests of the Idempotency-Key and the body of the request that created the tenant.
alter table api_keys add column request_digest text, add column body_digest text;
create index api_keys_by_request on api_keys (request_digest) where request_digest is not null;

-- The new columns count toward storage too.
call count_storage('interrupts');
call count_storage('agent_versions');
