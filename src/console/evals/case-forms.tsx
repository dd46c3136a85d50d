import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { type Case, type Client, type NewCase, textOf } from "../../client/index.ts";
import { useCan } from "../access.tsx";
import { changedMeanwhile, explainClash } from "../action.ts";
import { countOf, parseField } from "../format.ts";
import { Ask, Dialog } from "../parts/dialog.tsx";
import { Disclosure } from "../parts/disclosure.tsx";
import { Loaded } from "../parts/feedback.tsx";
import { Area, Form, textIn } from "../parts/form.tsx";
import { PlainText } from "../parts/text.tsx";
import { useOwnRoutes } from "../queries.ts";
import { ExpectFields, expectIn, NameFields } from "./case-fields.tsx";

const RESULTS_LABEL = 'Results of tools, as JSON such as {"lookup": "Shipped."}';

function resultsIn(fields: FormData): NewCase["tool_results"] {
  const text = textIn(fields, "tool_results");
  return text ? (parseField("tool_results", text) as NewCase["tool_results"]) : undefined;
}

/** Saves a case under the names in a form's `NameFields`, unless there is one already. */
export async function addCase({ cases }: Pick<Client, "cases">, fields: FormData, body: NewCase): Promise<Case> {
  const [dataset, name] = [textIn(fields, "dataset"), textIn(fields, "name")];
  return cases
    .put(dataset, name, { ...body, expect: expectIn(fields) }, { ifAbsent: true })
    .catch(explainClash(`${dataset} already has a case named ${name}. Choose another name.`));
}

export function NewCaseButton({ dataset }: { dataset?: string }): ReactNode {
  const client = useOwnRoutes();
  const [, navigate] = useLocation();
  async function save(fields: FormData): Promise<void> {
    const saved = await addCase(client, fields, {
      content: textIn(fields, "content"),
      tool_results: resultsIn(fields),
    });
    if (saved.dataset !== dataset) navigate(`/evaluations/datasets/${saved.dataset}`);
  }
  return (
    useCan()("manage") && (
      <Ask label="New case" draft={`new-case.${dataset ?? ""}`} wide submit="Save" onSubmit={save}>
        <NameFields dataset={dataset} />
        <Area label="Message" name="content" required />
        <Area label={RESULTS_LABEL} name="tool_results" />
        <ExpectFields />
      </Ask>
    )
  );
}

function CaseDetails({ found, onClose }: { found: Case; onClose(): void }): ReactNode {
  const client = useOwnRoutes();
  const canEdit = useCan()("manage");
  // The form is filled once, so it goes on with the case as it was then.
  const [{ dataset, name, updated_at, etag, ...written }] = useState(found);
  const { history = [], recorded_calls = [], files = {}, content, expect, tool_results } = written;
  const parts = [
    countOf(history.length, "earlier message"),
    countOf(recorded_calls.length, "recorded call"),
    countOf(Object.keys(files).length, "file"),
  ];
  async function save(fields: FormData): Promise<void> {
    const edited = { ...written, tool_results: resultsIn(fields), expect: expectIn(fields, expect) };
    await client.cases.put(dataset, name, edited, { ifMatch: etag }).catch(explainClash(changedMeanwhile("case")));
    onClose();
  }
  return (
    <>
      <PlainText className="prose quote" text={textOf(content)} />
      <Disclosure
        id={`case ${dataset} ${name}`}
        startsOpen={!canEdit}
        summary={<span className="clip">{parts.join(", ")}</span>}
      >
        <PlainText text={JSON.stringify(written, null, 2)} />
      </Disclosure>
      {canEdit && (
        <Form submit="Save" draft={`case.${dataset}.${name}.${updated_at}`} onSubmit={save} onCancel={onClose}>
          <Area
            label={RESULTS_LABEL}
            name="tool_results"
            defaultValue={tool_results && JSON.stringify(tool_results, null, 2)}
          />
          <ExpectFields expect={expect} />
        </Form>
      )}
    </>
  );
}

export function CaseDialog({ dataset, name, onClose }: { dataset: string; name: string; onClose(): void }): ReactNode {
  const client = useOwnRoutes();
  // The form is filled once, so it must not start from a copy that an earlier dialog read.
  const query = useQuery({
    queryKey: ["case", dataset, name],
    queryFn: () => client.cases.get(dataset, name),
    gcTime: 0,
  });
  return (
    <Dialog title={name} wide onClose={onClose}>
      <Loaded query={query}>{(found) => <CaseDetails found={found} onClose={onClose} />}</Loaded>
    </Dialog>
  );
}
