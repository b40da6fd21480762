import { isObject, type Json, type Path } from "@signalbox/shared/language/json";

export interface FieldProblem {
  /** From the bound value down. */
  path: Path;
  message: string;
  severity: "error" | "warning";
  code?: string;
}

/** A value that a form edits, wherever it is kept. Setting it to undefined leaves it out. */
export interface Binding {
  value: Json | undefined;
  problems: FieldProblem[];
  /** Writes beneath the value, so that a document changes no more than it must. */
  write(path: Path, value: Json | undefined): void;
}

export const set = (binding: Binding, value: Json | undefined) => binding.write([], value);

export function problemsUnder(problems: FieldProblem[], prefix: Path): FieldProblem[] {
  return problems
    .filter(({ path }) => prefix.every((key, index) => path[index] === key))
    .map((problem) => ({ ...problem, path: problem.path.slice(prefix.length) }));
}

function childOf(value: Json | undefined, key: Path[number]): Json | undefined {
  if (Array.isArray(value)) return typeof key === "number" ? value[key] : undefined;
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

/** A copy of `root` with one value replaced, or removed when it is undefined. */
export function withValue(root: Json | undefined, [key, ...rest]: Path, value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  const child = withValue(childOf(root, key), rest, value);
  if (Array.isArray(root) && typeof key === "number")
    return child === undefined ? root.toSpliced(key, 1) : root.toSpliced(key, 1, child);
  const entries = isObject(root) ? root : {};
  return child === undefined
    ? Object.fromEntries(Object.entries(entries).filter(([name]) => name !== key))
    : { ...entries, [key]: child };
}

/** One key of a bound value. A map is made when its first key is set, and goes with its last. */
export function at(parent: Binding, key: Path[number]): Binding {
  const value = childOf(parent.value, key);
  return {
    value,
    problems: problemsUnder(parent.problems, [key]),
    write(path, next) {
      if (next === undefined && value === undefined) return;
      if (!isObject(parent.value) && !Array.isArray(parent.value))
        return set(parent, withValue({}, [key, ...path], next));
      const emptied = next === undefined && path.length === 0 && Object.keys(parent.value).length === 1;
      if (emptied) set(parent, undefined);
      else parent.write([key, ...path], next);
    },
  };
}

/** Shows `retry: 2` as `{ times: 2 }`, and keeps the short spelling for as long as it says everything. */
export function expanded(binding: Binding, mainKey: string): Binding {
  if (isObject(binding.value)) return binding;
  const value = binding.value === undefined ? {} : { [mainKey]: binding.value };
  return {
    value,
    problems: binding.problems.map((problem) => ({ ...problem, path: [mainKey, ...problem.path] })),
    write(path, next) {
      const whole = withValue(value, path, next);
      set(binding, isObject(whole) && Object.keys(whole).every((key) => key === mainKey) ? whole[mainKey] : whole);
    },
  };
}

/** Binds a value that is only ever replaced whole. */
export function bindValue(
  value: Json | undefined,
  replace: (value: Json | undefined) => void,
  problems: FieldProblem[] = [],
): Binding {
  return { value, problems, write: (path, next) => replace(withValue(value, path, next)) };
}
