import type { FastifyRequest } from "fastify";
import { credentialOf } from "../../http/auth.ts";
import { isCredentialHeader } from "../../specs/credential-places.ts";

/** Starts with `x-`, and is neither the server's nor one that a well-known proxy adds. */
const CUSTOM = /^x-(?!(tenant-id|real-ip)$|(forwarded|original|envoy|amzn|ms-client-principal)\b)/;

/** The headers that a graph gets as context. They are stored with the run, so none may hold a credential. */
export function customHeadersOf(request: FastifyRequest): Record<string, unknown> {
  const { secret } = credentialOf(request);
  const isCustom = (name: string, value: string): boolean =>
    CUSTOM.test(name) && !isCredentialHeader(name, value) && !value.includes(secret);
  return Object.fromEntries(Object.entries(request.headers).filter(([name, value]) => isCustom(name, String(value))));
}
