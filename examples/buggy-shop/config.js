import { fileURLToPath } from "node:url";
import { defineConfig, runScope } from "deephost";
import { tool } from "langchain";
import { z } from "zod";

const runTests = tool(
  async (_args, runtime) => {
    const { output, exitCode } = await runScope(runtime).files.execute("cd shop && python3 -m unittest test_catalog");
    return `${exitCode === 0 ? "The tests pass." : "The tests fail."}\n\n${output}`;
  },
  {
    name: "run_tests",
    description: "Runs the shop's tests in the sandbox.",
    schema: z.object({}),
    metadata: { idempotent: true },
  },
);

const tracker = fileURLToPath(new URL("tracker.js", import.meta.url));

export default defineConfig({
  tools: [runTests],
  mcp_servers: { tracker: { transport: "stdio", command: process.execPath, args: [tracker] } },
  interrupt_on: { tracker_close_report: true },
  agents: {
    maintainer: {
      system_prompt:
        "You maintain the shop in /shop. Read the bug report and run the tests to see the fault. Fix the code, " +
        "never the tests, and run them again. When they pass, have the reviewer check your change, and tell it " +
        "what the report says. Close the report only after the reviewer agrees.",
      sandbox: { provider: "virtual" },
      tools: ["run_tests"],
      mcp_servers: { tracker: true },
      subagents: [
        {
          name: "reviewer",
          description: "Checks a fix against its bug report. It can only read.",
          system_prompt: "Read the code in /shop. Say whether the fix is right and complete, and what is wrong if not.",
          tools: [],
        },
      ],
    },
  },
});
