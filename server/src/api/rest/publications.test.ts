import { expect, test } from "vitest";
import { flowText, tempFolder, writeFiles } from "../../testing/folder.ts";
import { serve } from "../../testing/process.ts";

const saying = (word) => ({ "flows/f.yaml": flowText("问候", [{ id: "a", payload: word }]) });
const FLOW = `/flows/${encodeURIComponent("问候")}`;

test("a flow is published, listed, rolled back and unpublished, and refusals name their cause", async () => {
  const folder = tempFolder({
    ...saying("one"),
    "flows/f.test.yaml": "cases: [{ name: short, expect: [{ field: output, in: [one, two] }] }]",
  });
  const { api } = await serve(folder);
  const post = (action, body = {}) => api("POST", `${FLOW}/${action}`, body);
  const heard = async () => (await post("runs", { wait: true })).body.output;
  expect((await post("rollback")).status).toBe(404);
  expect((await post("publish", { note: "first" })).body).toMatchObject({
    outcome: "published",
    version: 1,
    tests_passed: 1,
  });
  writeFiles(folder, saying("two"));
  expect((await post("publish", { revision: "other" })).status).toBe(409);
  await post("publish");
  writeFiles(folder, saying("three"));
  expect(await post("publish")).toMatchObject({
    status: 422,
    body: {
      error: { code: "tests_failed", message: expect.stringMatching(/1 of its 1 tests failed.\nshort\n.*three/) },
    },
  });
  expect(await heard()).toBe("two");
  expect((await api("GET", "/publications")).body.items).toMatchObject([
    { flow: "问候", version: 2, differences: [{ type: "flow", change: "edited" }] },
  ]);

  expect((await post("rollback", { version: 0 })).status).toBe(400);
  expect((await post("rollback")).body).toMatchObject({ version: 1, previous: 2 });
  expect(await heard()).toBe("one");
  const newest = (await api("GET", `${FLOW}/versions?limit=1`)).body;
  expect(newest.items).toMatchObject([{ version: 2, live: false, figures: { runs: 1, failed: 0 } }]);
  expect((await api("GET", `${FLOW}/versions?cursor=${newest.next_cursor}`)).body).toMatchObject({
    items: [{ version: 1, live: true, note: "first" }],
    next_cursor: null,
  });
  await post("unpublish");
  expect(await heard()).toBe("three");
});
