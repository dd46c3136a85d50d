import { defineConfig } from "deephost";
import { tool } from "langchain";
import { z } from "zod";

const stayCost = tool(({ nights, price }) => `${nights * price} euros`, {
  name: "stay_cost",
  description: "Works out what a stay at a hotel costs.",
  schema: z.object({ nights: z.int().min(1), price: z.number().describe("Of one night, in euros.") }),
});

// An agent gets a tool by naming it in its agent.yaml.
export default defineConfig({ tools: [stayCost] });
