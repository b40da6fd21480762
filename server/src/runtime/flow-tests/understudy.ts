import { type Miss, rendered } from "@signalbox/shared/flow-tests/expectations";
import type { Mock } from "@signalbox/shared/flow-tests/schema";
import type { Answer, Question } from "@signalbox/shared/language/approval";
import type { Drill } from "@signalbox/shared/language/drills";
import { formatDuration, parseDuration } from "@signalbox/shared/language/duration";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import { compileInput } from "@signalbox/shared/language/input";
import { isObject, type Json, type JsonObject, type Path } from "@signalbox/shared/language/json";
import type { Variables } from "@signalbox/shared/language/variables";
import { systemClock } from "../../clock.ts";
import { DEFAULT_TIMEOUT_MS } from "../../gateway/attempt.ts";
import { drilled, failureOf, idle } from "../../gateway/drills/faults.ts";
import { type SeenCall, selects } from "../../gateway/drills/matching.ts";
import { type Casting, type Rehearsal, seen } from "../../gateway/drills/rehearsal.ts";
import type { BoundAgent, Registry } from "../../gateway/registry.ts";
import type { PostCall } from "../../gateway/sender.ts";
import { storableValue } from "../../gateway/storable.ts";
import { REST, type WorkSpan } from "../../gateway/work-span.ts";
import type { Call, Work } from "../../kinds/handler.ts";
import type { Toolbox } from "../../tools/toolbox.ts";
import { payloadOf } from "../inbox.ts";
import { checkedOnEntry, composed } from "../post/drafts.ts";

/** In a test, these reach nothing outside it. */
const INSIDE_KINDS = ["code", "wait", "fail", "flow", "human", "state", "publish"];

/** A mock or a drill, with where it is written. */
export interface Written<Value> {
  value: Value;
  path: Path;
  isUsed?: boolean;
}

export interface Script {
  /** Where the case is written. */
  path: Path;
  row: Json;
  isOffline: boolean;
  mocks: Written<Mock>[];
  drills: Written<Drill>[];
}

const isForCalls = ({ approve, tool, topic }: Mock) => [approve, tool, topic].every((key) => key === undefined);

/** A case may mock an agent that the project does not have. */
const unknownAgent = (name: string): BoundAgent => ({
  name,
  key: name,
  description: undefined,
  kind: undefined,
  handler: { handle: () => null },
  references: [],
  pool: undefined,
  portable: { name },
  written: {},
  secrets: [],
  settings: () => ({}),
  paces: () => [],
});

/** Answers the calls of one case as its mocks and drills say, and takes note of what the run does. */
export class Understudy implements Rehearsal {
  /** What is wrong with the case, whatever its run comes to. */
  readonly faults: Miss[] = [];
  readonly notes: Miss[] = [];
  /** The calls of the flow's own steps, by step. */
  readonly calls = new Map<string, JsonObject[]>();
  readonly sent: JsonObject[] = [];
  private readonly remoteWaits = new Set<() => boolean>();

  /** `lenient` finds agents whose settings render though their secrets are not set. */
  constructor(
    private readonly script: Script,
    private readonly lenient: Registry,
  ) {}

  /** A real call waits for its turn at another process, which takes real time. */
  get isHeldOutside(): boolean {
    return [...this.remoteWaits].some((isHeld) => isHeld());
  }

  cast(casting: Casting): BoundAgent {
    let known: BoundAgent | undefined;
    try {
      known = casting.find(this.lenient);
    } catch (thrown) {
      if (!(thrown instanceof StepFailure)) throw thrown;
    }
    const call = seen(casting, known);
    const drill = this.first(this.script.drills, call);
    const mock = this.first(this.script.mocks, call, isForCalls);
    const isCalled = drill?.value.fail === undefined && !drill?.value.hang;
    let agent = known ?? unknownAgent(casting.target);
    if (mock)
      agent = {
        ...agent,
        isRehearsed: true,
        handler: { isPure: true, handle: (made) => this.mockedCall(mock, agent.kindName, made) },
      };
    else if (isCalled) agent = this.real(casting.find(casting.delivery.gateway.registry), call);
    return this.watched(drill ? drilled(agent, drill.value) : agent, call);
  }

  async post(work: WorkSpan, { draft, waits }: Pick<PostCall, "draft" | "waits">): Promise<Json> {
    const { project } = work.services;
    const { topic } = draft;
    const { payload } = checkedOnEntry(composed(draft, project, work.clock.now()), project);
    this.sent.push({ topic, payload });
    const call = this.beneath(work, payload);
    const mock = this.first(this.script.mocks, call, (each) => each.topic === topic);
    if (mock) return this.play(mock, work, call.variables, topic);
    if (!waits) return null;
    throw this.fault(this.script.path, `Nothing answers on ${topic} in a test. Add a mock with "topic: ${topic}".`);
  }

  onAsked(work: WorkSpan, question: Question, answer: (answer: Answer) => void): void {
    const call = this.beneath(work, question.payload);
    const isAnswer = ({ approve, tool }: Mock) => approve !== undefined && (tool ?? question.tool) === question.tool;
    const mock = this.first(this.script.mocks, call, isAnswer);
    if (!mock) return;
    const { approve = false, comment, after } = mock.value;
    const payload = this.checked(mock.path, () => {
      const given = mock.value.payload === undefined ? undefined : this.render(mock.value.payload, call.variables);
      return payloadOf(question, { approve, payload: given });
    });
    const { clock } = work;
    work.onClose(clock.at(clock.now() + (parseDuration(after) ?? 0), () => answer({ approve, payload, comment })));
  }

  callTool(toolbox: Toolbox, work: WorkSpan, name: string, args: Json, key: string): Promise<Json> {
    const call = this.beneath(work, args);
    const mock = this.first(this.script.mocks, call, ({ tool, approve }) => tool === name && approve === undefined);
    if (mock)
      return work.child({ kind: "tool", name, key, request: args }, (child) =>
        this.play(mock, child, call.variables, name),
      );
    if (this.script.isOffline && !/^(flow|agent):/.test(name)) throw this.unmocked(name, call);
    const called = toolbox.call(work, name, args, key);
    return toolbox.remote?.find(name) ? this.outside(called, () => work.restOfAll() === REST.held) : called;
  }

  private first<Value extends Mock | Drill>(list: Written<Value>[], call: SeenCall, fits?: (value: Value) => boolean) {
    const withRow = { ...call, variables: { ...call.variables, row: this.script.row } };
    const found = list.find(
      ({ value, path }) => (fits?.(value) ?? true) && this.checked(path, () => selects(value, withRow)),
    );
    if (found) found.isUsed = true;
    return found;
  }

  /** A tool call, message or question of some work, which sees that as its payload. */
  private beneath({ attempt, agentName }: WorkSpan, payload: Json): SeenCall {
    const { delivery, agent, variables } = attempt;
    const call = seen({ delivery, variables: { ...variables, payload }, target: agent.name, isBeneath: false }, agent);
    return { ...call, names: [...call.names, agentName] };
  }

  private render(value: Json, variables: Variables): Json {
    return rendered(value, { ...variables, row: this.script.row });
  }

  private async play({ value: mock, path }: Written<Mock>, work: Work, variables: Variables, name: string) {
    const { reply = null, fail, hang, after, usage } = mock;
    const spent = usage && { input_tokens: 0, output_tokens: 0, usd: null, ...usage };
    work.log("A mock stands in for this call.");
    if (spent) await work.reserve({ ...spent, usd: spent.usd ?? 0 });
    if (spent && hang) work.spend(spent);
    if (hang || after) await idle(work, hang ? Number.POSITIVE_INFINITY : (parseDuration(after) ?? 0));
    if (spent) work.spend(spent);
    if (fail !== undefined) throw failureOf(fail, `A mock made "${name}" fail.`);
    return this.checked(path, () => this.render(reply, variables));
  }

  private async mockedCall(mock: Written<Mock>, kind: string | undefined, { work, settings, variables }: Call) {
    const reply = await this.play(mock, work, variables, (work as WorkSpan).agentName);
    const { metadata } = mock.value;
    if (metadata) work.replyWith({ metadata });
    if (kind !== "llm") return reply;
    const { schema } = settings;
    // A reply that no model could give would let the test outlive a change of the schema.
    if (isObject(schema)) return this.checked(mock.path, () => compileInput(schema, "reply")(reply));
    return typeof reply === "string" ? { text: reply } : reply;
  }

  /** The virtual clock stands still during a real call, so the wall clock keeps its timeout. */
  private real(agent: BoundAgent, call: SeenCall): BoundAgent {
    const { name, kindName = "", handler } = agent;
    // A tool step is judged by its tool.
    const staysInside = handler.isPure || [...INSIDE_KINDS, "tool"].includes(kindName);
    if (this.script.isOffline && !staysInside) throw this.unmocked(name, call);
    if (agent.kind?.waits) return agent;
    const handle = (made: Call) => {
      const work = made.work as WorkSpan;
      const { attempt } = work;
      const { gateway, request } = attempt.delivery;
      const ms = request.timeoutMs ?? DEFAULT_TIMEOUT_MS;
      const late = () => new StepFailure("timeout", `"${name}" did not answer within ${formatDuration(ms)}.`);
      work.onClose(systemClock.at(Date.now() + ms, () => attempt.abort(late())));
      if (!gateway.remotes.agents.has(agent.key)) return handler.handle(made);
      if (!gateway.registry.isOnline(name))
        this.note(this.notes, this.script.path, `The agent "${name}" is not connected to this process. Mock it.`);
      return this.outside(handler.handle(made), () => !work.hasOpenChildren && work.restOfAll() === REST.held);
    };
    return { ...agent, handler: { isPure: handler.isPure, handle } };
  }

  private async outside<Result>(call: Result, isHeld: () => boolean): Promise<Awaited<Result>> {
    this.remoteWaits.add(isHeld);
    try {
      return await call;
    } finally {
      this.remoteWaits.delete(isHeld);
    }
  }

  private watched(agent: BoundAgent, { place, isBeneath }: SeenCall): BoundAgent {
    if (place.caller || isBeneath) return agent;
    const handle = (call: Call) => {
      const { settings, variables, work } = call;
      const calls = this.calls.get(place.step) ?? [];
      const shown = storableValue(settings, work.services.project.secrets);
      calls.push({ agent: agent.name, payload: variables.payload, with: shown });
      this.calls.set(place.step, calls);
      return agent.handler.handle(call);
    };
    return { ...agent, handler: { isPure: agent.handler.isPure, handle } };
  }

  private unmocked(name: string, { place }: SeenCall): StepFailure {
    const message = `The case is offline, and no mock answers the call to "${name}" at ${place.step} in ${place.flow}.`;
    return this.fault(this.script.path, message);
  }

  private checked<Result>(path: Path, make: () => Result): Result {
    try {
      return make();
    } catch (thrown) {
      throw this.fault(path, messageOf(thrown));
    }
  }

  /** A fallback may cover for the failure, but the case fails all the same. */
  private fault(path: Path, message: string): StepFailure {
    this.note(this.faults, path, message);
    return new StepFailure("agent_error", message, { permanent: true });
  }

  private note(list: Miss[], path: Path, message: string): void {
    if (!list.some((known) => known.message === message)) list.push({ path, message });
  }
}
