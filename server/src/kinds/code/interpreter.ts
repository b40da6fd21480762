import { randomInt } from "node:crypto";
import variant from "@jitl/quickjs-singlefile-mjs-release-sync";
import { messageOf } from "@signalbox/shared/language/errors";
import { LIMITS } from "@signalbox/shared/language/limits";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import { Heap } from "./heap.ts";
import { SANDBOX_LIMITS } from "./limits.ts";
import {
  NEVER_SETTLES,
  OUT_OF_MEMORY,
  OUT_OF_STACK,
  RESULT_TOO_LARGE,
  type Stage,
  thrownOutcome,
  VARIABLES_TOO_LARGE,
} from "./outcomes.ts";
import { PRELUDE, SOURCE_FILE } from "./prelude.ts";
import type { Outcome, Task } from "./protocol.ts";

/** WebAssembly memory never shrinks, so an instance that has grown past this is given up. */
const KEPT_BYTES = 64 * 1024 * 1024;

/** Ample for a payload's nesting. `JSON.stringify` is quadratic in depth, and would take half a minute to fill the whole stack. */
const ENCODING_STACK_BYTES = 32 * 1024;

/**
 * One QuickJS context that is put back to its first state after each task.
 * Handles are not disposed: those of a task vanish with the reset, and the others are meant to last.
 */
export class Interpreter {
  /** Forgets all that the last task did. */
  readonly reset: () => void;
  readonly #heap: Heap;
  readonly #context: QuickJSContext;
  readonly #prelude: Record<"parse" | "encode" | "describe", QuickJSHandle>;
  #crashed = false;

  static async create(log: (text: string) => void): Promise<Interpreter> {
    const heap = new Heap();
    const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: heap }));
    const ffi = quickjs.getFFI();
    const firstAllocation = ffi.QTS_NewRuntime();
    ffi.QTS_FreeRuntime(firstAllocation);
    const runtime = quickjs.newRuntime({ maxStackSizeBytes: SANDBOX_LIMITS.stackBytes });
    return new Interpreter(heap, runtime.newContext(), firstAllocation, log);
  }

  private constructor(heap: Heap, context: QuickJSContext, firstAllocation: number, log: (text: string) => void) {
    this.#heap = heap;
    this.#context = context;
    const emit = context.newFunction("emit", (line) => {
      log(JSON.parse(context.getString(line)));
    });
    const entropy = context.newFunction("entropy", () => context.newNumber(randomInt(2 ** 32)));
    const setUp = context.evalCode(PRELUDE, "prelude", { type: "global" }).unwrap();
    const prelude = context.callFunction(setUp, context.undefined, emit, entropy).unwrap();
    this.#prelude = {
      parse: context.getProp(prelude, "parse"),
      encode: context.getProp(prelude, "encode"),
      describe: context.getProp(prelude, "describe"),
    };
    this.reset = heap.snapshot(firstAllocation);
  }

  /** It should run no more tasks. */
  get spent(): boolean {
    return this.#crashed || this.#heap.buffer.byteLength > KEPT_BYTES;
  }

  run(task: Task): Outcome {
    if (Buffer.byteLength(task.values) > SANDBOX_LIMITS.variableBytes) return VARIABLES_TOO_LARGE;
    try {
      const outcome = this.#evaluate(task);
      // With no memory left, QuickJS may fail to make the very error that says so.
      return this.#heap.exhausted && !("json" in outcome) ? OUT_OF_MEMORY : outcome;
    } catch (error) {
      this.#crashed = true;
      if (this.#heap.exhausted) return OUT_OF_MEMORY;
      if (error instanceof RangeError) return OUT_OF_STACK;
      return { code: "agent_error", message: `The sandbox stopped: ${messageOf(error)}` };
    }
  }

  #evaluate({ source, names, values }: Task): Outcome {
    const context = this.#context;
    const call = (target: QuickJSHandle, value: QuickJSHandle) =>
      context.callFunction(target, context.undefined, value);
    const failed = (error: QuickJSHandle, stage: Stage): Outcome => {
      const described = call(this.#prelude.describe, error);
      if (described.error) return { code: "agent_error", message: "The code threw a value that cannot be shown." };
      const [name, message, stack] = JSON.parse(context.getString(described.value));
      return thrownOutcome({ name, message, stack }, stage, source);
    };

    // The source starts on line 1, in a scope of its own so that it can declare the same names.
    const wrapped = `({${names.join()}}) => (async function () {${source}\n})()`;
    const compiled = context.evalCode(wrapped, SOURCE_FILE, { type: "global" });
    if (compiled.error) return failed(compiled.error, "compile");
    const variables = context.newString(values).consume((json) => call(this.#prelude.parse, json));
    if (variables.error) return failed(variables.error, "run");
    const started = call(compiled.value, variables.value);
    if (started.error) return failed(started.error, "run");
    if (context.runtime.hasPendingJob()) {
      const drained = context.runtime.executePendingJobs();
      if (drained.error) return failed(drained.error, "run");
    }

    const state = context.getPromiseState(started.value);
    if (state.type === "pending") return NEVER_SETTLES;
    if (state.type === "rejected") return failed(state.error, "run");
    context.runtime.setMaxStackSize(ENCODING_STACK_BYTES);
    const encoded = call(this.#prelude.encode, state.value);
    if (encoded.error) return failed(encoded.error, "encode");
    if (context.typeof(encoded.value) !== "string") return RESULT_TOO_LARGE;
    const json = context.getString(encoded.value);
    // Copying the text out takes memory too, and gives nothing when there is none.
    if (json === "") return OUT_OF_MEMORY;
    return Buffer.byteLength(json) > LIMITS.payloadBytes ? RESULT_TOO_LARGE : { json };
  }
}
