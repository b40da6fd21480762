import { analyzeSync, type Template as Node, Output, TypeGuards, toValueSync, type Variable } from "liquidjs";
import { messageOf, StepFailure } from "./errors.ts";
import { type Json, startOf } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { FlowContext, liquid, Printed, parseLiquid, printValue } from "./liquid.ts";
import type { Reference, Variables } from "./variables.ts";
import { t } from "./words.ts";

export type SecretReader = (name: string) => string | undefined;

export function isTemplate(value: unknown): value is string {
  return typeof value === "string" && /\{[{%]/.test(value);
}

/** Thrown when a template cannot be compiled. */
export class TemplateSyntaxError extends Error {}

/** Liquid passes on what JavaScript throws inside it, which says nothing about the template. */
function causeOf(thrown: unknown): string {
  const original = (thrown as { originalError?: unknown }).originalError ?? thrown;
  if (original instanceof TypeError) return t`a filter or a tag was given a value of the wrong type`;
  const message = messageOf(thrown).replace(/, line:\d+, col:\d+$/, "");
  if (/^undefined variable: .*\[object Object]/.test(message)) return t`a map cannot be a key`;
  return /call stack|too much recursion/.test(message) ? t`it is nested too deeply` : message;
}

class Writer {
  buffer = "";

  constructor(private readonly encodesValues: boolean) {}

  write(piece: unknown): void {
    const text = piece instanceof Printed ? String(piece) : printValue(piece);
    const encodes = this.encodesValues && piece instanceof Printed && this.buffer !== "";
    if (encodes && (text === "." || text === "..")) throw new Error(t`the value "${text}" would change the URL's path`);
    this.buffer += encodes ? encodeURIComponent(text) : text;
    if (this.buffer.length > LIMITS.payloadBytes)
      throw new Error(t`its text is longer than ${LIMITS.payloadBytes / 2 ** 20} MiB`);
  }
}

/** Each node's references. A name that an earlier node has assigned is the template's own. */
function referencesByNode(nodes: Node[]): Reference[][] {
  const assigned = new Set<string | number | undefined>();
  return nodes.map((node) => {
    const { globals, locals } = analyzeSync([node], { partials: false });
    const references = referencesOf(node, Object.values(globals).flat()).filter(
      ({ segments: [name] }) => name === "secrets" || !assigned.has(name),
    );
    for (const name of Object.keys(locals)) assigned.add(name);
    return references;
  });
}

function referencesOf(node: Node, variables: Variable[]): Reference[] {
  const guarded = !(node instanceof Output) || node.value.filters.some(({ name }) => name === "default");
  return variables.map(({ segments }) => {
    const computed = segments.findIndex((segment) => typeof segment === "object");
    return { segments: segments.slice(0, computed < 0 ? undefined : computed) as (string | number)[], guarded };
  });
}

/** The filters that the author wrote; the last of an output's filters is always the one that marks it as printed. */
const writtenFilters = (node: Output) => node.value.filters.slice(0, -1);

function secretNameOf(node: Node, references: Reference[]): string | undefined {
  const reference = references.find(({ segments }) => segments[0] === "secrets");
  if (!reference) return undefined;
  const isPlain =
    node instanceof Output &&
    writtenFilters(node).length === 0 &&
    node.value.initial.postfix.length === 1 &&
    TypeGuards.isPropertyAccessToken(node.value.initial.postfix[0]);
  if (isPlain && references.length === 1 && reference.segments.length === 2) return String(reference.segments[1]);
  throw new TemplateSyntaxError(t`A secret takes no filter or tag. Write it as {{ secrets.NAME }}.`);
}

/** One Liquid template, parsed once. */
export class Template {
  readonly references: Reference[];
  private readonly parts: { node: Node; secret?: string }[];
  /** Set when the text is exactly one `{{ … }}`, whose value keeps its type. */
  private readonly whole: Output | undefined;
  private readonly needsCopy: boolean;

  constructor(
    private readonly text: string,
    private readonly isUrl = false,
  ) {
    let nodes: Node[];
    let references: Reference[][];
    try {
      nodes = parseLiquid(text);
      references = referencesByNode(nodes);
    } catch (thrown) {
      throw new TemplateSyntaxError(t`This template does not parse: ${causeOf(thrown)}.`);
    }
    this.references = references.flat();
    this.parts = nodes.map((node, index) => ({ node, secret: secretNameOf(node, references[index] ?? []) }));
    const [first] = this.parts;
    this.whole =
      nodes.length === 1 && first?.node instanceof Output && first.secret === undefined ? first.node : undefined;
    // `steps` and `history` go on changing, and filters can make values that JSON lacks.
    const readsLiveState = this.references.some(
      ({ segments }) => segments[0] === "history" || (segments[0] === "steps" && segments.length === 1),
    );
    this.needsCopy =
      readsLiveState || (this.whole !== undefined && writtenFilters(this.whole).some(({ name }) => name !== "default"));
  }

  render(variables: Variables, readSecret?: SecretReader): Json {
    try {
      const context = new FlowContext(variables);
      return this.whole ? this.evaluate(this.whole, context) : this.print(context, readSecret);
    } catch (thrown) {
      const shown = this.text.length > 80 ? `${startOf(this.text, 80)}…` : this.text;
      throw new StepFailure("template_error", t`Cannot render "${shown}": ${causeOf(thrown)}.`);
    }
  }

  private evaluate(output: Output, context: FlowContext): Json {
    const value = (toValueSync(output.value.value(context, false)) as Printed).value ?? null;
    if (typeof value === "number" && !Number.isFinite(value))
      throw new Error(t`its result, ${value}, is not a JSON number`);
    return this.needsCopy && typeof value === "object" ? JSON.parse(JSON.stringify(value)) : (value as Json);
  }

  // Secrets are written beside Liquid and never enter it, so no filter or tag can reach one.
  private print(context: FlowContext, readSecret?: SecretReader): string {
    const writer = new Writer(this.isUrl);
    for (const { node, secret } of this.parts) {
      if (secret === undefined) {
        toValueSync(liquid.renderer.renderTemplates([node], context, writer));
        continue;
      }
      const value = readSecret?.(secret);
      if (value === undefined) throw new Error(t`the secret ${secret} is not set; add it to the project's .env`);
      writer.write(new Printed(value));
    }
    return writer.buffer;
  }
}
