// The requests of OAuth 2, through oauth4webapi. Where well-known providers leave the standard, their requests and
// replies are translated here: docs/reference/accounts.md lists how.
import * as oauth from "oauth4webapi";
import type { Host } from "../context.ts";
import { messageOf } from "../errors.ts";
import { isJsonObject } from "../schema/common.ts";
import { createRedactor } from "../secrets/redaction.ts";
import type { Grant } from "./app.ts";
import type { AppSettings } from "./schema.ts";

export const PROVIDER_TIMEOUT_MS = 20_000;
const MAX_REPLY_BYTES = 256 * 1024;

/** The standard's word for a grant that is gone, then GitHub's, Slack's and Microsoft's. */
const LOST_GRANT = new Set([
  "invalid_grant",
  "bad_refresh_token",
  "invalid_refresh_token",
  "token_revoked",
  "interaction_required",
  "consent_required",
]);
const GITHUB_REVOCATION = /\/applications\/[^/]+\/(grant|token)$/;

export interface Tokens extends Pick<Grant, "access_token" | "refresh_token"> {
  expires_in?: number | undefined;
  scopes?: string[] | undefined;
}

/** The provider gave no tokens. The message holds nothing that was sent. */
export class ProviderFault extends Error {
  /** Its own code, if it refused. Without one it did not answer, or not as OAuth does. */
  readonly code: string | undefined;

  constructor(message: string, code?: string) {
    super(message);
    this.code = code;
  }

  get isLostGrant(): boolean {
    return LOST_GRANT.has(this.code ?? "");
  }
}

/** `fetch` says only "fetch failed", and keeps the reason as the cause. */
export const causeOf = (error: unknown): unknown => (error instanceof TypeError && error.cause) || error;

export function providerFetch({ outbound }: Pick<Host, "outbound">): typeof fetch {
  return (url, init) => outbound.fetch(url, init, { timeoutMs: PROVIDER_TIMEOUT_MS, maxBytes: MAX_REPLY_BYTES });
}

function serverOf(app: AppSettings): oauth.AuthorizationServer {
  return {
    issuer: app.issuer ?? new URL(app.authorization_url).origin,
    token_endpoint: app.token_url,
    authorization_response_iss_parameter_supported: app.sends_issuer,
  };
}

function clientAuthOf({ client_id, client_secret, client_auth }: AppSettings): oauth.ClientAuth {
  if (client_secret === undefined) return oauth.None();
  if (client_auth === "post") return oauth.ClientSecretPost(client_secret);
  // The library's also escapes `-`, `.` and `_`, which breaks the ids of providers that do not unescape.
  const pair = `${encodeURIComponent(client_id)}:${encodeURIComponent(client_secret)}`;
  return (_server, _client, _body, headers) => headers.set("authorization", `Basic ${btoa(pair)}`);
}

function optionsOf(host: Host, app: AppSettings): oauth.TokenEndpointRequestOptions {
  const send = providerFetch(host);
  return {
    headers: app.headers,
    additionalParameters: app.resource ? { resource: app.resource } : undefined,
    // The outbound guard decides what may be reached.
    [oauth.allowInsecureRequests]: true,
    [oauth.customFetch]: (url, request) => {
      if (app.token_format !== "json") return send(url, request);
      const headers = { ...request.headers, "content-type": "application/json" };
      return send(url, { ...request, headers, body: JSON.stringify(Object.fromEntries(request.body)) });
    },
  };
}

/**
 * A token reply as the standard has it. GitHub and Slack answer an error with 200, Slack keeps the user's token apart
 * from its bot's, and an ID token is dropped unread, since it is not what says who our user is.
 */
async function toStandardReply(reply: Response): Promise<Response> {
  const body: unknown = await reply.json().catch(() => undefined);
  if (!isJsonObject(body) || reply.status >= 500 || reply.status === 429)
    throw new Error(`it answered HTTP ${reply.status}`);
  if (typeof body.error === "string") return Response.json(body, { status: 400 });
  if (!reply.ok) throw new Error(`it answered HTTP ${reply.status}`);
  const { access_token, refresh_token, expires_in, scope } = Object(
    Object(body.authed_user).access_token ? body.authed_user : body,
  );
  const optional = { refresh_token: refresh_token || undefined, expires_in: expires_in || undefined };
  return Response.json({ access_token, token_type: "bearer", ...optional, scope: scope ? String(scope) : undefined });
}

async function readTokens(
  app: AppSettings,
  sent: (string | undefined)[],
  request: () => Promise<Response>,
): Promise<Tokens> {
  try {
    const reply = await toStandardReply(await request());
    const { access_token, refresh_token, expires_in, scope } = await oauth.processGenericTokenEndpointResponse(
      serverOf(app),
      { client_id: app.client_id },
      reply,
    );
    return { access_token, refresh_token, expires_in, scopes: scope?.split(/[ ,]+/).filter(Boolean) };
  } catch (error) {
    const { hide, redact } = createRedactor();
    for (const value of [app.client_secret, ...sent]) hide(value ?? "");
    const shown = (text: string): string =>
      redact(text)
        .replace(/[^ -~]+/g, " ")
        .slice(0, 300)
        .replace(/\.$/, "");
    if (!(error instanceof oauth.ResponseBodyError))
      throw new ProviderFault(`The provider gave no token: ${shown(messageOf(causeOf(error)))}.`);
    const said = [error.error, error.error_description].filter(Boolean).join(": ");
    throw new ProviderFault(`The provider refused: ${shown(said)}.`, error.error);
  }
}

/** What one sign-in keeps from its start to its end. */
export interface SignIn {
  state: string;
  verifier: string;
  redirect_uri: string;
}

export function newSignIn(redirect_uri: string): SignIn {
  return { state: oauth.generateRandomState(), verifier: oauth.generateRandomCodeVerifier(), redirect_uri };
}

export async function authorizationUrl(app: AppSettings, scopes: string[], signIn: SignIn): Promise<string> {
  const url = new URL(app.authorization_url);
  // An OpenID provider gives a refresh token only with the user's express consent.
  const needsConsent = scopes.includes("offline_access") && app.issuer && !url.searchParams.has("prompt");
  const parameters = {
    response_type: "code",
    client_id: app.client_id,
    redirect_uri: signIn.redirect_uri,
    scope: scopes.join(" "),
    state: signIn.state,
    code_challenge: await oauth.calculatePKCECodeChallenge(signIn.verifier),
    code_challenge_method: "S256",
    resource: app.resource,
    prompt: needsConsent && "consent",
  };
  for (const [name, value] of Object.entries(parameters)) if (value) url.searchParams.set(name, value);
  return url.href;
}

/**
 * Checks the query that the provider sent the browser back with. All apps share one callback, so `iss` is what shows
 * a code that another provider was tricked into giving. Without a known issuer, it must be where the user was sent.
 */
export function readRedirect(app: AppSettings, query: URLSearchParams, { state }: SignIn): URLSearchParams {
  const [server, named] = [serverOf(app), query.get("iss") ?? ""];
  const issuer = !app.issuer && URL.parse(named)?.origin === server.issuer ? named : server.issuer;
  try {
    const checked = oauth.validateAuthResponse({ ...server, issuer }, { client_id: app.client_id }, query, state);
    if (checked.get("code")) return checked;
  } catch (error) {
    if (error instanceof oauth.AuthorizationResponseError) throw new ProviderFault(error.message, error.error);
  }
  throw new ProviderFault("The redirect is not this provider's, or has no code.");
}

export function exchangeCode(host: Host, app: AppSettings, query: URLSearchParams, signIn: SignIn): Promise<Tokens> {
  const { redirect_uri, verifier } = signIn;
  const [server, client, checked] = [serverOf(app), { client_id: app.client_id }, readRedirect(app, query, signIn)];
  return readTokens(app, [verifier, checked.get("code") ?? ""], () =>
    oauth.authorizationCodeGrantRequest(
      server,
      client,
      clientAuthOf(app),
      checked,
      redirect_uri,
      verifier,
      optionsOf(host, app),
    ),
  );
}

export function refreshTokens(host: Host, app: AppSettings, token: string): Promise<Tokens> {
  const client = { client_id: app.client_id };
  return readTokens(app, [token], () =>
    oauth.refreshTokenGrantRequest(serverOf(app), client, clientAuthOf(app), token, optionsOf(host, app)),
  );
}

/** Ends a grant at the provider, and says whether that accepted it. Not every provider ends one token with the other. */
export async function revokeGrant(
  host: Host,
  app: AppSettings,
  { access_token, refresh_token, terms }: Grant,
  signal?: AbortSignal,
): Promise<boolean> {
  const url = terms.revocation_url;
  if (!url) return false;
  const [server, client] = [{ ...serverOf(app), revocation_endpoint: url }, { client_id: app.client_id }];
  async function revoke(token: string): Promise<Response> {
    const options = { ...optionsOf(host, app), additionalParameters: undefined, signal };
    if (!GITHUB_REVOCATION.test(url ?? ""))
      return oauth.revocationRequest(server, client, clientAuthOf(app), token, options);
    const headers = new Headers({ ...app.headers, "content-type": "application/json", "user-agent": "deephost" });
    await clientAuthOf({ ...app, client_auth: "basic" })(server, client, new URLSearchParams(), headers);
    const body = JSON.stringify({ access_token: token });
    return providerFetch(host)(url ?? "", { method: "DELETE", headers, body, redirect: "manual", signal });
  }
  const tokens = refresh_token && !GITHUB_REVOCATION.test(url) ? [refresh_token, access_token] : [access_token];
  const replies = await Promise.all(tokens.map((token) => revoke(token).catch(() => undefined)));
  for (const reply of replies) await reply?.body?.cancel().catch(() => {});
  return replies.some((reply) => reply?.ok);
}
