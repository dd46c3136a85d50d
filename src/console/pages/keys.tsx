import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import type { Scope } from "../../client/index.ts";
import { useMe } from "../access.tsx";
import { shortId } from "../format.ts";
import { NewKeyDialog } from "../parts/copy.tsx";
import { Ask, AskToDelete } from "../parts/dialog.tsx";
import { Loaded } from "../parts/feedback.tsx";
import { Field, textIn } from "../parts/form.tsx";
import { Page, Table } from "../parts/page.tsx";
import { Badge } from "../parts/status.tsx";
import { When } from "../parts/time.tsx";
import { useClient } from "../session.ts";

const SCOPES: Record<Scope, string> = {
  read: "Read agents, threads, files and usage",
  run: "Send messages, stop runs and write a thread's files",
  approve: "Answer approvals. In the console it also needs read.",
  tokens: "Create tokens for end users",
  manage: "Change agents, skills, secrets and keys",
};

export function KeysPage(): ReactNode {
  const client = useClient();
  const me = useMe();
  const query = useQuery({ queryKey: ["keys"], queryFn: () => client.keys.list().all() });
  const [created, setCreated] = useState<string>();
  async function create(fields: FormData): Promise<void> {
    const scopes = fields.getAll("scope") as Scope[];
    if (scopes.length === 0) throw new Error("Choose at least one scope.");
    const days = textIn(fields, "days");
    const expires_at = days ? new Date(Date.now() + Number(days) * 86_400_000).toISOString() : undefined;
    setCreated((await client.keys.create({ name: textIn(fields, "name"), scopes, expires_at })).api_key);
  }
  const actions = (
    <Ask label="New key" primary submit="Create" onSubmit={create}>
      <Field
        label="Name"
        name="name"
        required
        placeholder="backend"
        hint="Past decisions show it, so name who or what holds the key."
      />
      <Field label="Days until it expires" name="days" type="number" min={1} max={36_500} placeholder="Never" />
      {Object.entries(SCOPES)
        .filter(([scope]) => me?.scopes.includes(scope as Scope))
        .map(([scope, meaning]) => (
          <Field
            key={scope}
            type="checkbox"
            name="scope"
            value={scope}
            label={scope}
            hint={meaning}
            defaultChecked={scope === "read" || scope === "run"}
          />
        ))}
      {me && me.scopes.length < Object.keys(SCOPES).length && (
        <small>A key can give only the scopes that it has.</small>
      )}
    </Ask>
  );
  return (
    <Page
      title="Keys"
      lead="Give each program and each reviewer a key with only the scopes it needs."
      actions={actions}
    >
      <Loaded query={query}>
        {(keys) => (
          <Table head={["Name", "Scopes", "Created", "Last used", "Expires", ""]}>
            {keys.map(({ key_id, name, scopes, created_at, last_used_at, expires_at }) => (
              <tr key={key_id}>
                <td>
                  {name}{" "}
                  <small className="mono" title={key_id}>
                    {shortId(key_id)}
                  </small>{" "}
                  {key_id === me?.key_id && <Badge tone="live">This key</Badge>}
                </td>
                <td>
                  <div className="row chips">
                    {scopes.map((scope) => (
                      <Badge key={scope}>{scope}</Badge>
                    ))}
                  </div>
                </td>
                <td className="muted" data-label="Created">
                  <When at={created_at} />
                </td>
                <td className="muted" data-label="Last used">
                  {last_used_at ? <When at={last_used_at} /> : "Not seen"}
                </td>
                <td className="muted" data-label="Expires">
                  {expires_at && Date.parse(expires_at) <= Date.now() ? (
                    <Badge tone="bad">Expired</Badge>
                  ) : expires_at ? (
                    new Date(expires_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })
                  ) : (
                    "Never"
                  )}
                </td>
                <td className="actions">
                  <AskToDelete label={`Revoke ${name}`} submit="Revoke" onSubmit={() => client.keys.delete(key_id)}>
                    <p>
                      The key and its tokens stop working at once.{" "}
                      {key_id === me?.key_id && "You are signed in with it, and will be signed out."}
                    </p>
                  </AskToDelete>
                </td>
              </tr>
            ))}
          </Table>
        )}
      </Loaded>
      {created && <NewKeyDialog apiKey={created} onClose={() => setCreated(undefined)} />}
    </Page>
  );
}
