import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import type { Agent } from "../../client/index.ts";
import { useDraft } from "../draft.ts";
import { Ask } from "../parts/dialog.tsx";
import { Loaded } from "../parts/feedback.tsx";
import { Field, textIn } from "../parts/form.tsx";
import { Page, Tabs } from "../parts/page.tsx";
import { useClient } from "../session.ts";
import { Effective } from "./effective.tsx";
import { SpecForm } from "./spec-form.tsx";
import { Versions, yamlOf } from "./versions.tsx";

const TABS = ["spec", "versions"] as const;

const STARTER = `# Every key is optional. Without a model, the server's default is used.
# model: {name: "anthropic:claude-sonnet-4-6", api_key: "\${secret.ANTHROPIC}"}
system_prompt: You help with research, and keep your notes in files.
subagents:
  - name: reviewer
    description: Checks a draft and lists its faults.
    tools: []
interrupt_on:
  write_file: true
  edit_file: true
`;

export function NewAgentPage(): ReactNode {
  const client = useClient();
  const [, navigate] = useLocation();
  const [draft, setDraft] = useDraft("new-agent");
  async function save(text: string, fields: FormData): Promise<Agent> {
    const name = textIn(fields, "name");
    const taken = (await client.agents.list().all()).some((agent) => agent.name === name);
    if (taken) throw new Error(`There is already an agent named ${name}. Choose another name, or edit that one.`);
    const agent = await client.agents.put(name, text);
    setDraft(null);
    navigate(`/agents/${name}`);
    return agent;
  }
  return (
    <Page title="New agent" lead="A model, a prompt, tools and subagents, and the calls that need approval.">
      <SpecForm saved={STARTER} draft={draft} setDraft={setDraft} save={save}>
        <Field label="Name" name="name" required placeholder="researcher" hint="Letters, digits, _ and -." />
      </SpecForm>
    </Page>
  );
}

export function AgentPage({ name }: { name: string }): ReactNode {
  const client = useClient();
  const queries = useQueryClient();
  const [, navigate] = useLocation();
  const [tab, setTab] = useState<(typeof TABS)[number]>("spec");
  const [draft, setDraft] = useDraft(`agent.${name}`);
  const query = useQuery({ queryKey: ["agent", name], queryFn: () => client.agents.get(name) });
  const version = query.data?.version;

  async function save(text: string): Promise<Agent> {
    const agent = await client.agents.put(name, text);
    queries.setQueryData(["agent", name], agent);
    setDraft(null);
    return agent;
  }
  function edit(text: string): void {
    setDraft(text);
    setTab("spec");
  }
  const actions = (
    <>
      {!!version && (
        <Ask
          label="Delete the agent"
          icon="trash"
          submit="Delete"
          danger
          onSubmit={() => client.agents.delete(name).then(() => navigate("/agents"))}
        >
          <p>All versions of {name} are erased. Its threads stay readable.</p>
        </Ask>
      )}
      {query.data && (
        <Link className="button" href={`/new/${name}`}>
          New thread
        </Link>
      )}
    </>
  );
  const lead =
    version === 0 ? "It comes with the server. Saving it makes a copy of your own." : version && `Version ${version}`;
  return (
    <Page title={name} lead={lead} actions={actions}>
      <Tabs label="Agent" tabs={TABS} value={tab} onChange={setTab} />
      {tab === "versions" ? (
        <Versions name={name} onEdit={edit} />
      ) : (
        <Loaded query={query}>
          {({ spec, effective }) => (
            <div className="split">
              <SpecForm saved={yamlOf(spec)} draft={draft} setDraft={setDraft} save={save} />
              <div className="stack">
                <h2>What really applies</h2>
                {Object.entries(effective).map(([role, rules]) => (
                  <Effective key={role} name={role} role={rules} />
                ))}
              </div>
            </div>
          )}
        </Loaded>
      )}
    </Page>
  );
}
