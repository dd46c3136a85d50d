import { z } from "zod";
import type { Caller } from "../auth/caller.ts";
import { type Api, forKeys, forKeysAndTokens } from "../http/access.ts";
import type { Services } from "../http/services.ts";
import { OPERATOR_SIDE } from "../http/sides.ts";
import { Bytes, MAX_FILE_BYTES, NoContent, PageQuery, pageOf, ThreadParams } from "../schema/common.ts";
import { pageOfSkills } from "../skills/list.ts";
import { type CallerTree, openLastingFiles, openThreadFiles, refuseStrayMemory } from "./caller-tree.ts";
import { pageOfFiles } from "./pages.ts";
import { DownloadQuery, FileInfo, FileParams, FileQuery, FileText, OwnerQuery, Skill } from "./schema.ts";
import { download, remove, upload } from "./transfer.ts";

const BYTES = "application/octet-stream";
const ThreadFileParams = ThreadParams.extend(FileParams.shape);
const tags = ["Files"];

const SCOPES = "Tenant, agent and read-only folders need `manage`, and a thread's own files `run`.";
const LISTING = { tags, response: { 200: pageOf(FileInfo) } };
const DOWNLOAD = {
  tags,
  description:
    "The bytes come as an attachment, with an `ETag`. `If-None-Match` and `If-Match` work. " +
    "With `as=text` the reply is the file's text, from any common encoding, a PDF or an Office file, or 422 with the cause.",
  querystring: DownloadQuery,
  response: {
    200: {
      description: "The file's bytes, or its text.",
      content: { [BYTES]: { schema: Bytes }, "application/json": { schema: FileText } },
    },
    304: z.undefined().describe("The file still has that ETag."),
  },
};
const UPLOADING =
  "The body is stored as it is, whatever its content type, up to 25 MiB. `If-Match` guards against a lost update, " +
  "and `If-None-Match: *` against replacing a file. A SKILL.md that cannot be used gets 422.";
const REMOVING = "A folder goes whole or not at all. `If-Match` works on a file.";
const UPLOAD = {
  tags,
  description: `${UPLOADING} ${SCOPES}`,
  consumes: [BYTES],
  body: Bytes,
  response: { 200: FileInfo, 201: FileInfo },
};
const REMOVAL = {
  tags,
  description: `${REMOVING} ${SCOPES}`,
  response: { 204: NoContent },
};

const reading = { config: forKeysAndTokens("read") };
const writing = { config: forKeysAndTokens("run", "manage"), bodyLimit: MAX_FILE_BYTES };

function threadFileRoutes(api: Api, services: Services): void {
  api.get(
    "/threads/:thread_id/files",
    {
      ...reading,
      schema: {
        ...LISTING,
        summary: "List the files that a thread's agent sees",
        operationId: "listThreadFiles",
        params: ThreadParams,
        querystring: FileQuery,
      },
    },
    async ({ caller, params, query }) => {
      const { tree } = await openThreadFiles(services, caller, params.thread_id);
      return pageOfFiles(query, (after) => tree.walk(query.prefix, after));
    },
  );

  const url = "/threads/:thread_id/files/*";
  const params = ThreadFileParams;
  api.get(
    url,
    { ...reading, schema: { ...DOWNLOAD, summary: "Download a thread's file", operationId: "getThreadFile", params } },
    async (request, reply) =>
      download(await openThreadFiles(services, request.caller, request.params.thread_id), request, reply),
  );
  api.put(
    url,
    { ...writing, schema: { ...UPLOAD, summary: "Upload a thread's file", operationId: "putThreadFile", params } },
    async (request, reply) =>
      upload(await openThreadFiles(services, request.caller, request.params.thread_id), request, reply),
  );
  api.delete(
    url,
    {
      ...writing,
      schema: { ...REMOVAL, summary: "Delete a thread's file or folder", operationId: "deleteThreadFile", params },
    },
    async (request, reply) =>
      remove(await openThreadFiles(services, request.caller, request.params.thread_id), request, reply),
  );
}

function lastingFileRoutes(api: Api, services: Services): void {
  api.get(
    "/files",
    {
      ...reading,
      schema: {
        ...LISTING,
        summary: "List files that outlive threads",
        operationId: "listFiles",
        querystring: FileQuery.extend(OwnerQuery.shape),
      },
    },
    async ({ caller, query }) => {
      const { tree } = await openLastingFiles(services, caller, query);
      return pageOfFiles(query, (after) => tree.walk(query.prefix, after));
    },
  );

  const target = { params: FileParams, querystring: OwnerQuery };
  api.get(
    "/files/*",
    {
      ...reading,
      schema: {
        ...DOWNLOAD,
        ...target,
        querystring: OwnerQuery.extend(DownloadQuery.shape),
        summary: "Download a file that outlives threads",
        operationId: "getFile",
      },
    },
    async (request, reply) => download(await openLastingFiles(services, request.caller, request.query), request, reply),
  );
  api.put(
    "/files/*",
    {
      ...writing,
      schema: { ...UPLOAD, ...target, summary: "Upload a file that outlives threads", operationId: "putFile" },
    },
    async (request, reply) => {
      const files = await openLastingFiles(services, request.caller, request.query);
      await refuseStrayMemory(services, request.caller, files.tree, request.params["*"]);
      return upload(files, request, reply);
    },
  );
  api.delete(
    "/files/*",
    {
      ...writing,
      schema: {
        ...REMOVAL,
        ...target,
        summary: "Delete a file or folder that outlives threads",
        operationId: "deleteFile",
      },
    },
    async (request, reply) => remove(await openLastingFiles(services, request.caller, request.query), request, reply),
  );

  api.get(
    "/skills",
    {
      config: forKeys("read"),
      schema: {
        tags,
        summary: "List the skills in the tenant's, a user's or an agent's folders",
        operationId: "listSkills",
        querystring: PageQuery.extend(OwnerQuery.shape),
        response: { 200: pageOf(Skill) },
      },
    },
    async ({ caller, query }) => pageOfSkills((await openLastingFiles(services, caller, query)).tree, query),
  );
}

function operatorFileRoutes(api: Api, services: Services): void {
  const config = OPERATOR_SIDE.config();
  const named = (operationId: string, summary: string) => ({ ...OPERATOR_SIDE.named(operationId, "Files"), summary });
  const open = ({ caller }: { caller: Caller }): Promise<CallerTree> => openLastingFiles(services, caller, {});
  const [url, params] = ["/admin/files/*", FileParams];

  api.get(
    "/admin/files",
    { config, schema: { ...LISTING, ...named("listFiles", "List the operator's files"), querystring: FileQuery } },
    async (request) => {
      const { tree } = await open(request);
      return pageOfFiles(request.query, (after) => tree.walk(request.query.prefix, after));
    },
  );
  api.get(
    url,
    { config, schema: { ...DOWNLOAD, ...named("getFile", "Download one of the operator's files"), params } },
    async (request, reply) => download(await open(request), request, reply),
  );
  api.put(
    url,
    {
      config,
      bodyLimit: MAX_FILE_BYTES,
      schema: {
        ...UPLOAD,
        ...named("putFile", "Upload a file for mounts with the scope operator"),
        description: UPLOADING,
        params,
      },
    },
    async (request, reply) => upload(await open(request), request, reply),
  );
  api.delete(
    url,
    {
      config,
      schema: {
        ...REMOVAL,
        ...named("deleteFile", "Delete a file or folder of the operator's"),
        description: REMOVING,
        params,
      },
    },
    async (request, reply) => remove(await open(request), request, reply),
  );
}

export function fileRoutes(api: Api, services: Services): void {
  // A file is its bytes, so neither JSON nor a missing or malformed content type may change how a body is read.
  api.addHook("onRequest", async ({ headers }) => {
    headers["content-type"] = BYTES;
  });
  api.addContentTypeParser(BYTES, { parseAs: "buffer" }, async (_request: unknown, body: Buffer) => body);
  threadFileRoutes(api, services);
  lastingFileRoutes(api, services);
  operatorFileRoutes(api, services);
}
