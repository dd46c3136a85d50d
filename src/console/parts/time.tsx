import { type ReactNode, useEffect, useState } from "react";

const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** The time, read again every `everyMs`. With 0 it stands still. */
export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (everyMs === 0) return;
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

/** "5 minutes ago" or "in 2 hours", with the exact time as its tooltip. */
export function When({ at }: { at: string }): ReactNode {
  const date = new Date(at);
  const ahead = date.getTime() - useNow(30_000);
  const unit = UNITS.find(([, ms]) => Math.abs(ahead) >= ms);
  return (
    <time dateTime={at} title={date.toLocaleString()}>
      {unit ? relative.format(Math.trunc(ahead / unit[1]), unit[0]) : "just now"}
    </time>
  );
}
