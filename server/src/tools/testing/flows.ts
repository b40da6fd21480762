import { testRuntime } from "../../testing/runtime.ts";

/** A flow that calls the tool `input.tool` with `input.args`. */
export const callFlow = {
  "flows/call.yaml": `workflow: call
steps:
  - id: call
    target: tool
    with: { name: "{{ input.tool }}" }
    payload: "{{ input.args }}"
`,
};

export async function toolRuntime(files) {
  const test = await testRuntime({ ...callFlow, ...files });
  const call = (tool, args = {}) => test.run("call", { tool, args });
  return {
    ...test,
    call,
    toolbox: test.runtime.gateway.services.toolbox,
    async output(tool, args) {
      const { output, error } = await call(tool, args);
      if (error) throw new Error(`${error.code}: ${error.message}`);
      return output;
    },
    error: async (tool, args) => (await call(tool, args)).error,
  };
}
