import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { type Signal, signal } from "./waiting.ts";

interface Trap {
  kind: "lose commit" | "stall";
  marker: string;
  sprung: Signal;
}

/** A loopback proxy to Postgres that fails as a network does. Each fault gives a promise that it has landed. */
export async function startFaultyLink(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const links = new Set<{ near: Socket; far: Socket; silent: boolean }>();
  const traps: Trap[] = [];
  const statements = new Map<string, string>();
  let swallowed = signal();

  const server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => {
    const far = connect({ port: Number(target.port || 5432), host: target.hostname, noDelay: true });
    const link = { near, far, silent: false };
    let losing: Trap | undefined;
    links.add(link);
    const hangUp = () => {
      if (link.silent) return;
      near.end();
      far.end();
    };
    for (const socket of [near, far])
      socket
        .on("error", () => {})
        .on("end", hangUp)
        .on("close", hangUp);

    near.on("data", (bytes) => {
      if (link.silent) return swallowed.fire();
      // A prepared statement's text is sent once, and after that only its name.
      const sent = bytes.toString("latin1");
      for (const [, name, text] of sent.matchAll(/(deephost_\d+)\0([^\0]+)\0/g)) statements.set(name, text);
      const named = sent.match(/deephost_\d+(?=\0)/g)?.map((name) => statements.get(name)) ?? [];
      const at = traps.findIndex(({ marker }) => [sent, ...named].some((text) => text?.includes(marker)));
      const [trap] = at < 0 ? [] : traps.splice(at, 1);
      if (trap?.kind !== "stall") {
        losing ??= trap;
        return far.write(bytes);
      }
      far.write(bytes.subarray(0, bytes.indexOf(trap.marker)));
      link.silent = true;
      trap.sprung.fire();
    });
    far.on("data", (bytes) => {
      if (link.silent) return;
      if (!losing || !bytes.includes("COMMIT\0")) return near.write(bytes);
      near.destroy();
      losing.sprung.fire();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  function set(kind: Trap["kind"], marker: string): Promise<void> {
    const sprung = signal();
    traps.push({ kind, marker, sprung });
    return sprung;
  }
  const { port } = server.address() as AddressInfo;
  return {
    url: Object.assign(new URL(databaseUrl), { hostname: "127.0.0.1", port }).href,
    /** The next transaction that sends `marker` commits, and its connection drops before the answer. */
    loseCommitOf: (marker: string) => set("lose commit", marker),
    /** The next connection that sends `marker` gets no further than the byte before it, and stays open. */
    stallAt: (marker: string) => set("stall", marker),
    /** The open connections pass nothing more, not even their closing. New ones work. */
    silence(): Promise<void> {
      for (const link of links) link.silent = true;
      return (swallowed = signal());
    },
    close() {
      server.close();
      for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
    },
  };
}
