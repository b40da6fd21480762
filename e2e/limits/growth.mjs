// Jobs at their usual size. Each is also done at ten times that size.
import assert from "node:assert/strict";
import { chain, range } from "./subject.mjs";

const job = (name, usual, work) => ({ name, usual, work });
const all = (count, work) => Promise.all(range(count, work));
const tag = () => `t${process.hrtime.bigint()}`;

export const JOBS = [
  job("Steps in a chain", 500, (subject, count) =>
    subject.run({ steps: chain(count).map((step) => ({ ...step, target: "echo", payload: "{{ input }}" })) }),
  ),
  job("Parallel arms", 300, async (subject, count) => {
    const arms = range(count, (index) => ({ id: `a${index}`, target: "echo", next: "meet" }));
    const output = await subject.run({
      steps: [{ id: "fork", parallel: arms.map(({ id }) => id) }, ...arms, { id: "meet" }],
    });
    assert.equal(Object.keys(output).length, count);
  }),
  job("Items", 1000, async (subject, count) =>
    assert.deepEqual(
      await subject.step({ target: "echo", for_each: "{{ input }}", payload: "{{ item }}" }, range(count)),
      range(count),
    ),
  ),
  job("Passes", 1000, async (subject, count) => {
    const branch = [{ when: { field: "pass", gte: count }, next: "$end" }, { else: "a" }];
    const step = { id: "a", target: "echo", payload: "{{ history.a.size | default: 0 }}", branch };
    assert.equal(await subject.run({ limits: { max_rounds: count }, steps: [step] }), count - 1);
  }),
  job("Records in a payload, through five steps", 10_000, async (subject, count) => {
    const steps = chain(5).map((step) => ({ ...step, target: "echo" }));
    const input = range(count, (id) => ({ id, text: "A lamp has a warranty." }));
    assert.equal((await subject.run({ steps }, input)).length, count);
  }),
  job("Flows in a project, each run once", 100, async (subject, count) => {
    const names = range(count, tag);
    for (const name of names) subject.write(`flows/${name}.yaml`, { workflow: name, steps: chain(5) });
    await subject.flow({ steps: chain(1) });
    await all(count, (index) => subject.runNamed(names[index]));
  }),
  job("Routes, each taken once", 100, async (subject, count) => {
    const topics = range(count, tag);
    subject.write("routes/many.yaml", { routes: topics.map((id) => ({ id, topic: `${id}.*`, to: "echo" })) });
    await subject.flow({ steps: chain(1) });
    await all(count, async (payload) => {
      const reply = await subject.post("/messages", {
        topic: `${topics[payload]}.new`,
        payload,
        wait: true,
        timeout: "5m",
      });
      assert.equal(reply.payload, payload);
    });
  }),
  job("Documents, each ingested and searched for", 50, async (subject, count) => {
    const collection = tag();
    const text = (index) => `${"A lamp has a warranty. ".repeat(50)}Its model is m${index}.`;
    await all(count, (index) => subject.post(`/collections/${collection}/files?name=${index}.md`, text(index)));
    await all(count, async (index) => {
      const found = await subject.post("/search", { collections: [collection], query: `m${index}` });
      assert.match(JSON.stringify(found), new RegExp(`is m${index}\\.`));
    });
  }),
  job("Test cases", 50, async (subject, count) => {
    const name = await subject.flow({ steps: chain(5) });
    const cases = range(count, (n) => ({ name: `case ${n}`, input: { n }, expect: [{ field: "output.n", equal: n }] }));
    subject.write(`flows/${name}.test.yaml`, { cases });
    assert.ok(JSON.stringify(await subject.post(`/flows/${name}/publish`, {})).includes(`"tests_passed":${count}`));
  }),
  job("Waiting runs, each then answered", 100, async (subject, count) => {
    const name = await subject.flow({ steps: [{ id: "ask", target: "human", with: { prompt: "Well?" } }] });
    const runs = await all(count, () => subject.runNamed(name));
    await all(count, async (index) => {
      const { items } = await subject.send("GET", `/api/v1/approvals?run_id=${runs[index].run_id}`);
      assert.equal(
        (await subject.post(`/approvals/${items[0].id}`, { approve: true, wait: true })).status,
        "succeeded",
      );
    });
  }),
];
