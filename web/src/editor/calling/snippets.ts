import { javascript, json, powerShellWord, python, quoted, shellWord } from "./literals.ts";
import {
  a2aMessageOf,
  addressOf,
  type Call,
  chatOf,
  NEW_ID,
  type Protocol,
  requestOf,
  toolCallOf,
} from "./requests.ts";

export type Language = "curl" | "powershell" | "typescript" | "python";

/** The official client that a protocol's TypeScript imports. */
export const PACKAGES: Partial<Record<Protocol, string>> = {
  openai: "openai",
  mcp: "@modelcontextprotocol/client",
  a2a: "@a2a-js/sdk",
};

/** The id stands before any of the user's text, so the first one is ours. */
const withNewId = (protocol: Protocol, code: string, expression: string) =>
  protocol === "a2a" ? code.replace(quoted(NEW_ID), () => expression) : code;

function curl(protocol: Protocol, call: Call): string {
  const { url, headers, body } = requestOf(protocol, call);
  return [
    `curl ${shellWord(url)}`,
    '-H "Authorization: Bearer $SIGNALBOX_TOKEN"',
    ...Object.entries({ "Content-Type": "application/json", ...headers }).map(
      ([name, value]) => `-H ${shellWord(`${name}: ${value}`)}`,
    ),
    `-d ${withNewId(protocol, shellWord(json(body, "  ")), `"'"$(date +%s)-$RANDOM"'"`)}`,
  ].join(" \\\n  ");
}

/** The body goes as bytes, since Windows PowerShell would send text as Latin-1. */
function powerShell(protocol: Protocol, call: Call): string {
  const { url, headers = {}, body } = requestOf(protocol, call);
  const lines = Object.entries(headers).map(
    ([name, value]) => `  ${powerShellWord(name)} = ${powerShellWord(value)}\n`,
  );
  return `$request = @{
  Uri = ${powerShellWord(url)}
  Method = 'Post'
  ContentType = 'application/json'
  UseBasicParsing = $true
}
$headers = @{
  Authorization = "Bearer $env:SIGNALBOX_TOKEN"
${lines.join("")}}
$body = ${withNewId(protocol, powerShellWord(json(body)), `"' + [guid]::NewGuid() + '"`)}
$answer = Invoke-WebRequest @request -Headers $headers -Body ([Text.Encoding]::UTF8.GetBytes($body))
[Text.Encoding]::UTF8.GetString($answer.RawContentStream.ToArray())`;
}

const PYTHON_ENDINGS: Record<Protocol, string> = {
  http: `if answer["status"] != "succeeded":
    raise SystemExit(answer["error"] or f"Run {answer['run_id']} is {answer['status']}")
print(answer["output"])`,
  openai: 'print(answer["choices"][0]["message"]["content"])',
  mcp: 'print(answer.get("error") or answer["result"]["content"][0]["text"])',
  a2a: 'print(answer.get("error") or answer["result"]["task"])',
};

function pythonScript(protocol: Protocol, call: Call): string {
  const { url, headers, body } = requestOf(protocol, call);
  const lines = Object.entries({ "Content-Type": "application/json", ...headers }).map(
    ([name, value]) => `    ${quoted(name)}: ${quoted(value)},\n`,
  );
  return `import json, os${protocol === "a2a" ? ", uuid" : ""}
from urllib.request import Request, urlopen

url = ${quoted(url)}
headers = {
    "Authorization": "Bearer " + os.environ["SIGNALBOX_TOKEN"],
${lines.join("")}}
body = ${withNewId(protocol, python(body), "str(uuid.uuid4())")}
with urlopen(Request(url, json.dumps(body).encode(), headers)) as response:
    answer = json.load(response)
${PYTHON_ENDINGS[protocol]}`;
}

const AUTHORIZATION = 'Authorization: "Bearer " + process.env.SIGNALBOX_TOKEN';

const TYPESCRIPT: Record<Protocol, (call: Call, url: string) => string> = {
  http: (call, url) => `const response = await fetch(${url}, {
  method: "POST",
  headers: { ${AUTHORIZATION} },
  body: JSON.stringify(${javascript(requestOf("http", call).body, "  ")}),
});
const run = await response.json();
if (run.status !== "succeeded") throw new Error(run.error?.message ?? "The run is " + run.status);
console.log(run.output);`,

  openai(call, url) {
    const { request, more } = chatOf(call);
    const entries = Object.entries(request).map(([key, value]) => `  ${key}: ${javascript(value, "  ")},\n`);
    // Spread, since the client's types do not know the key.
    if (more) entries.push(`  ...${javascript({ input: more }, "  ")},\n`);
    return `import OpenAI from "openai";

const client = new OpenAI({ baseURL: ${url}, apiKey: process.env.SIGNALBOX_TOKEN });
const stream = await client.chat.completions.create({
${entries.join("")}  stream: true,
});
for await (const chunk of stream) process.stdout.write(chunk.choices[0]?.delta.content ?? "");`;
  },

  mcp: (call, url) => `import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const headers = { ${AUTHORIZATION} };
const url = new URL(${url});
const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
const result = await client.callTool(${javascript(toolCallOf(call))});
console.log(result.content);
await client.close();`,

  a2a: (call, url) => `import { AgentCard, SendMessageRequest } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";

const headers = { ${AUTHORIZATION}, "A2A-Version": "1.0" };
const card = await fetch(${url.slice(0, -1)}.well-known/agent-card.json", { headers });
const client = await new ClientFactory().createFromAgentCard(AgentCard.fromJSON(await card.json()));
const message = ${withNewId("a2a", javascript(a2aMessageOf(call)), "crypto.randomUUID()")};
const task = await client.sendMessage(SendMessageRequest.fromJSON({ message }), { serviceParameters: headers });
console.dir(task, { depth: null });`,
};

/** Code that calls the flow with the key in SIGNALBOX_TOKEN. The TypeScript is JavaScript too. */
export function snippet(protocol: Protocol, language: Language, call: Call): string {
  if (language === "typescript") return TYPESCRIPT[protocol](call, quoted(addressOf(protocol, call)));
  return { curl, powershell: powerShell, python: pythonScript }[language](protocol, call);
}
