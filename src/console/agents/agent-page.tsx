import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { type Agent, isRefusal } from "../../client/index.ts";
import { useDraft } from "../draft.ts";
import { AskToDelete } from "../parts/dialog.tsx";
import { Loaded, Notice } from "../parts/feedback.tsx";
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
    const agent = await client.agents.put(name, text, { ifAbsent: true }).catch((error) => {
      if (!isRefusal(error, "precondition_failed")) throw error;
      throw new Error(`There is already an agent named ${name}. Choose another name, or edit that one.`);
    });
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
  const [draft, keepDraft] = useDraft(`agent.${name}`);
  // The version that the draft was begun on.
  const [base, setBase] = useDraft(`agent-etag.${name}`);
  const query = useQuery({ queryKey: ["agent", name], queryFn: () => client.agents.get(name) });
  const version = query.data?.version;
  const isOperators = query.data?.source === "operator";

  function setDraft(text: string | null): void {
    keepDraft(text);
    setBase(text === null ? null : (base ?? query.data?.etag ?? null));
  }
  async function save(text: string): Promise<Agent> {
    const agent = await client.agents.put(name, text, { ifMatch: base ?? query.data?.etag }).catch(async (error) => {
      if (!isRefusal(error, "precondition_failed")) throw error;
      setBase((await query.refetch()).data?.etag ?? null);
      throw new Error("Someone has changed this agent meanwhile. See Versions, or save again to replace their change.");
    });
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
        <AskToDelete
          label="Delete the agent"
          onSubmit={() => client.agents.delete(name).then(() => navigate("/agents"))}
        >
          <p>All versions of {name} are erased. Its threads stay readable.</p>
        </AskToDelete>
      )}
      {query.data && (
        <Link className="button" href={`/new/${name}`}>
          New thread
        </Link>
      )}
    </>
  );
  const lead =
    query.data?.source === "built_in"
      ? "It comes with the server. Saving it makes a copy of your own."
      : version
        ? `Version ${version}`
        : undefined;
  return (
    <Page title={name} lead={lead} actions={actions}>
      <Tabs label="Agent" tabs={TABS} value={tab} onChange={setTab} />
      {tab === "versions" ? (
        <Versions name={name} onEdit={edit} />
      ) : (
        <Loaded query={query}>
          {({ spec, description, effective }) => (
            <div className="split">
              {isOperators ? (
                <div className="stack">
                  {description && <p>{description}</p>}
                  <Notice tone="wait">This agent is the operator's, and its spec is not shown.</Notice>
                </div>
              ) : (
                <SpecForm saved={yamlOf(spec)} draft={draft} setDraft={setDraft} save={save} />
              )}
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
