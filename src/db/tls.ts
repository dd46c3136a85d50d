import { existsSync, readFileSync } from "node:fs";
import { isIP } from "node:net";
import { join } from "node:path";
import { type ConnectionOptions, checkServerIdentity, type PeerCertificate } from "node:tls";
import type { Env } from "../config.ts";
import { StartupError } from "../errors.ts";

/** libpq's parameters for TLS, each with the variable that stands in for it. `pg` reads these in ways of its own. */
const VARIABLES = {
  sslmode: "PGSSLMODE",
  sslrootcert: "PGSSLROOTCERT",
  sslcrl: "PGSSLCRL",
  sslcert: "PGSSLCERT",
  sslkey: "PGSSLKEY",
  sslpassword: undefined,
  sslnegotiation: "PGSSLNEGOTIATION",
  channel_binding: "PGCHANNELBINDING",
  ssl: undefined,
};
type Parameter = keyof typeof VARIABLES;

/** Whether each try at a connection is encrypted, in order. */
const TRIES = {
  disable: [false],
  allow: [false, true],
  prefer: [true, false],
  require: [true],
  "verify-ca": [true],
  "verify-full": [true],
};
type Mode = keyof typeof TRIES;

export interface Tls {
  /** The URL without its parameters for TLS. */
  url: string;
  tries: boolean[];
  /** Whether the handshake comes first, without Postgres's own request for it. */
  isDirect: boolean;
  /** Whether the server must prove that it knows the password and holds this very TLS session. */
  bindsChannel: boolean;
  /** Reads the files anew, so that a renewed certificate needs no restart. */
  options(): ConnectionOptions;
}

function oneOf<Value extends string>(name: string, value: string, values: Value[]): Value {
  if (!values.includes(value as Value)) throw new StartupError(`${name} must be one of ${values.join(", ")}.`);
  return value as Value;
}

/** Unlike Node, libpq also looks for an IP address in the common name of a certificate that lists no addresses. */
function checkHost(host: string, certificate: PeerCertificate): Error | undefined {
  const isNamed =
    isIP(host) && certificate.subject?.CN === host && !certificate.subjectaltname?.includes("IP Address:");
  return isNamed ? undefined : checkServerIdentity(host, certificate);
}

/** Reads a Postgres URL's settings for TLS as libpq does: from the URL, else its variables, else `~/.postgresql`. */
export function readTls(fullUrl: string, env: Env): Tls {
  const [, address = "", query = ""] = /^([^?]*)\??(.*)$/s.exec(fullUrl) ?? [];
  const given = new URLSearchParams(query);
  const get = (name: Parameter): string | undefined => given.getAll(name).at(-1) || env[VARIABLES[name] ?? ""];
  const others = query.split("&").filter((pair) => pair && !Object.hasOwn(VARIABLES, pair.split("=", 1)[0] ?? ""));

  if (given.has("ssl") && !given.has("sslmode")) {
    if (get("ssl") !== "true") throw new StartupError("A Postgres URL takes sslmode in place of ssl.");
    given.set("sslmode", "require");
  }
  const trustsSystem = get("sslrootcert") === "system";
  const named = get("sslmode") ?? (trustsSystem ? "verify-full" : "prefer");
  // Hosts tell users of Node to write `no-verify`, which is `pg`'s name for `require`.
  const mode = oneOf("sslmode", named === "no-verify" ? "require" : named, Object.keys(TRIES) as Mode[]);
  if (trustsSystem && mode !== "verify-full") throw new StartupError("sslrootcert=system needs sslmode=verify-full.");
  const isDirect = oneOf("sslnegotiation", get("sslnegotiation") ?? "postgres", ["postgres", "direct"]) === "direct";
  if (isDirect && TRIES[mode].includes(false)) {
    throw new StartupError("sslnegotiation=direct needs sslmode=require or stricter.");
  }
  const binding = oneOf("channel_binding", get("channel_binding") ?? "prefer", ["disable", "prefer", "require"]);

  const readIfThere = (path?: string): Buffer | undefined =>
    path && existsSync(path) ? readFileSync(path) : undefined;
  const read = (name: Parameter, usual: string): Buffer | undefined =>
    readIfThere(get(name) ?? (env.HOME && join(env.HOME, ".postgresql", usual)));

  function options(): ConnectionOptions {
    const root = trustsSystem ? undefined : read("sslrootcert", "root.crt");
    // libpq wants to be told `sslrootcert=system`. Where it would refuse to connect, we assume that.
    const usesSystem = trustsSystem || (mode === "verify-full" && !root && !get("sslrootcert"));
    if (mode.startsWith("verify") && !root && !usesSystem) {
      const file = get("sslrootcert") ?? "~/.postgresql/root.crt";
      throw new Error(`sslmode=${mode} needs a root certificate, and ${file} does not exist. Name it in sslrootcert.`);
    }
    const cert = read("sslcert", "postgresql.crt");
    return {
      ca: usesSystem ? readIfThere(env.SSL_CERT_FILE) : root,
      crl: root && read("sslcrl", "root.crl"),
      // In every mode, a root certificate that exists is used.
      rejectUnauthorized: usesSystem || Boolean(root),
      checkServerIdentity: mode === "verify-full" ? checkHost : () => undefined,
      ...(cert && { cert, key: read("sslkey", "postgresql.key"), passphrase: get("sslpassword") }),
    };
  }

  const url = others.length > 0 ? `${address}?${others.join("&")}` : address;
  return { url, tries: TRIES[mode], isDirect, bindsChannel: binding === "require", options };
}
