import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { call, delegate, expect, test } from "../support/index.ts";

const inExample = (path: string) => fileURLToPath(new URL(`../../examples/buggy-shop/${path}`, import.meta.url));
const edit = (old_string: string, new_string: string) =>
  call("edit_file", { file_path: "/shop/catalog.py", old_string, new_string });

test("the maintainer fixes the shop, and closes the report once approved", async ({
  startProcess,
  newTenant,
  model,
}) => {
  const env = { DEEPHOST_CONFIG: inExample("config.js"), DEEPHOST_DEFAULT_MODEL_URL: model.spec.base_url };
  const server = await startProcess({ env });
  const tenant = await newTenant({}, { server });
  const thread = await tenant.newThread({ agent: "maintainer" });
  for (const name of ["catalog.py", "test_catalog.py"]) {
    await thread.writeFile(`/shop/${name}`, readFileSync(inExample(`shop/${name}`)));
  }
  const readReport = call("tracker_get_report", { id: 17 });
  const review = model.script(
    edit("PAGE_SIZE = 3", "PAGE_SIZE = 4"),
    call("read_file", { file_path: "/shop/catalog.py" }),
    ({ toolNames, toolResults }) =>
      toolResults[1]!.includes("(number - 1)") && !toolNames.includes("execute") ? "The fix is right." : "No.",
  );

  const paused = await thread.ask(
    model.script(
      readReport,
      call("run_tests"),
      edit("start = number *", "start = (number - 1) *"),
      edit("len(products) // PAGE_SIZE", "(len(products) + PAGE_SIZE - 1) // PAGE_SIZE"),
      delegate("reviewer", review),
      call("run_tests"),
      call("tracker_close_report", { id: 17, resolution: "Pages count from 1, and the last one may be short." }),
      readReport,
      "Fixed and closed.",
    ),
  );

  const [report, before, , , verdict, after, ...rest] = model.requests.at(-1)!.toolResults;
  expect(report).toContain('"status":"open"');
  expect(before).toMatch(/^The tests fail.*FAILED \(failures=3\)/s);
  expect(verdict).toBe("The fix is right.");
  expect(after).toMatch(/^The tests pass.*Ran 4 tests/s);
  expect(rest).toEqual([]);
  expect(JSON.stringify(paused.interrupts)).toContain("tracker_close_report");

  expect((await thread.approve(...paused.interrupts)).output).toBe("Fixed and closed.");
  expect(model.requests.at(-1)!.toolResults.at(-1)).toContain('"status":"closed"');
  expect(await thread.readFile("/shop/catalog.py")).toContain("PAGE_SIZE = 3");
});
