import { randomUUID } from "node:crypto";
import { vi } from "vitest";
import { describe, expect, testWith, until } from "../../support/index.ts";
import { runSteps, sandboxConformance } from "../../support/sandbox-conformance.ts";
import { canJail } from "./fleet.ts";
import { PROVIDERS, startStandIn } from "./stand-ins.ts";

const standIns = await Promise.all(PROVIDERS.map(startStandIn));
const test = testWith({ env: Object.assign({ LOG_LEVEL: "trace" }, ...standIns.map(({ env }) => env)) });
const KEY = "$\x7bsecret.SANDBOX_KEY}";

describe.skipIf(!canJail)("against a stand-in", () => {
  for (const [index, { fleet, spec, boxesOf }] of standIns.entries()) {
    const provider = PROVIDERS[index];

    describe.concurrent(`${provider}`, () => {
      sandboxConformance(test, { sandbox: () => spec("key-conformance") });

      test("a thread keeps one closed sandbox, which is replaced when need be and goes with the thread", async ({
        newTenant,
        model,
        server,
      }) => {
        const key = `key-${randomUUID()}`;
        const tenant = await newTenant({ sandbox: spec(KEY, { idle_seconds: 180 }) });
        const thread = await tenant.newThread();
        await tenant.put("/secrets/SANDBOX_KEY", { value: "wrong-0123456789" });
        expect(await runSteps(thread, model, "true")).toEqual([
          expect.stringMatching(/failed: .*The key .* is not valid/),
        ]);
        await tenant.put("/secrets/SANDBOX_KEY", { value: `${key}\n` });

        await runSteps(thread, model, "echo kept > /tmp/outside; echo saved > file");
        expect(await runSteps(thread, model, "cat /tmp/outside; ls -A /home | grep -c sh$")).toEqual([
          "kept\n0\n[Exit code 1]",
        ]);
        expect(boxesOf(key)).toMatchObject([{ network: false, ...(provider !== "agentcore" && { idleSeconds: 300 }) }]);

        await boxesOf(key)[0]?.stop();
        expect(await runSteps(thread, model, "cat file; test -e /tmp/outside")).toEqual(["saved\n[Exit code 1]"]);

        const open = { network: true, ...(provider === "agentcore" && { interpreter: "public-1" }) };
        await tenant.define({ sandbox: spec(KEY, open) });
        await runSteps(thread, model, "true");
        expect(boxesOf(key).map(({ network }) => network)).toEqual([false, false, true]);
        expect(JSON.stringify(await thread.messages()) + server.log()).not.toMatch(new RegExp(`${key}|wrong-0123`));

        await tenant.delete("/secrets/SANDBOX_KEY");
        await tenant.delete(thread.path);
        await until("the sandboxes to be stopped", () => boxesOf(key).every(({ running }) => !running));
      });
    });

    test(`${provider} takes nothing from the operator's variables`, async ({ newTenant, model, shop, defer }) => {
      const addresses = ["DAYTONA_API_URL", "MODAL_SERVER_URL", "RUNLOOP_BASE_URL", "AWS_ENDPOINT_URL"];
      const values = ["DAYTONA_API_KEY", "MODAL_TOKEN_ID", "MODAL_ENVIRONMENT", "RUNLOOP_API_KEY", "AWS_SESSION_TOKEN"];
      defer(vi.unstubAllEnvs);
      for (const name of addresses) vi.stubEnv(name, shop.url);
      for (const name of [...values, "AWS_SDK_UA_APP_ID", "AWS_EXECUTION_ENV"]) vi.stubEnv(name, "key-operator");
      vi.stubEnv("RUNLOOP_CUSTOM_HEADERS", "Authorization: Bearer key-operator\nX-Team: key-operator");
      const thread = await (await newTenant({ sandbox: spec("key-own") })).newThread();

      expect(await runSteps(thread, model, "true")).toEqual(["[Exit code 0]"]);

      expect(boxesOf("key-own")).toHaveLength(1);
      expect(fleet.seen.join()).toContain("key-own");
      expect(fleet.seen.join()).not.toContain("key-operator");
    });
  }
});
