import { z } from "zod";

/** What every provider takes. */
export const sandboxFields = {
  timeout_seconds: z.int().min(1).max(3600).optional().describe("For each command. 120 by default."),
};
