import { expect, test } from "vitest";
import { ask, delta, ending, modelAt, rawModel } from "../../models/testing/model-server.ts";
import { flowText, tempFolder } from "../../testing/folder.ts";
import { eventually, outside, serve } from "../../testing/process.ts";

const project = (server, step, files = {}) =>
  tempFolder({
    "signalbox.yaml": JSON.stringify({ models: { main: modelAt(server) } }),
    "flows/f.yaml": flowText("f", [step]),
    ...files,
  });

const calling = (...paths) =>
  delta({
    tool_calls: paths.map((path, index) => ({
      index,
      id: path,
      function: { name: "get", arguments: JSON.stringify({ path }) },
    })),
  }) + ending("tool_calls");

test("a kill in a tool loop repeats no call that had finished", async () => {
  let isSecondLife = false;
  const shop = await outside(({ url, json, count }) => (url !== "/slow" || isSecondLife) && json(count));
  const model = await rawModel(({ count, end, say }) =>
    count < 3 ? end(count === 1 ? calling("first", "broken") : calling("quick", "slow")) : say("Done"),
  );
  const folder = project(model, ask({ tools: ["get"] }), {
    "tools/get.ts": `export default { async run({ path }) {
      const answer = await (await fetch("${shop.url}/" + path)).json();
      if (path === "broken") throw new Error("Failure " + answer);
      return answer;
    } };`,
  });
  const first = await serve(folder);
  const run = await first.start("f");
  await eventually(async () => {
    const { spans } = (await first.api("GET", `/traces/${run.trace_id}`)).body;
    expect(spans.filter(({ kind, status }) => kind === "tool" && status === "succeeded")).toHaveLength(2);
    expect(shop.requests).toHaveLength(4);
  });
  await first.kill();

  isSecondLife = true;
  const second = await serve(folder);
  expect(await second.finished(run)).toMatchObject({ output: { text: "Done" }, usage: { input_tokens: 30 } });
  expect(shop.requests.map(({ url }) => url).sort()).toEqual(["/broken", "/first", "/quick", "/slow", "/slow"]);
  expect(model.calls).toHaveLength(3);
  const { spans } = (await second.api("GET", `/traces/${run.trace_id}`)).body;
  expect(spans.filter(({ ended_at }) => ended_at === null)).toEqual([]);
});

test("a conversation outlives the server, and a cancel during a stream closes the connection and leaves no trace in it", async () => {
  const model = await rawModel(({ count, write, say }) =>
    count === 2 ? write(delta({ content: "Half" })) : say(`Reply ${count}`),
  );
  const folder = project(model, ask({ prompt: "{{ input }}", memory: { key: "one" } }, { retry: 3 }));
  const first = await serve(folder);
  await first.start("f", "A", true);
  const run = await first.start("f", "B");
  await eventually(() => expect(model.calls).toHaveLength(2));
  await first.api("POST", `/runs/${run.run_id}/cancel`);
  await model.calls[1].closed;
  expect((await first.report(run)).status).toBe("cancelled");
  await first.kill();

  const second = await serve(folder);
  await second.start("f", "C", true);
  expect(model.calls.slice(2).map(({ body }) => body.messages.map(({ content }) => content))).toEqual([
    ["A", "Reply 1", "C"],
  ]);
  expect((await second.report(run)).status).toBe("cancelled");
});
