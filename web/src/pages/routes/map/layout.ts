import type { Link, TopicNode } from "./network.ts";

export const CARD_HEIGHT = 48;
const PORT_PITCH = 28;
const GAP = 18;
const TOP = 40;

export interface PlacedLink extends Link {
  topic: string;
  /** Where it meets its topic, and its sender or target. */
  y: number;
  endY: number;
}

/** Puts each card level with the middle of its links, as far as the cards above it allow. */
function column(links: Omit<PlacedLink, "endY">[]) {
  const wanted = [...new Set(links.map(({ name }) => name))]
    .map((name) => {
      const own = links.filter((link) => link.name === name);
      return { name, y: own.reduce((sum, { y }) => sum + y, 0) / own.length };
    })
    .sort((left, right) => left.y - right.y);
  let least = TOP + CARD_HEIGHT / 2;
  const middles = new Map<string, number>();
  for (const { name, y } of wanted) {
    middles.set(name, Math.max(y, least));
    least = Math.max(y, least) + CARD_HEIGHT + GAP / 2;
  }
  return {
    cards: [...middles].map(([name, y]) => ({ name, y })),
    links: links.map((link): PlacedLink => ({ ...link, endY: middles.get(link.name) ?? link.y })),
    bottom: least - CARD_HEIGHT / 2,
  };
}

/** Each link leaves its topic at a height of its own, so no two labels or chips can cover each other. */
export function layOut(nodes: TopicNode[]) {
  let top = TOP;
  const topics = nodes.map((node) => {
    const height = Math.max(CARD_HEIGHT, Math.max(node.senders.length, node.targets.length) * PORT_PITCH + 8);
    const room = Math.max(height, node.targets.length * (CARD_HEIGHT + GAP / 2) - GAP / 2);
    const y = top + room / 2;
    top += room + GAP;
    return { ...node, y, height };
  });
  const ports = (side: "senders" | "targets") =>
    topics.flatMap(({ name: topic, y, [side]: links }) =>
      links.map((link, index) => ({ ...link, topic, y: y + (index - (links.length - 1) / 2) * PORT_PITCH })),
    );
  const [senders, targets] = [column(ports("senders")), column(ports("targets"))];
  return { topics, senders, targets, height: Math.max(top, senders.bottom, targets.bottom) };
}

const MARGIN = 20;
const CARD = { sender: 136, topic: 164, target: 156 };
/** The level stretches on which chips and labels stand. */
const STUB = { in: 60, out: 160 };
const FIXED = 2 * MARGIN + CARD.sender + CARD.topic + CARD.target + STUB.in + STUB.out;

/** The left edge and width of each column. The curves between them take up the slack. */
export function columnsFor(available: number) {
  const slack = Math.min(Math.max(available - FIXED, 80), 440);
  const left = MARGIN + Math.max((available - FIXED - slack) / 2, 0);
  const topic = left + CARD.sender + slack * 0.45 + STUB.in;
  const target = topic + CARD.topic + STUB.out + slack * 0.55;
  return {
    sender: { left, width: CARD.sender },
    inStub: { left: topic - STUB.in, width: STUB.in },
    topic: { left: topic, width: CARD.topic },
    outStub: { left: topic + CARD.topic, width: STUB.out },
    target: { left: target, width: CARD.target },
    width: target + CARD.target + MARGIN,
  };
}

export type Columns = ReturnType<typeof columnsFor>;
