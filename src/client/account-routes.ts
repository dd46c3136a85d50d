import { type Listing, listing } from "./listing.ts";
import { guardedBy, type Precondition } from "./precondition.ts";
import { route, type Transport } from "./transport.ts";
import type * as Wire from "./types.ts";

/** The tenant's OAuth apps, or under `/admin` the operator's. */
export function oauthAppRoutes(transport: Transport, prefix: "" | "/admin") {
  const { send } = transport;
  const pathOf = (name: string): string => prefix + route`/oauth-apps/${name}`;
  return {
    put: (name: string, app: Wire.NewOAuthApp, precondition?: Precondition): Promise<Wire.OAuthApp> =>
      send({ method: "PUT", path: pathOf(name), json: app, ...guardedBy(precondition) }),
    get: (name: string): Promise<Wire.OAuthApp> => send({ method: "GET", path: pathOf(name) }),
    list: (paging?: Wire.Paging): Listing<Wire.OAuthApp> => listing(transport, `${prefix}/oauth-apps`, paging),
    /** Also deletes its users' connections, and revokes their grants. */
    delete: (name: string): Promise<void> => send({ method: "DELETE", path: pathOf(name), timeoutMs: 0 }),
  };
}

export function accountRoutes(transport: Transport) {
  const { send } = transport;
  return {
    oauthApps: oauthAppRoutes(transport, ""),

    connections: {
      list: (userId: string, paging?: Wire.Paging): Listing<Wire.Connection> =>
        listing(transport, route`/users/${userId}/connections`, paging),
      /** A link for the user to open, before any run has asked for the connection. */
      link: (userId: string, app: string): Promise<Wire.ConnectionLink> =>
        send({ method: "POST", path: route`/users/${userId}/connections/${app}/link`, repeatable: true }),
      /** Takes the `connection_code` that the app's `return_url` got. `userId` is whoever is signed in to that page. */
      complete: (userId: string, code: string): Promise<Wire.Connection> =>
        send({ method: "POST", path: route`/users/${userId}/connections`, json: { code } }),
      delete: (userId: string, app: string): Promise<void> =>
        send({ method: "DELETE", path: route`/users/${userId}/connections/${app}` }),
    },

    userSecrets: {
      put: (userId: string, name: string, secret: Wire.NewSecret, precondition?: Precondition): Promise<Wire.Secret> =>
        send({
          method: "PUT",
          path: route`/users/${userId}/secrets/${name}`,
          json: secret,
          ...guardedBy(precondition),
        }),
      list: (userId: string, paging?: Wire.Paging): Listing<Wire.Secret> =>
        listing(transport, route`/users/${userId}/secrets`, paging),
      delete: (userId: string, name: string): Promise<void> =>
        send({ method: "DELETE", path: route`/users/${userId}/secrets/${name}` }),
    },
  };
}
