import { extractSteps } from "@signalbox/shared/language/edits/extract";
import { expect, test } from "vitest";
import { testRuntime } from "../testing/runtime.ts";

const FLOW = `workflow: whole
agents:
  doubler: { kind: code, with: { source: "return payload.n * 2 + input.extra + steps.first.n" } }
steps:
  - id: first
    payload: { n: "{{ input.n }}" }
    next: fork
  - id: fork
    parallel: [left, right]
  - id: left
    target: doubler
    next: meet
  - id: right
    payload: "{{ input.absent | default: 'none' }} {{ steps.first.n }}"
    next: meet
  - id: meet
    payload: { sum: "{{ payload.left }}", words: "{{ payload.right }}" }
    branch:
      - when: { field: input.n, gt: 5 }
        next: large
      - else: last
  - id: large
    payload: { large: "{{ payload }}" }
    next: last
  - id: last
    payload: ["{{ payload }}", "{{ steps.meet.sum }}"]
`;
const IDS = [...FLOW.matchAll(/- id: (\w+)/g)].map(([, id]) => id);

test("whichever steps are extracted into a sub-flow, the flow is refused or gives what it gave", async () => {
  const files = { "flows/whole.yaml": FLOW };
  const extracted = new Map();
  for (let bits = 1; bits < 2 ** IDS.length; bits++) {
    const ids = IDS.filter((_, index) => bits & (1 << index));
    try {
      const { text, subFlow } = extractSteps(FLOW, ids, `part${bits}`);
      files[`flows/part${bits}.yaml`] = subFlow;
      files[`flows/caller${bits}.yaml`] = text.replace("workflow: whole", `workflow: caller${bits}`);
      extracted.set(ids.join(" "), `caller${bits}`);
    } catch (refusal) {
      expect(refusal.name).toBe("EditError");
    }
  }
  expect([...extracted.keys()]).toEqual(
    expect.arrayContaining(["first", "left", "right", "fork left right meet large last", IDS.join(" ")]),
  );

  const { run } = await testRuntime(files);
  for (const input of [
    { n: 2, extra: 1 },
    { n: 9, extra: 1 },
  ]) {
    const { output } = await run("whole", input);
    expect(output[1]).toBe(input.n * 3 + 1);
    for (const [ids, name] of extracted) expect(await run(name, input), ids).toMatchObject({ error: null, output });
  }
}, 60_000);

test.each([
  [["left", "right"], /begins at both "left" and "right"/],
  [["fork", "left"], /leads to both/],
  [["fork", "left", "right"], /"meet" joins several/],
  [["first", "fork", "left", "right", "meet", "large"], /"last" reads "meet"/],
])("extracting %j is refused with the reason", (ids, reason) => {
  expect(() => extractSteps(FLOW, ids, "part")).toThrow(reason);
});
