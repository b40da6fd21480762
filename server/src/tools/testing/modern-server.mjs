// An MCP server that speaks only the stateless revision, over stdio or, given "http", on a free port.
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const note = (file, line) => appendFileSync(file, `${line}\n`);

function build() {
  const server = new McpServer({ name: "modern", version: "1" });
  server.registerTool(
    "double",
    { inputSchema: z.object({ n: z.number() }), outputSchema: z.object({ twice: z.number() }) },
    ({ n }) => ({ content: [], structuredContent: { twice: 2 * n } }),
  );
  server.registerTool("hang", { inputSchema: z.object({ notes: z.string() }) }, ({ notes }, { mcpReq }) => {
    note(notes, "started");
    mcpReq.signal.addEventListener("abort", () => note(notes, "cancelled"));
    return new Promise(() => {});
  });
  return server;
}

if (process.argv[2] === "http") {
  const handler = createMcpHandler(build, { legacy: "reject" });
  const listener = createServer(async (request, response) => {
    const closed = new AbortController();
    response.on("close", () => closed.abort());
    const { method, headers } = request;
    const body = method === "POST" ? Readable.toWeb(request) : undefined;
    const init = { method, headers, body, duplex: "half", signal: closed.signal };
    const answer = await handler.fetch(new Request(`http://${headers.host}${request.url}`, init));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    for await (const chunk of answer.body ?? []) response.write(chunk);
    response.end();
  }).listen(0, "127.0.0.1", () => process.send(listener.address().port));
} else serveStdio(build, { legacy: "reject" });
