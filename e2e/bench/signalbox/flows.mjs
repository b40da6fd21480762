// Each flow comes with the output that a run of it must give.
import { numbered, PAYLOAD } from "../work.mjs";

const ECHO = { target: "echo" };

const inLine = (calls) =>
  numbered("s", calls.length).map((id, index, ids) => ({ id, ...calls[index], next: ids[index + 1] }));

export const chainFlow = (length) => ({
  name: `chain_${length}`,
  steps: inLine(Array(length).fill(ECHO)),
  output: PAYLOAD,
});

export const codeFlow = (length) => ({
  name: `code_${length}`,
  steps: inLine(
    Array(length).fill({ target: "code", with: { source: "return { ...payload, count: (payload.count ?? 0) + 1 };" } }),
  ),
  output: { ...PAYLOAD, count: length },
});

export function parallelFlow(width) {
  const arms = numbered("arm", width);
  return {
    name: `parallel_${width}`,
    steps: [
      { id: "fork", ...ECHO, parallel: arms },
      ...arms.map((id) => ({ id, ...ECHO, next: "join" })),
      { id: "join", ...ECHO },
    ],
    output: Object.fromEntries(arms.map((id) => [id, PAYLOAD])),
  };
}

/** Its timer is the step `s2`. */
export const waitingFlow = (duration) => ({
  name: `wait_${duration}`,
  steps: inLine([ECHO, { target: "wait", with: { for: duration } }, ECHO]),
  output: PAYLOAD,
});
