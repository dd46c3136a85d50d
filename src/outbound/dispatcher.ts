import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { Agent, buildConnector } from "undici";
import { type AllowList, admitsAddress, bareHost } from "./addresses.ts";

/** The guard stopped a request. Sending it again would end the same way. */
export class OutboundRefused extends Error {}

/** A last-resort timeout. Callers set the real deadline. */
const SILENCE_MS = 3_600_000;

function notPublic(host: string): string {
  return `${host} is not a public address. The operator can allow it with DEEPHOST_ALLOW_OUTBOUND.`;
}

/** Why a host that is an IP address is refused. A host name is checked later, when it is resolved. */
export function checkLiteral(list: AllowList, hostname: string): string | undefined {
  const host = bareHost(hostname);
  return isIP(host) && !admitsAddress(list, host) ? notPublic(host) : undefined;
}

/** The socket gets the very addresses that were checked, so a name cannot change its answer in between. */
function guardedLookup(list: AllowList): LookupFunction {
  return (hostname, options, callback) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return callback(error, []);
      const admitted = list.hosts.has(bareHost(hostname))
        ? found
        : found.filter(({ address }) => admitsAddress(list, address));
      const [first] = admitted;
      if (!first) return callback(new OutboundRefused(notPublic(hostname)), []);
      return options.all ? callback(null, admitted) : callback(null, first.address, first.family);
    });
  };
}

export function createDispatcher(list: AllowList): Agent {
  const connect = buildConnector({ lookup: guardedLookup(list) });
  return new Agent({
    headersTimeout: SILENCE_MS,
    bodyTimeout: SILENCE_MS,
    connect(options, callback) {
      // Node looks up no literal address, so it is checked here.
      const refusal = checkLiteral(list, options.hostname);
      if (refusal) queueMicrotask(() => callback(new OutboundRefused(refusal), null));
      else connect(options, callback);
    },
  });
}
