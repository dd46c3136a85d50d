import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { isRefusal, type Skill } from "../../client/index.ts";
import { Ask, AskToDelete, Dialog } from "../parts/dialog.tsx";
import { Empty, Loaded, Notice } from "../parts/feedback.tsx";
import { Field, Form, textIn } from "../parts/form.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Page, Some } from "../parts/page.tsx";
import { useClient } from "../session.ts";

function EditSkill({ path, onClose }: { path: string; onClose(): void }): ReactNode {
  const client = useClient();
  const query = useQuery({
    queryKey: ["skill", path],
    async queryFn(): Promise<{ text: string; etag: string }> {
      const { content, etag } = await client.files.get({}, path);
      return { text: await content.text(), etag };
    },
    staleTime: "static",
    gcTime: 0,
  });
  const save = (fields: FormData): Promise<void> =>
    client.files.put({}, path, String(fields.get("text")), { ifMatch: query.data?.etag }).then(onClose, (error) => {
      if (!isRefusal(error, "precondition_failed")) throw error;
      throw new Error("The skill was changed elsewhere since you opened it. Copy your text, and open it again.");
    });
  return (
    <Dialog title={path} wide onClose={onClose}>
      <Loaded query={query}>
        {({ text }) => (
          <Form submit="Save" onSubmit={save} onCancel={onClose}>
            <textarea
              className="mono tall"
              name="text"
              aria-label="SKILL.md"
              autoFocus
              spellCheck={false}
              defaultValue={text}
            />
          </Form>
        )}
      </Loaded>
    </Dialog>
  );
}

function SkillCard({ skill: { name, description, path, allowed_tools, warnings } }: { skill: Skill }): ReactNode {
  const client = useClient();
  const [isEditing, setEditing] = useState(false);
  // Only a folder of its own goes with a skill, never /skills/ itself.
  const target = path.split("/").length > 3 ? path.slice(0, path.lastIndexOf("/") + 1) : path;
  return (
    <section className="card stack" aria-label={name}>
      <div className="row">
        <h3 className="clip">{name}</h3>
        <IconButton icon="edit" label={`Edit ${name}`} onClick={() => setEditing(true)} />
        <AskToDelete label={`Delete ${name}`} onSubmit={() => client.files.delete({}, target)}>
          <p>
            <code>{target}</code> is erased, with all that it holds.
          </p>
        </AskToDelete>
      </div>
      <p className="grow">{description}</p>
      {warnings.map((warning) => (
        <Notice key={warning} tone="wait">
          {warning}
        </Notice>
      ))}
      {allowed_tools.length > 0 && <small>Says that it uses {allowed_tools.join(", ")}</small>}
      <small className="mono">{path}</small>
      {isEditing && <EditSkill path={path} onClose={() => setEditing(false)} />}
    </section>
  );
}

export function SkillsPage(): ReactNode {
  const client = useClient();
  const query = useQuery({ queryKey: ["skills"], queryFn: () => client.skills.list().all() });
  async function create(fields: FormData): Promise<void> {
    const name = textIn(fields, "name");
    const front = `name: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(textIn(fields, "description"))}`;
    const text = `---\n${front}\n---\n\n${textIn(fields, "text")}\n`;
    await client.files.put({}, `/skills/${name}/SKILL.md`, text, { ifAbsent: true }).catch((error) => {
      throw isRefusal(error, "precondition_failed") ? new Error(`There is already a skill named ${name}.`) : error;
    });
  }
  const actions = (
    <Ask label="New skill" primary wide submit="Create" onSubmit={create}>
      <Field
        label="Name"
        name="name"
        required
        pattern="[a-z0-9]+(-[a-z0-9]+)*"
        placeholder="invoice-audit"
        hint="Lowercase letters and digits, with hyphens."
      />
      <Field
        label="Description"
        name="description"
        required
        hint="What it does and when to use it. The model chooses by this alone."
      />
      <label className="field">
        <span>Instructions, in Markdown</span>
        <textarea className="mono tall" name="text" required />
      </label>
    </Ask>
  );
  return (
    <Page title="Skills" lead="Instructions that an agent reads only when a task calls for them." actions={actions}>
      <Loaded query={query}>
        {(skills) =>
          skills.length === 0 ? (
            <Empty icon="skill" title="No skills yet">
              Write one, then add <code>skills: [/skills/]</code> to an agent's spec.
            </Empty>
          ) : (
            <Some of={skills} step={60}>
              {(shown) => (
                <div className="grid">
                  {shown.map((skill) => (
                    <SkillCard key={skill.path} skill={skill} />
                  ))}
                </div>
              )}
            </Some>
          )
        }
      </Loaded>
    </Page>
  );
}
