import { type ReactNode, useState } from "react";
import type { PlanTask } from "../../client/index.ts";
import { countOf } from "../format.ts";
import { Markdown } from "../parts/markdown.tsx";
import { StatusBadge, StatusDot, toneOf } from "../parts/status.tsx";
import { PlainText } from "../parts/text.tsx";

/** A node is as wide as the longest id needs, up to a limit past which ids wrap. Ids are drawn in a fixed-width font. */
function nodeFor(tasks: PlanTask[]): { width: number; height: number } {
  const longest = Math.max(6, ...tasks.map(({ id }) => id.length));
  return { width: 40 + 7.3 * Math.min(longest, 15), height: 16 + 16 * Math.ceil(longest / 15) };
}

/** Puts each task in the row below the last that it needs, and centres the rows. */
function layOut(tasks: PlanTask[]): { places: Map<string, { x: number; y: number }>; width: number; height: number } {
  const node = nodeFor(tasks);
  const step = { x: node.width + 8, y: node.height + 32 };
  const needs = new Map(tasks.map(({ id, depends_on }) => [id, depends_on]));
  const depths = new Map<string, number>();
  function depthOf(id: string): number {
    // The server refuses a plan with a cycle.
    const depth = depths.get(id) ?? 1 + Math.max(-1, ...(needs.get(id) ?? []).map(depthOf));
    depths.set(id, depth);
    return depth;
  }
  const rows: string[][] = [];
  for (const { id } of tasks) rows[depthOf(id)] = [...(rows[depthOf(id)] ?? []), id];
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const places = rows.flatMap((row, depth) =>
    row.map((id, column) => [id, { x: (column + (widest - row.length) / 2) * step.x, y: depth * step.y }] as const),
  );
  const [width, height] = [(widest - 1) * step.x + node.width, (rows.length - 1) * step.y + node.height];
  return { places: new Map(places), width, height };
}

/** The tasks as a graph that runs downwards, and below it the chosen one, or else the one that is at work. */
export function PlanGraph({ tasks }: { tasks: PlanTask[] }): ReactNode {
  const [chosen, choose] = useState<string>();
  const node = nodeFor(tasks);
  const { places, width, height } = layOut(tasks);
  const shown =
    tasks.find(({ id }) => id === chosen) ??
    tasks.find(({ status }) => ["running", "reviewing", "failed"].includes(status)) ??
    tasks.at(-1);
  function edge(fromId: string, toId: string): ReactNode {
    const [from, to] = [places.get(fromId), places.get(toId)];
    if (!from || !to) return null;
    const [x1, y1, x2] = [from.x + node.width / 2, from.y + node.height, to.x + node.width / 2];
    const path = `M${x1} ${y1}C${x1} ${y1 + 20} ${x2} ${to.y - 24} ${x2} ${to.y}m-3 -5l3 5 3 -5`;
    return <path key={fromId} d={path} data-chosen={toId === shown?.id} />;
  }
  return (
    <>
      <figure className="graph" aria-label="Plan">
        <div style={{ width, height }}>
          <svg width={width} height={height} aria-hidden="true">
            {tasks.map(({ id, depends_on }) => (
              <g key={id}>{[...new Set(depends_on)].map((need) => edge(need, id))}</g>
            ))}
          </svg>
          {tasks.map(({ id, status }) => (
            <button
              key={id}
              type="button"
              title={id}
              data-tone={toneOf(status)}
              aria-pressed={id === shown?.id}
              style={{ ...node, left: places.get(id)?.x, top: places.get(id)?.y }}
              onClick={() => choose(id)}
            >
              <StatusDot status={status} />
              <span>{id}</span>
            </button>
          ))}
        </div>
      </figure>
      {shown && (
        <div className="card stack">
          <div className="row">
            <h3 className="grow">{shown.id}</h3>
            <StatusBadge status={shown.status} />
          </div>
          <small>
            {shown.capability} · {countOf(shown.attempts, "attempt")}
            {shown.depends_on.length > 0 && ` · needs ${shown.depends_on.join(", ")}`}
          </small>
          <PlainText className="prose quote" text={shown.objective} />
          {shown.feedback && <p data-tone="wait">{shown.feedback}</p>}
          {shown.result && <Markdown text={shown.result} />}
        </div>
      )}
    </>
  );
}
