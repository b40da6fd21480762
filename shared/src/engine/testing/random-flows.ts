/** A seeded generator of numbers from 0 up to 1. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
  return {
    chance: (share) => next() < share,
    below: (count) => Math.floor(next() * count),
    pick: (items) => items[Math.floor(next() * items.length)],
  };
}

const CONDITIONS = [
  { field: "pass", lt: 2 },
  { field: "pass", lt: 3 },
  { field: "pass", gt: 1 },
  { field: "input.yes", equal: true },
  { field: "input.no", equal: true },
];

/** Nests sequences, branches, forks and loops, and then adds stray edges, so that many graphs are odd and some are refused. */
export function randomFlow(seed, { races }) {
  const random = seeded(seed);
  const steps = [];
  const when = () => random.pick(CONDITIONS);

  function step(edges = {}) {
    const made = { id: `s${steps.length}`, ...edges };
    if (random.chance(0.7)) made.target = "agent";
    if (random.chance(0.1)) made.condition = when();
    if (random.chance(0.1))
      made.for_each = {
        items: [1, 2, 3].slice(random.below(4)),
        concurrency: 1 + random.below(2),
        on_item_error: "collect",
      };
    if (random.chance(0.1)) made.fallback = random.pick([{ value: "spare" }, { target: "agent" }]);
    steps.push(made);
    return made;
  }

  /** Builds a piece that goes on to `next`, and gives its first step's id. */
  function piece(next, depth) {
    const inner = (to) => piece(to, depth - 1);
    const shape =
      depth === 0
        ? "step"
        : random.pick(["step", "sequence", "sequence", "branch", "fork", "fork", "loop", "side task", "rescue"]);
    if (shape === "sequence") return inner(inner(next));
    if (shape === "branch")
      return step({
        branch: [
          { when: when(), next: inner(next) },
          { else: random.pick([next ?? "$end", "$end", undefined, undefined]) ?? inner(next) },
        ],
      }).id;
    if (shape === "side task") return step({ parallel: [inner(undefined), inner(next)] }).id;
    if (shape === "rescue") return step({ next, on_error: inner(random.chance(0.5) ? next : undefined) }).id;
    if (shape === "fork") {
      const join = step({ next });
      if (races && random.chance(0.6))
        join.join = random.pick([
          "any",
          2,
          { partial: true },
          { timeout: "1s" },
          { wait: "any", timeout: "1s", partial: true },
        ]);
      const arms = Array.from({ length: 2 + random.below(2) }, (_, index) =>
        index === 0 && random.chance(0.15) ? join.id : inner(join.id),
      );
      return step({ parallel: arms.map((arm) => (random.chance(0.2) ? { when: when(), next: arm } : arm)) }).id;
    }
    if (shape === "loop") {
      const test = step();
      const head = step({ next: inner(test.id) });
      test.branch = [{ when: when(), next: head.id }, { else: next ?? "$end" }];
      return head.id;
    }
    return step({ next }).id;
  }

  const start = piece(undefined, 2 + random.below(3));
  for (let strays = random.below(3); strays > 0; strays--) {
    const [from, to] = [random.pick(steps), random.pick(steps).id];
    if (from.parallel && random.chance(0.5)) from.parallel.push(to);
    else if (from.branch) from.branch.unshift({ when: when(), next: to });
    else from.on_error = to;
  }
  return JSON.stringify({ workflow: "random", start, limits: { max_rounds: 3 }, steps });
}
