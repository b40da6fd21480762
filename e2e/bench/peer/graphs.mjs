// The benchmark's graphs in LangGraph. Each comes with the output and the number of node calls that a run must give.
import { Annotation, END, Send, START, StateGraph } from "@langchain/langgraph";
import { numbered, PAYLOAD } from "../work.mjs";

function chain(length, echo) {
  const ids = numbered("s", length);
  const graph = new StateGraph(Annotation.Root({ payload: Annotation() }))
    .addSequence(ids.map((id) => [id, ({ payload }) => ({ payload: echo(payload) })]))
    .addEdge(START, ids[0])
    .addEdge(ids.at(-1), END);
  return { graph, output: PAYLOAD, calls: length };
}

/** `Send` to one node is LangGraph's own way to fan out, and faster than a node for each arm. */
function parallel(width, echo) {
  const arms = numbered("arm", width);
  const arrived = Annotation({ reducer: (all, more) => all.concat(more), default: () => [] });
  const graph = new StateGraph(Annotation.Root({ payload: Annotation(), arrived }))
    .addNode("fork", ({ payload }) => ({ payload: echo(payload) }))
    .addNode("arm", ({ id, payload }) => ({ arrived: [[id, echo(payload)]] }))
    .addNode("join", ({ arrived }) => ({ payload: echo(Object.fromEntries(arrived)) }))
    .addEdge(START, "fork")
    .addConditionalEdges("fork", ({ payload }) => arms.map((id) => new Send("arm", { id, payload })), ["arm"])
    .addEdge("arm", "join")
    .addEdge("join", END);
  return { graph, output: Object.fromEntries(arms.map((id) => [id, PAYLOAD])), calls: width + 2 };
}

export const GRAPHS = { chain, parallel };
