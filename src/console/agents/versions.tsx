import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { stringify } from "yaml";
import type { AgentVersion } from "../../client/index.ts";
import { useCan } from "../access.tsx";
import { Diff } from "../parts/diff.tsx";
import { Disclosure } from "../parts/disclosure.tsx";
import { Loaded } from "../parts/feedback.tsx";
import { Some } from "../parts/page.tsx";
import { When } from "../parts/time.tsx";
import { useOwnRoutes } from "../queries.ts";

/** The text that was saved or, for a spec that came as JSON, its YAML. */
export const yamlOf = ({ text, spec }: Pick<AgentVersion, "text" | "spec">): string =>
  text ?? stringify(spec, { lineWidth: 0 });

function Change({ version, previous }: { version: AgentVersion; previous?: AgentVersion }): ReactNode {
  const title = previous ? `Changes since version ${previous.version}` : "The first spec";
  return <Diff title={title} before={previous ? yamlOf(previous) : ""} after={yamlOf(version)} />;
}

export function Versions({ name, onEdit }: { name: string; onEdit(text: string): void }): ReactNode {
  const client = useOwnRoutes();
  const mayEdit = useCan()("manage");
  const query = useQuery({
    queryKey: ["agents", "versions", name],
    queryFn: async () => (await client.agents.versions(name).all()).reverse(),
  });
  const row = (version: AgentVersion, age: number): ReactNode => (
    <Disclosure
      key={version.version}
      id={`${name}@${version.version}`}
      startsOpen={age === 0}
      summary={
        <>
          <b className="grow">Version {version.version}</b>
          <small>{version.created_at && <When at={version.created_at} />}</small>
        </>
      }
    >
      <Change version={version} previous={query.data?.[age + 1]} />
      {age > 0 && mayEdit && (
        <button type="button" className="link" onClick={() => onEdit(yamlOf(version))}>
          Open it in the editor
        </button>
      )}
    </Disclosure>
  );
  return (
    <div className="calls">
      <Loaded query={query}>{(versions) => <Some of={versions}>{(shown) => shown.map(row)}</Some>}</Loaded>
    </div>
  );
}
