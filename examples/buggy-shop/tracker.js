// An issue tracker with one open report, as an MCP server on stdio. It forgets everything when it ends.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const reports = [
  {
    id: 17,
    status: "open",
    title: "Some products cannot be found in the catalog",
    body: "Page 1 starts at the doormat, and no page shows the apron. With seven products there should be three pages.",
  },
];

const server = new McpServer({ name: "tracker", version: "1.0.0" });

function reply(id, change = {}) {
  const report = reports.find((candidate) => candidate.id === id);
  if (!report) throw new Error(`There is no report ${id}.`);
  return { content: [{ type: "text", text: JSON.stringify(Object.assign(report, change)) }] };
}

server.registerTool("get_report", { description: "Reads a bug report.", inputSchema: { id: z.int() } }, ({ id }) =>
  reply(id),
);
server.registerTool(
  "close_report",
  { description: "Closes a bug report.", inputSchema: { id: z.int(), resolution: z.string() } },
  ({ id, resolution }) => reply(id, { status: "closed", resolution }),
);

await server.connect(new StdioServerTransport());
