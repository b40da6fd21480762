import type { Runtime } from "../runtime.ts";

export interface TestOutcome {
  passed: number;
  failures: { name: string; problems: string[] }[];
}

export async function testBeforePublishing(_runtime: Runtime, _flow: string): Promise<TestOutcome> {
  return { passed: 0, failures: [] };
}
