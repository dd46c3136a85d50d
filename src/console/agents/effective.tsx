import type { ReactNode } from "react";
import type { EffectiveRole } from "../../client/index.ts";
import { formatDuration } from "../format.ts";
import { Notice } from "../parts/feedback.tsx";
import { Badge } from "../parts/status.tsx";

/** What really applies to one agent or subagent, with the operator's and the parent's rules worked in. */
export function Effective({ name, role }: { name: string; role: EffectiveRole }): ReactNode {
  const gates = Object.entries(role.interrupt_on);
  return (
    <section className="card stack" aria-label={`What applies to ${name}`}>
      <div className="row">
        <h3 className="grow">{name}</h3>
        {role.read_only && <Badge>Read-only</Badge>}
      </div>
      {role.warnings.map((warning) => (
        <Notice key={warning} tone="wait">
          {warning}
        </Notice>
      ))}
      <div className="field">
        <span>Gates</span>
        {gates.length === 0 && <small>None: every call runs without asking.</small>}
        {gates.map(([tool, { allowed_decisions, approver, expires_in_seconds }]) => (
          <div key={tool}>
            <Badge tone="wait">{tool}</Badge>{" "}
            <small>
              The {approver} may {allowed_decisions.join(", ")}
              {expires_in_seconds && `, within ${formatDuration(expires_in_seconds * 1000)}`}
            </small>
          </div>
        ))}
      </div>
      <div className="field">
        <span>Tools</span>
        <div className="row chips">
          {role.tools.map((tool) => (
            <Badge key={tool} tone={Object.hasOwn(role.interrupt_on, tool) ? "wait" : "plain"}>
              {tool}
            </Badge>
          ))}
        </div>
      </div>
      {role.permissions.length > 0 && (
        <div className="field">
          <span>Permissions</span>
          <pre className="value">
            {role.permissions
              .map(({ mode = "allow", operations, paths }) => `${mode} ${operations} ${paths}`)
              .join("\n")}
          </pre>
        </div>
      )}
      {role.skills.length > 0 && (
        <div className="field">
          <span>Skills</span>
          <pre className="value">{role.skills.join("\n")}</pre>
        </div>
      )}
    </section>
  );
}
