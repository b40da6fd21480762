import { expect, test } from "vitest";
import { ask, modelAt, withModels } from "../models/testing/model-server.ts";
import { answering, mockServer } from "./testing/mock-server.ts";

test.each([
  ["http", (url) => ({ url })],
  ["a2a", (url) => ({ url, message: "Hi" })],
  ["llm", () => ask().with],
  ["rerank", () => ({ query: "a", documents: ["b"] })],
  ["tool", () => ({ name: "far.x" })],
])("a step of the kind %s follows no redirect to a host that is not allowed", async (target, settingsFor) => {
  const other = await mockServer();
  const first = await answering(307, { location: other.url });
  const { go } = await withModels(
    { default: modelAt(first), rerank: modelAt(first, { type: "rerank" }) },
    [{ id: "a", target, with: settingsFor(first.url) }],
    { settings: { mcp_servers: { far: { url: first.url } } } },
  );
  expect((await go()).error.message).toContain(target === "tool" ? "status 307" : "network.allow");
  expect(other.sockets).toEqual([]);
});
