import { stringify } from "yaml";

const GROUPS_IN_ROW = 5;
const [ACROSS, DOWN] = [248, 120];

/** Groups of eight steps, one after another: a fork with three arms, their join, and a branch whose two cases meet again. */
export function largeFlow(count: number) {
  const steps: { id: string; [key: string]: unknown }[] = [];
  const layout: Record<string, [number, number]> = {};
  const edges: [from: string, to: string][] = [];
  const groups = Math.floor(count / 8);
  for (let group = 0; group < groups; group++) {
    const id = (offset: number) => `s${group * 8 + offset}`;
    const [left, top] = [
      (group % GROUPS_IN_ROW) * (6 * ACROSS + 104),
      Math.floor(group / GROUPS_IN_ROW) * (3 * DOWN + 40),
    ];
    function add(offset: number, [x, y]: [number, number], keys: object, to: number[]) {
      steps.push({ id: id(offset), ...keys });
      layout[id(offset)] = [left + x, top + y];
      for (const head of to) edges.push([id(offset), id(head)]);
    }
    const isLast = group === groups - 1;
    add(0, [0, 0], { payload: { n: group }, parallel: [id(1), id(2), id(3)] }, [1, 2, 3]);
    add(1, [ACROSS, 0], { target: "code", with: { source: "return payload.n + 1;" }, next: id(4) }, [4]);
    add(2, [ACROSS, DOWN], { target: "wait", with: { for: "1ms" }, retry: 2, next: id(4) }, [4]);
    add(3, [ACROSS, 2 * DOWN], { payload: "Group {{ payload.n }}", next: id(4) }, [4]);
    const branch = [{ when: { field: `payload.${id(1)}`, gt: 50 }, next: id(5) }, { else: id(6) }];
    add(4, [2 * ACROSS, 0], { name: `Join ${group}`, branch }, [5, 6]);
    add(5, [3 * ACROSS + 104, 0], { payload: "large", next: id(7) }, [7]);
    add(6, [3 * ACROSS + 104, DOWN], { payload: "small", next: id(7) }, [7]);
    add(7, [4 * ACROSS + 104, 0], isLast ? {} : { next: id(8) }, isLast ? [] : [8]);
  }
  const places = Object.entries(layout).map(([id, [x, y]]) => `  ${id}: [${x}, ${y}]\n`);
  const withoutLayout = stringify({ workflow: "large", steps });
  return { text: `${withoutLayout}layout:\n${places.join("")}`, withoutLayout, layout, edges };
}
