import { AssignTag, CaptureTag, ForTag, TablerowTag, type Template, TypeGuards, toValueSync, Value } from "liquidjs";
import type { Path } from "../json.ts";
import { liquid } from "../liquid.ts";
import { parseField } from "../variables.ts";

/** Stands in a path for any item of a list. */
export const ANY_ITEM = "[]";

/** A place where a template names a key. */
export interface KeyRead {
  /** What the key is read from, starting at one of the flow's variables. */
  owner: Path;
  key: string;
  /** Of the key as it is written, quotes included. */
  start: number;
  end: number;
}

/** The names that the template has made itself, each with the path that it stands for, if it is only that. */
type Locals = Map<string, Path | undefined>;

/** The path in a template that is exactly `{{ path }}`. */
export function pathOfTemplate(value: unknown): Path | undefined {
  const [, field] = (typeof value === "string" && /^\{\{-?([^{}]*?)-?\}\}$/.exec(value)) || [];
  return field === undefined ? undefined : parseField(field);
}

class Reader {
  readonly reads: KeyRead[] = [];

  /** `offset` is where the parsed text begins in the template. */
  constructor(private readonly offset = 0) {}

  templates(nodes: Template[], locals: Locals): void {
    for (const node of nodes) {
      const [first] = [...(node.arguments?.() ?? [])].map((argument) => this.value(argument, locals));
      if (node instanceof ForTag || node instanceof TablerowTag) {
        const [had, outer] = [locals.has(node.variable), locals.get(node.variable)];
        locals.set(node.variable, first && [...first, ANY_ITEM]);
        this.templates(node.templates, locals);
        if (had) locals.set(node.variable, outer);
        else locals.delete(node.variable);
        if (node instanceof ForTag) this.templates(node.elseTemplates, locals);
      } else if (node.children) this.templates(toValueSync(node.children(false, true)), locals);
      // Only now, since `{% capture input %}{{ input.x }}{% endcapture %}` still reads the flow's input.
      if (node instanceof AssignTag || node instanceof CaptureTag)
        for (const name of node.localScope()) locals.set(typeof name === "string" ? name : name.content, first);
    }
  }

  /** Gives the path that the value stands for, if it is nothing else. */
  value(value: unknown, locals: Locals): Path | undefined {
    if (value instanceof Value || TypeGuards.isFilteredValueToken(value)) {
      const paths = value.initial.postfix.map((token) => this.value(token, locals));
      for (const { name, args } of value.filters) {
        for (const argument of args) this.value(Array.isArray(argument) ? argument[1] : argument, locals);
        if (name.endsWith("_exp")) this.quotedExpression(args, locals);
      }
      return paths.length === 1 && value.filters.length === 0 ? paths[0] : undefined;
    }
    if (TypeGuards.isRangeToken(value)) for (const bound of [value.lhs, value.rhs]) this.value(bound, locals);
    if (!TypeGuards.isPropertyAccessToken(value)) return undefined;

    let path: Path | undefined;
    for (const [index, token] of value.props.entries()) {
      const key = "content" in token && !TypeGuards.isRangeToken(token) ? String(token.content) : undefined;
      if (key === undefined) this.value(token, locals);
      if (index === 0) {
        if (key !== undefined && !value.variable) path = locals.has(key) ? locals.get(key) : [key];
      } else if (path) {
        const [start, end] = [token.begin + this.offset, token.end + this.offset];
        if (key !== undefined) this.reads.push({ owner: path, key, start, end });
        path = [...path, key ?? ANY_ITEM];
      }
    }
    return path;
  }

  /** `where_exp: "row", "row.id == input.id"` holds an expression as text. */
  private quotedExpression([name, expression]: unknown[], locals: Locals): void {
    if (!TypeGuards.isQuotedToken(name) || !TypeGuards.isQuotedToken(expression)) return;
    const text = expression.getText().slice(1, -1);
    if (text.includes("\\")) return;
    const inner = new Reader(this.offset + expression.begin + 1);
    inner.value(new Value(text, liquid), new Map(locals).set(name.content, undefined));
    this.reads.push(...inner.reads);
  }
}

/** Undefined if the template does not parse. */
export function readsOfTemplate(text: string): KeyRead[] | undefined {
  const reader = new Reader();
  try {
    reader.templates(liquid.parse(text), new Map());
  } catch {
    return undefined;
  }
  return reader.reads;
}

/** The reads of one path or expression, which begins at `offset` of some longer text. */
export function readsOfExpression(text: string, offset = 0): KeyRead[] {
  const reader = new Reader(offset);
  try {
    reader.value(new Value(text, liquid), new Map());
  } catch {
    return [];
  }
  return reader.reads;
}
