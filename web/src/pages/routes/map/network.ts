import { FLOW_TARGET, flowOfTarget, type RouteDefinition } from "@signalbox/shared/language/routes";
import { isEvent, matchesTopic } from "@signalbox/shared/language/topics";
import type { Outputs } from "../../../api/client.ts";

export type Wiring = Outputs["routes"]["wiring"];
export type Traffic = Outputs["routes"]["live"]["traffic"];
export type Lane = Traffic["sent"][number];
type Route = Wiring["routes"][number];

/** Topics that are known only from their messages. Some projects put an id in every topic. */
const MOST_SEEN_TOPICS = 30;

export interface Link {
  /** The sender or the target. Empty for the dead letters. */
  name: string;
  /** `seen` has had messages, though nothing in the project sends them that way now. */
  kind: "sends" | "routed" | "implicit" | "unfit" | "seen" | "dead";
  routes: Route[];
  lane?: Pick<Lane, "count"> & Partial<Lane>;
}

export interface TopicNode {
  name: string;
  senders: Link[];
  targets: Link[];
}

export const isPattern = (name: string) => /[*#]/.test(name);

/** A topic that the pattern matches, and that narrower patterns do not. */
export const sampleOf = (pattern: string, word = "§") =>
  pattern.replace(/\*\*|#/g, `${word}.${word}`).replace(/\*/g, word);

export const overlaps = (left: string, right: string) =>
  matchesTopic(left, sampleOf(right)) || matchesTopic(right, sampleOf(left));

export const listOf = (value: string | string[] | undefined) => (value === undefined ? [] : [value].flat());
const sendersOf = ({ from }: RouteDefinition) => (listOf(from).includes("*") ? [] : listOf(from));

/** It takes every message on its topics, so no later route sees one. */
export const takesAll = (route: RouteDefinition) => !route.disabled && !route.when && sendersOf(route).length === 0;

function add(links: Link[], name: string, kind: Link["kind"]): Link {
  const link = links.find((other) => other.name === name) ?? { name, kind, routes: [] };
  if (!links.includes(link)) links.push(link);
  return link;
}

/** Every way that a message on the topic can take. */
function nodeOf(name: string, { routes, agents, flows, publishers }: Wiring): TopicNode {
  const topic = sampleOf(name);
  const node: TopicNode = { name, senders: [], targets: [] };
  const consumers = agents.filter(({ consumes }) => consumes.some((pattern) => matchesTopic(pattern, topic)));
  const matching = routes.filter(({ definition }) => !definition.disabled && matchesTopic(definition.topic, topic));
  for (const route of matching) {
    const { definition } = route;
    for (const sender of sendersOf(definition)) add(node.senders, sender, "sends");
    for (const to of definition.to === undefined ? consumers.map((agent) => agent.name) : listOf(definition.to)) {
      const flow = flowOfTarget(to);
      const fits = flow === undefined ? consumers.some((agent) => agent.name === to) : flows.includes(flow);
      // An agent that takes only some of a pattern's topics is drawn at those.
      const consumes = agents.find((agent) => agent.name === to)?.consumes;
      if (!fits && isPattern(name) && consumes?.some((pattern) => overlaps(pattern, name))) continue;
      add(node.targets, to, fits ? "routed" : "unfit").routes.push(route);
    }
    if (takesAll(definition)) break;
  }
  if (matching.length === 0 && !isEvent(topic))
    for (const agent of consumers) add(node.targets, agent.name, "implicit");
  for (const { flow } of publishers.filter((each) => each.topic === name))
    add(node.senders, FLOW_TARGET + flow, "sends");
  return node;
}

/** The project's topics, each with who sends on it and where it goes. `hidden` counts those left out. */
export function networkOf(wiring: Wiring, traffic: Traffic | undefined): { topics: TopicNode[]; hidden: number } {
  const named = new Set([
    ...wiring.routes.map(({ definition }) => definition.topic),
    ...wiring.topics.map(({ name }) => name),
    ...wiring.publishers.map(({ topic }) => topic),
    ...wiring.agents.flatMap(({ consumes }) => consumes),
  ]);
  const { sent = [], delivered = [], undelivered = [] } = traffic ?? {};
  const seen = [...new Set([...delivered, ...undelivered].map(({ topic }) => topic))].filter(
    (name) => !named.has(name),
  );
  // In the order of their names, so that nothing moves as messages come.
  const names = [...named, ...seen.slice(0, MOST_SEEN_TOPICS).sort()];
  const nodes = new Map(names.map((name) => [name, nodeOf(name, wiring)]));
  const byName = (left: Lane, right: Lane) => left.name.localeCompare(right.name);
  for (const lane of sent.toSorted(byName)) add(nodes.get(lane.topic)?.senders ?? [], lane.name, "sends").lane = lane;
  for (const lane of delivered.toSorted(byName))
    add(nodes.get(lane.topic)?.targets ?? [], lane.name, "seen").lane = lane;
  for (const lane of undelivered) add(nodes.get(lane.topic)?.targets ?? [], "", "dead").lane = lane;
  return { topics: [...nodes.values()], hidden: Math.max(seen.length - MOST_SEEN_TOPICS, 0) };
}
