import type { CoveredEdge, FlowTestResult } from "@signalbox/shared/flow-tests/results";
import { create } from "zustand";

export interface Outcome {
  result: FlowTestResult;
  /** Each case's run as the text of a saved run, where there was room for it. */
  runs: (string | null)[];
  /** The flow's text and the tests' revision when they ran. */
  text: string;
  revision: string | null;
  /** Set if only this case ran. */
  index?: number;
}

/** By flow. They outlive a look at a case's run, which is another page. */
export const useOutcomes = create<{ byFlow: ReadonlyMap<string, Outcome> }>(() => ({ byFlow: new Map() }));

export const keepOutcome = (flow: string, outcome: Outcome) =>
  useOutcomes.setState(({ byFlow }) => ({ byFlow: new Map(byFlow).set(flow, outcome) }));

/** What the canvas shows while the tests are in view, by edge. `isWhole`: all the cases ran. */
export const useCoverage = create<{ edges?: ReadonlyMap<string, CoveredEdge>; isWhole?: boolean }>(() => ({}));
