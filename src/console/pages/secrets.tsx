import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Secret } from "../../client/index.ts";
import { splitList } from "../format.ts";
import { Ask, AskToDelete } from "../parts/dialog.tsx";
import { Empty, Loaded } from "../parts/feedback.tsx";
import { Field, textIn } from "../parts/form.tsx";
import { Page, Table } from "../parts/page.tsx";
import { Badge } from "../parts/status.tsx";
import { When } from "../parts/time.tsx";
import { useClient } from "../session.ts";

function SecretFields({ secret }: { secret?: Secret }): ReactNode {
  return (
    <>
      {!secret && <Field label="Name" name="name" required placeholder="ANTHROPIC" hint="Letters, digits, _ and -." />}
      {/* Not a password field, which would drop the line breaks of a PEM key. */}
      <label className="field">
        <span>Value</span>
        <textarea className="mono masked" name="value" required autoComplete="off" spellCheck={false} />
      </label>
      <Field
        label="Allowed hosts"
        name="hosts"
        defaultValue={secret?.allowed_hosts?.join(", ")}
        placeholder="api.example.com, *.example.com"
        hint="It is sent to no other host. Left empty, it may be sent anywhere."
      />
    </>
  );
}

export function SecretsPage(): ReactNode {
  const client = useClient();
  const query = useQuery({ queryKey: ["secrets"], queryFn: () => client.secrets.list().all() });
  async function save(fields: FormData, replaced?: Secret): Promise<unknown> {
    const name = replaced?.name ?? textIn(fields, "name");
    if (!replaced && query.data?.some((secret) => secret.name === name)) {
      throw new Error(`There is already a secret named ${name}. Replace it from the list.`);
    }
    const hosts = splitList(textIn(fields, "hosts"));
    // Hosts that were not edited are left out, so the secret keeps those that it has now.
    const isEdited = String(hosts) !== String(replaced?.allowed_hosts ?? []);
    const allowed_hosts = isEdited ? (hosts.length > 0 ? hosts : null) : undefined;
    return client.secrets.put(name, { value: textIn(fields, "value"), allowed_hosts });
  }
  const actions = (
    <Ask label="New secret" primary submit="Save" onSubmit={(fields) => save(fields)}>
      <SecretFields />
    </Ask>
  );
  return (
    <Page title="Secrets" lead="Stored encrypted, and never shown again, to you or to a model." actions={actions}>
      <Loaded query={query}>
        {(secrets) =>
          secrets.length === 0 ? (
            <Empty icon="lock" title="No secrets yet">
              Keep a provider's or a tool's key here, and use it in a spec as <code>{"${secret.NAME}"}</code>.
            </Empty>
          ) : (
            <Table head={["In a spec", "Sent to", "Changed", ""]}>
              {secrets.map((secret) => (
                <tr key={secret.name}>
                  <td>
                    <code>{`\${secret.${secret.name}}`}</code>
                  </td>
                  <td>
                    {secret.allowed_hosts ? (
                      secret.allowed_hosts.join(", ") || "No host"
                    ) : (
                      <Badge tone="wait">Any host</Badge>
                    )}
                  </td>
                  <td className="muted">
                    <When at={secret.updated_at} />
                  </td>
                  <td className="actions">
                    <Ask
                      label={`Replace ${secret.name}`}
                      icon="edit"
                      submit="Replace"
                      onSubmit={(fields) => save(fields, secret)}
                    >
                      <SecretFields secret={secret} />
                    </Ask>
                    <AskToDelete label={`Delete ${secret.name}`} onSubmit={() => client.secrets.delete(secret.name)}>
                      <p>Calls that use it fail from now on.</p>
                    </AskToDelete>
                  </td>
                </tr>
              ))}
            </Table>
          )
        }
      </Loaded>
    </Page>
  );
}
