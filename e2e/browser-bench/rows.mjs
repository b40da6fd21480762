import { ms } from "../bench/table.mjs";

const MOST = 1.5;

/** Two rows for each named timing: the time that passed, and the processor time. */
export function comparison(medianOf, names) {
  return names.flatMap((name) =>
    ["elapsed", "processor"].map((clock) => {
      const [ours, other] = [medianOf("ours", name, clock), medianOf("other", name, clock)];
      const ratio = ours / other;
      const work = clock === "elapsed" ? name : "… its processor time";
      return {
        work,
        ours: ms(ours),
        other: `${ms(other)}, bare page`,
        ratio,
        target: `≤ ${MOST}×`,
        met: ratio <= MOST,
      };
    }),
  );
}
