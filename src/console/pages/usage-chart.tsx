import type { ReactNode } from "react";
import type { UsageRow } from "../../client/index.ts";
import { formatCompact, formatCount, formatUsd } from "../format.ts";

export const tokensOf = (row: UsageRow | undefined): number => (row ? row.input_tokens + row.output_tokens : 0);

export function BudgetMeter({
  spent,
  budget,
  unit = "tokens",
}: {
  spent: number;
  budget: number;
  unit?: "tokens" | "usd";
}): ReactNode {
  const share = spent >= budget ? 1 : spent / budget;
  return (
    <div className="budget" data-tone={share === 1 ? "bad" : share >= 0.8 ? "wait" : "live"}>
      <progress value={share} aria-label="Budget spent" />
      <small>
        {unit === "usd"
          ? `${formatUsd(spent)} of ${formatUsd(budget)}`
          : `${formatCount(spent)} of ${formatCount(budget)} tokens`}
        {share === 1 && ": spent, so runs pause"}
      </small>
    </div>
  );
}

interface UsageChartProps {
  days: string[];
  rows: UsageRow[];
  budget?: number | null;
}

/** A bar for each day. The line is the even pace that would spend the budget, where that fits on the scale. */
export function UsageChart({ days, rows, budget }: UsageChartProps): ReactNode {
  const most = Math.max(10, ...rows.map(tokensOf));
  const pace = budget && budget / days.length < 5 * most ? budget / days.length : 0;
  const step = 10 ** Math.floor(Math.log10(Math.max(most, pace))) / 2;
  const top = Math.ceil(Math.max(most, pace) / step) * step;
  const share = (tokens = 0): string => `${(100 * tokens) / top}%`;
  return (
    <figure className="card chart">
      <figcaption className="row">
        <h3 className="grow">Tokens by day</h3>
        <small>
          <i className="input" /> Input
        </small>
        <small>
          <i className="output" /> Output
        </small>
        {pace > 0 && (
          <small>
            <i className="pace" /> Budget per day
          </small>
        )}
      </figcaption>
      <div className="axis" aria-hidden="true">
        {[top, top / 2, 0].map((tokens) => (
          <small key={tokens}>{formatCompact(tokens)}</small>
        ))}
      </div>
      <div className="bars">
        {days.map((day, index) => {
          const row = rows.find((one) => one.day === day);
          const label = `${day}: ${formatCount(row?.input_tokens ?? 0)} in, ${formatCount(row?.output_tokens ?? 0)} out`;
          return (
            <div
              key={day}
              role="img"
              aria-label={label}
              title={label}
              data-day={index % 5 === 4 || index === 0 ? index + 1 : undefined}
            >
              <i className="output" style={{ height: share(row?.output_tokens) }} />
              <i className="input" style={{ height: share(row?.input_tokens) }} />
            </div>
          );
        })}
        {pace > 0 && <i className="pace" style={{ bottom: share(pace) }} />}
      </div>
    </figure>
  );
}
