import { asTenant } from "../db/transaction.ts";
import type { Api } from "../http/access.ts";
import { PreconditionHeaders, preconditionOf, withEtag } from "../http/preconditions.ts";
import type { Services } from "../http/services.ts";
import { SIDES, type Side } from "../http/sides.ts";
import { NoContent, PageQuery, pageOf } from "../schema/common.ts";
import { SaveQuery } from "../specs/schema.ts";
import { Case, CaseParams, CaseSummary, Dataset, DatasetParams, NewCase } from "./case-schema.ts";
import { getCase, listCases, listDatasets, noSuchCase, noSuchDataset, removeCases } from "./cases-sql.ts";
import { saveCase } from "./save-case.ts";

const TAG = "Evaluations";

function routesOf(side: Side, api: Api, services: Services): void {
  const { db } = services;
  const path = `${side.prefix}/datasets`;

  api.put(
    `${path}/:name/cases/:case`,
    {
      config: side.config("manage"),
      schema: {
        summary: "Save a case, written or from a run",
        description: "A dataset exists for as long as it has a case. `from_run` also needs the scope read.",
        ...side.named("putCase", TAG),
        params: CaseParams,
        querystring: SaveQuery,
        headers: PreconditionHeaders,
        body: NewCase,
        response: { 200: Case },
      },
    },
    async ({ caller, params, query, headers, body }, reply) => {
      const [place, precondition] = [{ dataset: params.name, name: params.case }, preconditionOf(headers, "case")];
      return withEtag(reply, await saveCase(services, caller, place, body, precondition, query.dry_run));
    },
  );

  api.get(
    path,
    {
      config: side.config("read"),
      schema: {
        summary: "List datasets",
        ...side.named("listDatasets", TAG),
        querystring: PageQuery,
        response: { 200: pageOf(Dataset) },
      },
    },
    ({ caller, query }) => asTenant(db, caller, (tx) => listDatasets(tx, query)),
  );

  api.get(
    `${path}/:name/cases`,
    {
      config: side.config("read"),
      schema: {
        summary: "List a dataset's cases",
        ...side.named("listCases", TAG),
        params: DatasetParams,
        querystring: PageQuery,
        response: { 200: pageOf(CaseSummary) },
      },
    },
    ({ caller, params, query }) => asTenant(db, caller, (tx) => listCases(tx, params.name, query)),
  );

  api.get(
    `${path}/:name/cases/:case`,
    {
      config: side.config("read"),
      schema: { summary: "Get a case", ...side.named("getCase", TAG), params: CaseParams, response: { 200: Case } },
    },
    async ({ caller, params }, reply) =>
      withEtag(reply, await asTenant(db, caller, (tx) => getCase(tx, params.name, params.case))),
  );

  api.delete(
    `${path}/:name/cases/:case`,
    {
      config: side.config("manage"),
      schema: {
        summary: "Delete a case",
        ...side.named("deleteCase", TAG),
        params: CaseParams,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params }, reply) => {
      await asTenant(db, caller, async (tx) => {
        if ((await removeCases(tx, params.name, params.case)).length === 0) throw noSuchCase(params.name, params.case);
      });
      return reply.code(204).send();
    },
  );

  api.delete(
    `${path}/:name`,
    {
      config: side.config("manage"),
      schema: {
        summary: "Delete a dataset with all its cases",
        description: "Its evaluations stay, and one that is running goes on.",
        ...side.named("deleteDataset", TAG),
        params: DatasetParams,
        response: { 204: NoContent },
      },
    },
    async ({ caller, params }, reply) => {
      await asTenant(db, caller, async (tx) => {
        if ((await removeCases(tx, params.name)).length === 0) throw noSuchDataset(params.name);
      });
      return reply.code(204).send();
    },
  );
}

export function datasetRoutes(api: Api, services: Services): void {
  for (const side of SIDES) routesOf(side, api, services);
}
