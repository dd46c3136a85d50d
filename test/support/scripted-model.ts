import { scriptedModel } from "../../src/testing/scripted-model.ts";

export * from "../../src/testing/model-requests.ts";
export { call, delegate, parallel, type Reply, refuse } from "../../src/testing/replies.ts";
export type { ScriptedModel } from "../../src/testing/scripted-model.ts";

/** The model of `deephost/testing`, with a tenant's secret as its key and an answer for summaries. */
export async function startModel() {
  const model = await scriptedModel();
  const spec = { ...model.spec, api_key: "${secret.MODEL_KEY}" };
  return Object.assign(model, { spec, withoutTools: "A summary of the conversation." });
}
