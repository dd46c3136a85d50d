-- The user whose items those under ["users", label] are. In the label, `%`, `.` and `:` are percent-encoded.
create function store_owner(namespace text[]) returns text language sql immutable parallel safe
  return case when namespace[1] = 'users'
    then replace(replace(replace(namespace[2], '%2E', '.'), '%3A', ':'), '%25', '%') end;

-- A run works with its tenant's role, and names its thread's user in this setting when it uses the store.
create policy own_items on store_items as restrictive to deephost_tenant
  using (coalesce(store_owner(namespace) = nullif(current_setting('deephost.store_user_id', true), ''), true));
