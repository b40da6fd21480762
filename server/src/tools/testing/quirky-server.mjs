// An MCP server of the first revision, over stdio, with the bad habits of real ones. Only SIGKILL ends it.
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

appendFileSync("pids", `${process.pid}\n`);
process.on("SIGTERM", () => {});
setInterval(() => {}, 1000);
console.log("Starting up…");
console.log(JSON.stringify({ level: "info", message: "a log line on standard output" }));

const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const text = (text) => ({ content: [{ type: "text", text }] });
const properties = {
  lax: { word: { type: "string", pattern: "(?P<word>\\w+)" } },
  nulls: { word: { type: "string", default: null } },
};
const tools = {
  lax: (args) => text(JSON.stringify(args)),
  nulls: (args) => text(JSON.stringify(args)),
  "files.read": () => text("dotted"),
  huge: () => text("好".repeat(4_000_000)),
  refuse: () => ({ ...text(`The key ${process.env.KEY} is wrong.`), isError: true }),
  learn() {
    tools.learnt = () => text("new");
    return text("done");
  },
  crash() {
    console.error(`fatal: cannot use ${process.env.KEY}`);
    process.exit(3);
  },
  context: (_, meta) => text(meta.traceparent),
  hang: ({ notes }) => appendFileSync(notes, "started\n"),
};

let notes;
createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (method === "initialize") {
    const serverInfo = { name: "quirky", version: "1" };
    send({ id, result: { protocolVersion: "2024-11-05", capabilities: { tools: {} }, serverInfo } });
  } else if (method === "tools/list") {
    const all = Object.keys(tools).map((name) => ({
      name,
      inputSchema: { type: "object", properties: properties[name] },
    }));
    send({ id, result: params?.cursor ? { tools: all.slice(2) } : { tools: all.slice(0, 2), nextCursor: "rest" } });
  } else if (method === "tools/call") {
    notes = params.arguments.notes;
    const result = tools[params.name](params.arguments, params._meta);
    if (result) send({ id, result });
  } else if (method === "notifications/cancelled") appendFileSync(notes, "cancelled\n");
  else if (id !== undefined) process.exit(1);
});
