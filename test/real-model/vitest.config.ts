import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/real-model/*.real.ts"],
    globalSetup: ["test/real-model/llama-server.ts", "test/support/global-setup.ts"],
    reporters: ["verbose"],
    testTimeout: 900_000,
    hookTimeout: 120_000,
  },
});
