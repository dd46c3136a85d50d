import { createHash } from "node:crypto";
import pg from "pg";

/**
 * The roles that an installation's policies and grants name. Roles belong to the cluster, and a login that may act as
 * one can use its grants in every database there. So only the first login gets the names that the migrations are
 * written with, and each further login gets roles of its own, whose names have a suffix.
 */
export interface Roles {
  tenant: string;
  user: string;
  /** The login gets the other two through this role. It does not inherit, so their policies skip the login. */
  gate: string;
}

function rolesWith(suffix: string): Roles {
  return { tenant: `deephost_tenant${suffix}`, user: `deephost_user${suffix}`, gate: `deephost_gate${suffix}` };
}

/** Puts `roles` in the place of whichever roles of ours the SQL names. */
export function withRoles(sql: string, roles: Roles): string {
  return sql.replace(/\bdeephost_(tenant|user|gate)(?:_[0-9a-f]{8})?\b/g, (_name, kind: keyof Roles) => roles[kind]);
}

/** The roles that this database is installed with. Its policies are the record, so a dump carries that along. */
async function findInstalled(client: pg.Client): Promise<Roles | undefined> {
  const { rows } = await client.query<{ suffix: string }>(
    `select substr(roles[1], length('deephost_user') + 1) as suffix from pg_policies
     where schemaname = 'deephost' and tablename = 'threads' and policyname = 'user_rows'`,
  );
  return rows[0] && rolesWith(rows[0].suffix);
}

interface RoleState {
  name: string;
  isMember: boolean;
  maySet: boolean;
  /** Whether another login holds it, leaving out those that can act as this login anyway. */
  isShared: boolean;
}

/** Describes those of the roles that exist. From Postgres 16 on, a role's maker is a member that may not set it. */
async function inspect(client: pg.Client, roles: Roles): Promise<RoleState[]> {
  const { rows } = await client.query<RoleState>(
    `select rolname as name, pg_has_role(session_user, oid, 'member') as "isMember",
       pg_has_role(session_user, oid,
         case when current_setting('server_version_num')::int < 160000 then 'member' else 'set' end) as "maySet",
       exists (select from pg_roles other
               where other.rolcanlogin and pg_has_role(other.oid, ours.oid, 'member')
                 and not pg_has_role(other.oid, session_user, 'member')) as "isShared"
     from pg_roles ours where rolname = any($1)`,
    [Object.values(roles)],
  );
  return rows;
}

function maySet(states: RoleState[], { tenant, user }: Roles): boolean {
  return [tenant, user].every((role) => states.some((state) => state.name === role && state.maySet));
}

const MADE_MEANWHILE = ["42710", "23505"];
const INSUFFICIENT_PRIVILEGE = "42501";

/** Makes the roles, and lets the login set them. Returns false if they are another login's. */
async function claim(client: pg.Client, login: string, roles: Roles, isNamedForLogin: boolean): Promise<boolean> {
  const states = await inspect(client, roles);
  if (states.some(({ isShared, isMember }) => isShared || !(isMember || isNamedForLogin))) return false;
  if (maySet(states, roles)) return true;
  const missing = Object.values(roles).filter((role) => !states.some(({ name }) => name === role));
  const statements = [
    ...missing.map((role) => `create role ${role} nologin noinherit;`),
    `grant ${roles.tenant}, ${roles.user} to ${roles.gate};`,
    // By name, since granting to `current_user` crashes some releases of Supabase's Postgres.
    `grant ${roles.gate} to ${pg.escapeIdentifier(login)};`,
  ].join(" ");
  try {
    // One transaction. A server may be set to let a role's maker inherit it, which the gate is there to prevent.
    await client.query(
      `select set_config(name, '', true) from pg_settings where name = 'createrole_self_grant'; ${statements}`,
    );
    return true;
  } catch (cause) {
    const code = (cause instanceof pg.DatabaseError && cause.code) || "";
    if (MADE_MEANWHILE.includes(code)) return claim(client, login, roles, isNamedForLogin);
    if (code !== INSUFFICIENT_PRIVILEGE) throw cause;
    const remedy = missing.length === 3 ? "Give it CREATEROLE, or have" : "Have";
    throw new Error(`its login may not set up deephost's roles. ${remedy} an administrator run: ${statements}`, {
      cause,
    });
  }
}

/**
 * Gives roles that the login may set: the installed ones if it can, as running replicas use those. The first migration
 * then finds nothing to grant. Call this outside a transaction, as it may have to try again.
 */
export async function ensureRoles(client: pg.Client): Promise<Roles> {
  const installed = await findInstalled(client);
  if (installed && maySet(await inspect(client, installed), installed)) return installed;

  const { rows } = await client.query<{ login: string }>("select session_user as login");
  const login = rows[0]?.login ?? "";
  const plain = rolesWith("");
  if (await claim(client, login, plain, false)) return plain;
  const own = rolesWith(`_${createHash("sha256").update(login).digest("hex").slice(0, 8)}`);
  if (await claim(client, login, own, true)) return own;
  throw new Error(`another login holds its roles. Revoke ${Object.values(own).join(", ")} from that one.`);
}

/** Each statement that ties the schema to the roles in $1, and for a grant the statement that undoes it. */
const TIES = `
  with relations as (select * from pg_class where relnamespace = 'deephost'::regnamespace),
  routines as (select * from pg_proc where pronamespace = 'deephost'::regnamespace and prokind <> 'a'),
  objects (name, columns, acl) as (
    select 'schema deephost', '', nspacl from pg_namespace where nspname = 'deephost'
    union all select 'table ' || oid::regclass, '', relacl from relations
    union all select 'table ' || oid::regclass, format('(%I)', attname), attacl
              from relations join pg_attribute on attrelid = oid
    union all select 'routine ' || oid::regprocedure, '', proacl from routines)
  select format('grant %s %s on %s to %s', privilege_type, columns, name, grantee::regrole) as tie,
         format('revoke all on %s from %s', name, grantee::regrole) as undo
  from objects, aclexplode(acl) where grantee::regrole::text = any($1)
  union all
  select format('alter policy %I on deephost.%I to %s', policyname, tablename, array_to_string(roles, ', ')), null
  from pg_policies where schemaname = 'deephost' and roles::text[] && $1
  union all
  select pg_get_functiondef(oid), null from routines where prosrc ~ array_to_string($1, '|')`;

/**
 * Gives the roles to migrate with, under the migration's lock: another replica may have installed some meanwhile.
 * A schema whose roles the login may not set, as after a restore where those are taken, is handed over to `roles`.
 */
export async function adoptRoles(client: pg.Client, roles: Roles): Promise<Roles> {
  const installed = await findInstalled(client);
  if (!installed) return roles;
  if (maySet(await inspect(client, installed), installed)) return installed;
  const { rows } = await client.query<{ tie: string; undo: string | null }>(TIES, [[installed.tenant, installed.user]]);
  await client.query(rows.map(({ tie, undo }) => `${withRoles(tie, roles)}; ${undo ?? ""}`).join(";\n"));
  return roles;
}
