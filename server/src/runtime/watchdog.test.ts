import { expect, test } from "vitest";
import { testRuntime } from "../testing/runtime.ts";

test("an input that would keep its schema busy for years fails its run, and the next one is checked", async () => {
  const input = { properties: { page: { format: "url" } } };
  const { run } = await testRuntime({ "flows/f.yaml": JSON.stringify({ workflow: "f", input, steps: [{ id: "a" }] }) });
  expect((await run("f", { page: `http://${"a".repeat(80)}!` })).error).toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining("takes more than 2 seconds"),
  });
  expect((await run("f", { page: "nowhere" })).error.message).toContain('does not match format "url"');
  expect((await run("f", { page: "https://example.com/a" })).status).toBe("succeeded");
});
