import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "./support/index.ts";

const readme = readFileSync("README.md", "utf8");
const block = (language: string) => readme.split(`\`\`\`${language}\n`)[1].split("```")[0];

test("the README's program is the quickstart, which the first-start test runs", () => {
  expect(block("js")).toBe(readFileSync("examples/quickstart/quickstart.js", "utf8"));
});

test("the README's agent can be saved", async ({ tenant }) => {
  const saved = await tenant.put("/agents/support", block("yaml"), { "content-type": "application/yaml" });

  expect(saved.effective.support).toMatchObject({ interrupt_on: { refund: {} }, warnings: [] });
});

test("every link between the docs leads to a file, and the README lists every page", () => {
  const pages = readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
  const targets = (page: string) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:|#)([^)#\s]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    );

  expect(["README.md", ...pages].flatMap(targets).filter((target) => !existsSync(target))).toEqual([]);
  expect(targets("README.md")).toEqual(expect.arrayContaining(pages));
});
