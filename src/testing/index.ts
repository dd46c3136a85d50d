// `deephost/testing`, for testing agents in any runner.
export type { ModelRequest } from "./model-requests.ts";
export { call, delegate, parallel, type Reply, refuse } from "./replies.ts";
export { type ScriptedModel, type Step, scriptedModel } from "./scripted-model.ts";
export { startTestServer, type TestServer, type TestServerOptions } from "./test-server.ts";
