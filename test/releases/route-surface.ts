import { objectOf, type Schema, type Surface } from "./breaks.ts";

const byMediaType = (content: Schema = {}): Schema =>
  objectOf(Object.entries(content).map(([type, { schema = {} }]) => [type, schema]));

/** OpenAPI has no place for the frames that a client sends, so a socket's reply lists them too. Only they have an `op`. */
function framesOf(content: Schema = {}, sender: "client" | "server"): Schema {
  const isCommand = ({ oneOf = [] }: Schema) => oneOf.some(({ properties }: Schema) => properties?.op);
  const isSenders = (frame: Schema) => isCommand(frame) === (sender === "client");
  return objectOf(
    Object.entries(content).map(([type, { schema }]) => [type, { anyOf: schema.anyOf.filter(isSenders) }]),
  );
}

function requestOf({ parameters = [], requestBody, responses = {}, security = [] }: Schema): Schema {
  const schemes: string[] = security.flatMap(Object.keys);
  const isOpen = security.length === 0 || security.some((way: object) => Object.keys(way).length === 0);
  return objectOf([
    ...parameters.map((one: Schema) => [`${one.in}.${one.name}`, one.schema, one.required]),
    ...(requestBody ? [["body", byMediaType(requestBody.content), requestBody.required]] : []),
    ...(responses[101] ? [["frame", framesOf(responses[101].content, "client")]] : []),
    ["credential", objectOf(schemes.map((scheme) => [scheme, {}])), !isOpen],
  ]);
}

/** A refusal that can no longer happen breaks nobody, so of those only the shared form counts. */
function repliesOf({ responses = {} }: Schema): Schema {
  const promised = Object.entries<Schema>(responses).filter(([status]) => /^([123]\d\d|default)$/.test(status));
  return objectOf(
    promised.map(([status, { content }]) => [
      status,
      status === "101" ? framesOf(content, "server") : byMediaType(content),
    ]),
  );
}

/** The routes of an OpenAPI document, and its named schemas, since events and socket replies belong to no route. */
export function routeSurface({ paths, components, security }: Schema): Surface {
  const routes = Object.entries<Schema>(paths).flatMap(([path, operations]) =>
    Object.entries<Schema>(operations).map(([method, operation]) => [
      `${method.toUpperCase()} ${path}`,
      { type: "function", takes: requestOf({ security, ...operation }), gives: repliesOf(operation) },
    ]),
  );
  const referred = JSON.stringify([paths, components]);
  const unreferred = Object.keys(components.schemas).filter((name) => !referred.includes(`/schemas/${name}"`));
  const entries = [...routes, ...unreferred.map((name) => [name, { $ref: name }])];
  return { entries: Object.fromEntries(entries), definitions: components.schemas };
}
