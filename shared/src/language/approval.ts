import type { Json, JsonObject } from "./json.ts";

/** What a person is asked to approve or fill in. */
export type Question = {
  prompt: string;
  payload: Json;
  /** A JSON Schema that the answer's payload must meet. */
  form?: JsonObject;
  /** Set when the payload is the arguments of this tool. */
  tool?: string;
};

export type Answer = {
  approve: boolean;
  /** As approved, edited or filled in. */
  payload: Json;
  comment?: string;
};

/** A question that waits in the inbox. `run_id` is the run that was started; `flow` and `step` may be a sub-flow's. */
export type Approval = Question & {
  id: string;
  run_id: string;
  sub_run_id?: string;
  trace_id: string;
  span_id: string;
  flow: string;
  step: string;
  created_at: string;
};
