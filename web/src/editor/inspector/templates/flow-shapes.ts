import { kindNamed } from "@signalbox/shared/kinds/registry";
import { valueAt } from "@signalbox/shared/language/edits/data";
import { pathOfTemplate } from "@signalbox/shared/language/edits/template-reads";
import { handsOn, has, type Link, Wiring } from "@signalbox/shared/language/edits/wiring";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { inputExamples } from "../../../run/input-examples.ts";
import { renderedValue, type Scope } from "./preview.ts";
import {
  ifModest,
  later,
  listOf,
  merged,
  ofKeys,
  ofSchema,
  ofValue,
  once,
  type Shape,
  shapeAt,
  UNKNOWN,
  withoutNote,
} from "./shape.ts";

/** What a run left behind. */
export interface Samples {
  input?: Json;
  steps: Map<string, { outputs: (Json | undefined)[]; error?: Json; message?: Json }>;
}

export interface ProjectNames {
  agents?: Record<string, unknown>;
  vars?: JsonObject;
  secrets?: string[];
}

/** Where a template stands, which decides what `payload` is. */
export interface Place {
  /** Left out in the flow's `output`. */
  step?: string;
  /** `once`: its condition and `for_each`. `payload`: its own. `call`: `with` and `fallback`. `edge`: a `when`. `start`: before any step. */
  at: "start" | "once" | "payload" | "call" | "edge";
  takesSecrets?: boolean;
}

/** How many steps back a payload is followed. */
const DEEPEST = 100;

const text = { type: "string" };
const number = { type: "number" };
const MESSAGE = { properties: { id: text, trace_id: text, from: text, action: text, created_at: text, hops: number } };
const ERROR = { type: "object", properties: { code: text, message: text, step: text } };

const noting = (note: string, shape: () => Shape) => later(() => merged({ note }, shape()));

/** The variables at each place of one version of a flow, which may have errors. */
export class FlowShapes {
  private readonly wiring = once(() => new Wiring(this.flow));
  private readonly outputs = new Map<string, Shape>();
  private readonly spent = { milliseconds: 0 };
  private depth = 0;

  constructor(
    private readonly flow: JsonObject,
    private readonly project: ProjectNames = {},
    private readonly samples?: Samples,
  ) {}

  scopeAt({ step: id, at, takesSecrets }: Place): Scope {
    const step = once(() => (id === undefined ? undefined : this.wiring().steps.get(id)));
    const upstream = once(() => this.upstreamOf(id, at === "edge"));
    const byStep = (shape: (id: string) => Shape) =>
      ofKeys(() => upstream().map((other) => [other, later(() => shape(other))]));
    const { vars = {}, secrets = [] } = this.project;

    const variables = ofKeys(() => {
      const all: Record<string, Shape | false> = {
        payload: id !== undefined && later(() => this.payloadAt(id, at)),
        ...(id !== undefined &&
          has(step() ?? {}, "for_each") &&
          (at === "payload" || at === "call") && {
            item: noting(t`The item of this call`, () => this.item(id)),
            index: { value: 0, note: t`The item's place, from 0` },
          }),
        input: noting(t`The run's input`, () => this.input()),
        steps: at !== "start" && byStep((other) => this.output(other)),
        vars: ofValue(vars),
        secrets: takesSecrets === true && ofKeys(() => secrets.map((name) => [name, { note: t`Secret` }])),
        history: at !== "start" && byStep((other) => this.history(other)),
        ...(id !== undefined && {
          pass: { value: 1, note: t`The pass of the loop, from 1` },
          attempt: { value: 1, note: t`The attempt, from 1` },
          missing: this.wiring().isJoin(id) && { value: [], note: t`The arms that did not arrive` },
          message: merged({ note: t`The envelope` }, ofValue(this.samples?.steps.get(id)?.message), ofSchema(MESSAGE)),
        }),
      };
      return Object.entries(all).flatMap(([name, shape]) => (shape ? [[name, shape]] : []));
    });
    return { variables, hasRun: this.samples !== undefined, spent: this.spent };
  }

  /** The steps that have a path to this one, nearest first. */
  private upstreamOf(id: string | undefined, withItself: boolean): string[] {
    const wiring = this.wiring();
    if (id === undefined) return [...wiring.steps.keys()].reverse();
    const senders = (of: string) => wiring.into(of).map(({ from }) => from);
    const found = new Set(withItself ? [id] : senders(id));
    for (const other of found) for (const sender of senders(other)) found.add(sender);
    return [...found];
  }

  private payloadAt(id: string, at: Place["at"]): Shape {
    if (at === "edge") return merged({ note: t`This step's output` }, this.output(id));
    if (at === "call") return merged({ note: t`What the agent gets` }, this.given(id));
    return merged({ note: t`The incoming payload` }, this.incoming(id));
  }

  private input(): Shape {
    const { input } = this.flow;
    const value = this.samples ? this.samples.input : isObject(input) ? inputExamples(input)[0] : undefined;
    return merged(ofValue(value), ofSchema(input));
  }

  private incoming(id: string): Shape {
    const links = this.wiring().into(id);
    if (this.wiring().isJoin(id)) return this.grouped(links.map((link) => [link.from, this.sent(link)]));
    const sent = links.map((link) => this.sent(link));
    return merged(...(id === this.wiring().start ? [this.input(), ...sent] : sent));
  }

  private sent({ from, isError }: Link): Shape {
    if (!isError) return this.output(from);
    const error = merged(ofValue(this.samples?.steps.get(from)?.error), ofSchema(ERROR));
    return ofKeys(() => [
      ["error", error],
      ["payload", this.guarded(() => this.incoming(from))],
    ]);
  }

  /** It has a value once all its parts have one. */
  private grouped(parts: [string, Shape][]): Shape {
    const values = parts.flatMap(([key, { value }]) => (value === undefined ? [] : [[key, value]]));
    return {
      ...ofKeys(() => parts),
      value: values.length === parts.length ? ifModest(Object.fromEntries(values)) : undefined,
    };
  }

  private item(id: string): Shape {
    const each = this.wiring().steps.get(id)?.for_each;
    const items = isObject(each) ? each.items : each;
    return this.built(items ?? null, this.scopeAt({ step: id, at: "once" })).item?.() ?? UNKNOWN;
  }

  private given(id: string): Shape {
    const step = this.wiring().steps.get(id) ?? {};
    if (has(step, "payload")) return this.built(step.payload ?? null, this.scopeAt({ step: id, at: "payload" }));
    return has(step, "for_each") ? this.item(id) : this.incoming(id);
  }

  /** What a template value gives. */
  private built(template: Json, scope: Scope): Shape {
    if (isObject(template))
      return this.grouped(Object.entries(template).map(([key, entry]) => [key, this.built(entry, scope)]));
    const path = pathOfTemplate(template);
    return path
      ? withoutNote(shapeAt(scope.variables, path) ?? UNKNOWN)
      : ofValue(ifModest(renderedValue(scope, template)));
  }

  private output(id: string): Shape {
    const known = this.outputs.get(id);
    if (known) return known;
    const sample = ofValue(this.samples?.steps.get(id)?.outputs.at(-1));
    // In a loop a step's output may be made from its own.
    this.outputs.set(id, sample);
    const shape = merged(
      sample,
      this.guarded(() => this.declared(id)),
    );
    this.outputs.set(id, shape);
    return shape;
  }

  /** What the flow itself says of a step's output. */
  private declared(id: string): Shape {
    const step = this.wiring().steps.get(id) ?? {};
    const target = String(step.target);
    const agent = valueAt(this.flow, ["agents", target]) ?? valueAt(this.project.agents as Json, [target]);
    const settings = Object.assign({}, ...[valueAt(agent, ["with"]), step.with].filter(isObject));
    const kind = String(valueAt(agent, ["kind"]) ?? target);
    const reply = handsOn(step) ? withoutNote(this.given(id)) : ofSchema(kindNamed(kind)?.output?.(settings));
    return has(step, "for_each") ? listOf(() => reply) : reply;
  }

  private history(id: string): Shape {
    const outputs = this.samples?.steps.get(id)?.outputs;
    const isWhole = outputs?.every((output) => output !== undefined);
    return { ...listOf(() => this.output(id)), value: isWhole ? (outputs as Json[]) : undefined };
  }

  private guarded(make: () => Shape): Shape {
    if (this.depth >= DEEPEST) return UNKNOWN;
    this.depth++;
    try {
      return make();
    } finally {
      this.depth--;
    }
  }
}
