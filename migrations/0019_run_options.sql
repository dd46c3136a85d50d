-- A delayed run is pending, and is no thread's next turn until a worker clears not_before.
alter table runs add not_before timestamptz(3), add rolled_back boolean not null default false;
create index runs_delayed on runs (not_before) where not_before is not null and status = 'pending';

-- A delivery goes to one of the tenant's webhooks, or to the URL that a run was started with. The body of that kind
-- is made for each try.
alter table webhook_deliveries alter webhook_id drop not null, alter body drop not null, add run_id uuid, add url text;
call count_storage('webhook_deliveries');
