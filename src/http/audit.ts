import { audited } from "../audit/operations.ts";
import { actorOf } from "../audit/sql.ts";
import { type Api, onlyReads } from "./access.ts";

/** Puts every route under the audit log. */
export function auditRequests(api: Api): void {
  api.addHook("onRoute", (route) => {
    const { handler, schema, config, method, url } = route;
    if (config?.access === "public") return;
    const operationId = schema?.operationId ?? `${method} ${url}`;
    route.handler = function (request, reply) {
      const [params, query, body] = [request.params, request.query, request.body].map(Object);
      const actor = actorOf(request.caller);
      const operation = { operationId, actor, params, query, body, onlyReads: onlyReads(request) };
      return audited(operation, () => handler.call(this, request, reply));
    };
  });
}
