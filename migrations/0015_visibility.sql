-- What an end user's transaction was granted: the names of agents, or shared folders. Without the setting, nothing.
create function end_user_grants(setting text) returns text[] language sql stable parallel safe
  return nullif(current_setting('deephost.' || setting, true), '')::text[];

-- A token lists only its own agents. It still reads agent_versions, for the threads that a key made for its user.
create policy granted_agents on agents as restrictive to deephost_user
  using (array['*', name] && end_user_grants('agents'));
create policy granted_agents on assistant_versions as restrictive to deephost_user
  using (array['*', graph_id] && end_user_grants('agents'));

-- A granted folder is written as scope:owner/folder/.
create policy granted_folders on files as restrictive to deephost_user
  using (scope in ('thread', 'user') or (scope || ':' || owner || path) ^@ any (end_user_grants('folders')));

-- A credential that was written into a spec is kept encrypted, and the spec has its id in its place.
-- Null ids mean that the spec may still hold some. The server moves those when it starts, as SQL has no key.
alter table agent_versions add credential_ids text[], add sealed_credentials text;
create index agent_versions_unexamined on agent_versions (tenant_id) where credential_ids is null;

-- The spec's own, for lists.
alter table agent_versions add description text;
