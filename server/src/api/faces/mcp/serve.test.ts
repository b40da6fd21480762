import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test } from "vitest";
import { rawModel } from "../../../models/testing/model-server.ts";
import { eventually } from "../../../testing/process.ts";
import { ASKS, chat, ECHO, FAILS, serving, TEXT, TOKEN, takes } from "../testing/serving.ts";

describe.each([
  ["2026-07-28", "auto"],
  ["2025-11-25", "legacy"],
])("the official client of %s", (revision, mode) => {
  async function connect({ url }, key = TOKEN) {
    const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    const requestInit = { headers: { authorization: `Bearer ${key}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { requestInit }));
    onTestFinished(() => client.close());
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    return client;
  }

  test("lists published flows with their schemas, and calls them", async () => {
    const server = await serving({
      echo: { ...ECHO, description: "Repeats" },
      查询: {
        input: takes({ id: TEXT, any: true }, ["id"]),
        steps: [{ id: "a", payload: { id: "{{ input.id }}", n: 2 } }],
      },
      list: { input: { type: "array", items: TEXT }, steps: [{ id: "a" }] },
      fails: FAILS,
      asks: ASKS,
      draft: ECHO,
    });
    const client = await connect(server);
    const { tools } = await client.listTools();
    expect(tools.map(({ title }) => title)).toEqual(["asks", "echo", "fails", "list", "查询"]);
    expect(tools[1]).toMatchObject({ name: "echo", description: "Repeats", inputSchema: ECHO.input });
    expect(tools[4].name).toMatch(/^flow_[0-9a-f]{8}$/);

    const progress = [];
    const call = (name, given = {}) =>
      client.callTool({ name, arguments: given }, { onprogress: ({ message }) => progress.push(message) });
    expect(await call("echo", { message: "你好" })).toMatchObject({
      content: [{ type: "text", text: "Heard 你好" }],
      structuredContent: { text: "Heard 你好" },
    });
    expect(progress).toEqual(["say: succeeded"]);
    expect((await call(tools[4].name, { id: "7" })).structuredContent).toEqual({ id: "7", n: 2 });
    expect((await call("list", { input: ["a"] })).content[0].text).toBe('["a"]');
    const refusal = (pattern) => ({ isError: true, content: [{ text: expect.stringMatching(pattern) }] });
    expect(await call("echo", { message: 1 })).toMatchObject(refusal(/input\.message/));
    expect(await call("fails")).toMatchObject(refusal(/Out of stock/));
    expect(await call("asks")).toMatchObject(refusal(/waits for a person/));
    await expect(call("draft")).rejects.toMatchObject({ code: -32602 });
  });

  test("cancels the run of the call that it calls off, and is held to its key", async () => {
    const model = await rawModel(() => {});
    const server = await serving({ slow: chat(), other: ECHO }, { model });
    const client = await connect(server, await server.keyFor({ name: "app", flows: ["slow"] }));
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["slow"]);
    await expect(client.callTool({ name: "other", arguments: {} })).rejects.toThrow('There is no tool "other"');

    const leaving = new AbortController();
    const call = (signal) => client.callTool({ name: "slow", arguments: { message: "Hi" } }, { signal });
    const first = call(leaving.signal).catch(() => "called off");
    await eventually(() => expect(model.calls).toHaveLength(1));
    const second = call();
    await eventually(() => expect(model.calls).toHaveLength(2));
    leaving.abort();
    await model.calls[0].closed;
    model.calls[1].say("Done");
    expect([await first, (await second).content[0].text]).toEqual(["called off", "Done"]);
    expect(await server.runs()).toMatchObject([{ status: "succeeded", caller: "app" }, { status: "cancelled" }]);
  });
});
