export type Headers = Record<string, string>;

export type Requests = ReturnType<typeof requestsTo>;

/** Requests with one credential, or none. A body of bytes or a string is sent as it is, and any other as JSON. */
export function requestsTo(url: string, key?: string) {
  const auth: Headers = key ? { authorization: `Bearer ${key}` } : {};

  /** The reply, whatever its status. `body` is the parsed JSON, or else the text. */
  async function raw(method: string, path: string, body?: unknown, extraHeaders: Headers = {}) {
    const headers = new Headers(auth);
    const isBytes = body instanceof Uint8Array;
    if (body !== undefined) headers.set("content-type", isBytes ? "application/octet-stream" : "application/json");
    for (const [name, value] of Object.entries(extraHeaders)) headers.set(name, value);
    const payload = isBytes || typeof body === "string" ? body : JSON.stringify(body);
    const response = await fetch(url + path, { method, headers, body: payload, redirect: "manual" });
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const isJson = /^application\/(problem\+)?json\b/.test(response.headers.get("content-type") ?? "");
    const parsed: any = isJson && text ? JSON.parse(text) : text;
    return { status: response.status, headers: response.headers, bytes, text, body: parsed };
  }

  /** The body of a reply that must be a success. */
  async function ok(method: string, path: string, body?: unknown, headers?: Headers) {
    const reply = await raw(method, path, body, headers);
    if (reply.status >= 300) throw new Error(`${method} ${path} answered ${reply.status}: ${reply.text.slice(0, 600)}`);
    return reply.body;
  }

  /** Every item of a list, from all its pages. */
  async function all(path: string): Promise<any[]> {
    const next = new URL(path, url);
    const pages = [];
    while (pages.length < 10_000) {
      const { data, next_cursor } = await ok("GET", next.pathname + next.search);
      pages.push(data);
      if (next_cursor === null) return pages.flat();
      next.searchParams.set("cursor", next_cursor);
    }
    throw new Error(`The pages of ${path} do not end.`);
  }

  return { url, auth, raw, ok, all };
}
