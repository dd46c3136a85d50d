/** A temporary failure of a call that certainly did nothing. `tool_retry` may send such a call again to any tool. */
export class NoEffect extends Error {}

/** Whether a request that got this status was turned away unread. A gateway may answer 5xx after the work is done. */
export function wasTurnedAway(status: number | undefined): boolean {
  return status === 408 || status === 429;
}

/** Whether a network error came before there was a connection. */
export function neverConnected(error: unknown): boolean {
  if (error instanceof AggregateError) return error.errors.every(neverConnected);
  const { syscall, code } = Object(error) as NodeJS.ErrnoException;
  return syscall === "connect" || syscall === "getaddrinfo" || code === "UND_ERR_CONNECT_TIMEOUT";
}
