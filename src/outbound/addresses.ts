import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { StartupError } from "../errors.ts";

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Range = [Address, number];

/** What tenants may reach although it is not public. */
export interface AllowList {
  hosts: Set<string>;
  ranges: Range[];
}

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const HOST_NAME = /^([a-z0-9_-]+\.)*(?!\d+$|0x)[a-z0-9_-]+$/;

/** A host as sockets and the allow list spell it: in lower case, without brackets or a final dot. */
export function bareHost(host: string): string {
  return host.toLowerCase().replace(/^\[(.*)\]$|\.$/, "$1");
}

function parseRange(entry: string): Range | undefined {
  const [, base = "", bits] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(entry) ?? [];
  if (!isIP(base) || !ipaddr.isValid(base)) return undefined;
  const address = ipaddr.parse(base);
  const width = address.kind() === "ipv4" ? 32 : 128;
  const prefix = bits === undefined ? width : Number(bits);
  if (prefix > width) return undefined;
  const unmapped = ipaddr.process(base);
  return unmapped.kind() !== address.kind() && prefix >= 96 ? [unmapped, prefix - 96] : [address, prefix];
}

export function parseAllowList(entries: string[]): AllowList {
  const list: AllowList = { hosts: new Set(), ranges: [] };
  for (const [index, entry] of entries.map(bareHost).entries()) {
    const range = parseRange(entry);
    if (range) list.ranges.push(range);
    else if (HOST_NAME.test(entry)) list.hosts.add(entry);
    else {
      const shown = entry.includes("@") ? `entry ${index + 1}` : JSON.stringify(entry);
      throw new StartupError(
        `DEEPHOST_ALLOW_OUTBOUND: ${shown} is not a host name, an IP address or a CIDR range such as 10.0.0.0/8. Give no scheme, port or wildcard.`,
      );
    }
  }
  return list;
}

function isPublic(address: Address): boolean {
  if (address instanceof ipaddr.IPv4) return address.range() === "unicast";
  // NAT64 leads to the IPv4 address in its last four bytes.
  if (address.range() === "rfc6052" && address.parts[2] === 0) {
    return isPublic(ipaddr.fromByteArray(address.toByteArray().slice(12)));
  }
  return address.range() === "unicast" && address.match(GLOBAL_IPV6);
}

/** Whether a connection to this IP address may be made. */
export function admitsAddress(list: AllowList, text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  return isPublic(address) || list.ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
}
