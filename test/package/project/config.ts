// An operator's module, as a project that depends on deephost would write it.
import { defineConfig, runScope } from "deephost";
import { tool } from "langchain";
import { z } from "zod";

const whoami = tool((_args, runtime): string => runScope(runtime).tenant_id, {
  name: "whoami",
  description: "Says which tenant asks.",
  schema: z.object({}),
});

export default defineConfig({ tools: [whoami] });

// @ts-expect-error The types are real, and not `any`.
defineConfig({ tools: ["whoami"] });
