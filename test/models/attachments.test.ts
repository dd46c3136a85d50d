import iconv from "iconv-lite";
import { docxOf, paragraph, pdfOf, workbookOf } from "../support/documents.ts";
import { call, expect, refuse, type ScriptedModel, test } from "../support/index.ts";

const file = (filename: string, mimeType: string, content: Buffer) => ({
  type: "file",
  mimeType,
  data: content.toString("base64"),
  metadata: { filename },
});
const saying = (text: string, ...blocks: object[]) => [{ type: "text", text }, ...blocks];
const sent = (model: ScriptedModel) => JSON.stringify(model.requests.at(-1)?.messages);
const PNG = Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1");
const lease = docxOf(paragraph("Pets are welcome"));

/** Answers as a server whose model takes no PDFs. */
const withoutPdfs = (request) =>
  JSON.stringify(request.messages).includes("file_data") ? refuse(400, { message: "Invalid file part." }) : "Done.";

test("a file reaches the model as text under its name, in any form and whatever its declared type", async ({
  tenant,
  model,
}) => {
  const thread = await tenant.newThread();
  const [docx, csv] = [lease.toString("base64"), iconv.encode("Crème brûlée;7 €", "windows-1252")];
  const content = saying(
    model.script("Done."),
    file("menu.csv", "application/vnd.ms-excel", csv),
    file("app.ts", "video/mp2t", Buffer.from("let a = 1;")),
    file("stock.pdf", "application/pdf", workbookOf({ Stock: [["lamp", 4]] })),
    { type: "file", file: { filename: "openai.docx", file_data: `data:application/octet-stream;base64,${docx}` } },
    { type: "document", title: "anthropic.docx", source: { type: "base64", media_type: "text/plain", data: docx } },
    { type: "document", title: "note", source: { type: "text", media_type: "text/plain", data: "Call me" } },
    file("locked.docx", "application/zip", lease.subarray(0, 50)),
  );

  await thread.ask(content);

  expect(model.requests.at(-1)?.userTexts[0]?.split(/\n\n+/).slice(1)).toEqual([
    "[Attached file: menu.csv]\n(Read as windows-1252.)\nCrème brûlée;7 €",
    "[Attached file: app.ts]\nlet a = 1;",
    "[Attached file: stock.pdf]\n[sheet Stock]\nlamp | 4",
    "[Attached file: openai.docx]\nPets are welcome",
    "[Attached file: anthropic.docx]\nPets are welcome",
    "[Attached file: note]\nCall me",
    expect.stringMatching(/locked\.docx.*was left out\. It is a damaged/s),
  ]);
  expect((await thread.messages())[0].content).toEqual(content);
});

test("a file sent through the LangGraph API is read too", async ({ tenant, model }) => {
  const content = saying(model.script("Done."), file("lease.docx", "application/octet-stream", lease));

  await tenant.ok("POST", "/langgraph/runs/wait", {
    assistant_id: "main",
    input: { messages: [{ role: "user", content }] },
  });

  expect(sent(model)).toContain("Pets are welcome");
});

test("an image goes under its real type, with its name", async ({ tenant, model }) => {
  await (await tenant.newThread()).ask(saying(model.script("Done."), file("chart.jpg", "image/jpeg", PNG)));

  expect(sent(model)).toContain("data:image/png;base64,");
  expect(sent(model)).toContain("[Attached file: chart.jpg]");
});

test("a model gets a PDF itself, or its text once it has refused the file", async ({ tenant, model }) => {
  const bill = file("bill.pdf", "application/pdf", pdfOf(["Amount due: 41"]));

  await (await tenant.newThread()).ask(saying(model.script("Done."), bill));
  expect(sent(model)).toContain(bill.data);
  expect(sent(model)).not.toContain("Amount due");

  await (await tenant.newThread()).ask(saying(model.script(withoutPdfs), bill));
  expect(sent(model)).toMatch(/bill\.pdf.*Amount due: 41/);
});

test("a model that is known to take neither gets a PDF's text and a note for an image", async ({
  newTenant,
  model,
}) => {
  const thread = await (await newTenant({ model: { ...model.spec, name: "openai:gpt-3.5-turbo" } })).newThread();
  const files = [file("bill.pdf", "application/pdf", pdfOf(["Amount due"])), file("a.png", "image/png", PNG)];

  await thread.ask(saying(model.script("Done."), ...files));

  expect(sent(model)).toMatch(/bill\.pdf.*Amount due.*image\/png\) was left out/);
  expect(sent(model)).not.toContain("base64");
});

test("a model that takes no PDFs reads a stored one window by window", async ({ tenant, model }) => {
  const thread = await tenant.newThread();
  await thread.writeFile("/a.pdf", pdfOf(["one", "two\nthree"]));
  const read = (offset: number) => call("read_file", { file_path: "/a.pdf", offset, limit: 2 });

  await thread.ask(model.script(read(0), read(3), withoutPdfs));

  expect(model.requests.at(-1)?.toolResults).toEqual([
    expect.stringMatching(/@@ lines 1-2 of 5 \| next offset 2 @@\n\[page 1\]\none\n$/),
    "@@ lines 4-5 of 5 | starts in page 2 @@\ntwo\nthree\n",
  ]);
});

const lines = Array.from({ length: 2000 }, (_, n) => `Clause ${n} of the lease says little.`);
test.for([
  ["Word file", docxOf(lines.map((line) => paragraph(line)).join(""))],
  ["PDF", pdfOf([lines.join("\n")])],
] as const)(
  "a %s whose text is past the window is saved for the agent to search",
  async ([, content], { newTenant, model }) => {
    const thread = await (await newTenant({ model: { ...model.spec, max_input_tokens: 8000 } })).newThread();

    await thread.ask(saying(model.script("Done."), file("lease", "application/octet-stream", content)));

    expect(sent(model).length).toBeLessThan(32_000);
    const [, path = ""] = /saved at (\S+)/.exec(sent(model)) ?? [];
    expect(await thread.readFile(path)).toContain("Clause 1000 of");
  },
);

test("personal data in an attachment's text or name does not get past the pii middleware", async ({
  newTenant,
  model,
}) => {
  const middleware = [{ name: "pii", pii_type: "email", apply_to_tool_results: true }];
  const thread = await (await newTenant({ middleware })).newThread();
  const pdf = pdfOf(["Dear reader", "Write to ann@shop.example"]);
  await thread.writeFile("/a.pdf", pdf);

  await thread.ask(
    saying(
      model.script(call("read_file", { file_path: "/a.pdf", limit: 2 }), "Done."),
      file("a.docx", "application/octet-stream", docxOf(paragraph("ann@", "shop.example"))),
      file("a.txt", "text/plain", iconv.encode("\ufeffann@shop.example", "utf16le")),
      file("a.pdf", "application/pdf", pdf),
      file("from ann@shop.example", "image/png", PNG),
    ),
  );

  expect(sent(model)).not.toMatch(/shop\.example|application\/pdf;base64/);
  expect(sent(model).match(/REDACTED_EMAIL/g)).toHaveLength(4);
  expect(sent(model)).toContain("data:image/png;base64,");
  expect(model.requests.at(-1)?.toolResults[0]).toContain("Dear reader");
});

test("attachments that were stored unsearched reach neither a prompt nor a summary with personal data", async ({
  tenant,
  model,
}) => {
  const thread = await tenant.newThread();
  await thread.writeFile("/a.pdf", pdfOf(["Write to ann@shop.example"]));
  const list = file("list.csv", "text/csv", Buffer.from(`bob@shop.example\n${"hay ".repeat(3000)}`));
  await thread.ask(saying(model.script(call("read_file", { file_path: "/a.pdf" }), "Done."), list));
  const unsearched = model.requests.length;
  const middleware = [{ name: "pii", pii_type: "email" }];
  await tenant.define({ middleware, model: { ...model.spec, max_input_tokens: 8000 } });

  await thread.ask(model.script("Done."));
  expect(sent(model).match(/REDACTED_EMAIL/g)).toHaveLength(2);
  await thread.ask(`${model.script("Done.")} ${"hay ".repeat(3000)}`);

  const later = model.requests.slice(unsearched);
  expect(later.find(({ toolNames }) => toolNames.length === 0)?.userTexts[0]).toContain("[REDACTED_EMAIL]");
  expect(JSON.stringify(later.map(({ messages }) => messages))).not.toMatch(/shop\.example|application\/pdf;base64/);
});
