import { z } from "zod";

const DAY_MS = 86_400_000;

const Day = z.iso.date();
const Time = z.iso.datetime({ offset: true, local: true });
const Moment = z
  .string()
  .refine(
    (text) => Day.safeParse(text).success || Time.safeParse(text).success,
    "must be a date such as 2026-03-01 or a time such as 2026-03-01T09:30:00Z (in a URL, + is written %2B)",
  );

const fields = {
  from: Moment.optional().describe("The first day or instant that counts. UTC, unless it has an offset."),
  to: Moment.optional().describe("The last day that counts, or the first instant that does not."),
};

/** Milliseconds since 1970. JavaScript alone would read a time without an offset as local. */
function instantOf(moment: string): number {
  return Date.parse(/T[\d:.]+$/.test(moment) ? `${moment}Z` : moment);
}

interface Period {
  from?: string | undefined;
  to?: string | undefined;
}

function boundsOf({ from, to }: Period): { start: number; end: number } {
  return {
    start: from === undefined ? Number.NEGATIVE_INFINITY : instantOf(from),
    end: to === undefined ? Number.POSITIVE_INFINITY : instantOf(to) + (to.includes("T") ? 0 : DAY_MS),
  };
}

/** From `start` up to, but not including, `end`, as values for Postgres. */
export function periodOf(period: Period): Record<"start" | "end", Date | number> {
  const { start, end } = boundsOf(period);
  const toValue = (ms: number): Date | number => (Number.isFinite(ms) ? new Date(ms) : ms);
  return { start: toValue(start), end: toValue(end) };
}

function runsForward(query: Period): boolean {
  const { start, end } = boundsOf(query);
  return !(query.to?.includes("T") ? end < start : end <= start);
}
const BACKWARD = { path: ["to"], message: "must not be before from" };

/** Adds the filters `from` and `to` to a query. */
export function withPeriod<Shape extends z.ZodRawShape>(query: z.ZodObject<Shape>): z.ZodObject<Shape & typeof fields> {
  return query.extend(fields).refine((period) => runsForward(period as Period), BACKWARD) as never;
}
