import type { Deliver } from "@signalbox/shared/engine/state";
import type { Asked, DeliveryEvent, Replied } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import type { Message, Routed } from "@signalbox/shared/language/message";
import type { Usage } from "@signalbox/shared/language/usage";
import type { Clock } from "../clock.ts";
import type { TraceLog } from "../store/journal.ts";
import type { Ledger } from "./ledger.ts";
import type { Scope } from "./registry.ts";

export type DeliveryRequest = Omit<Deliver, "type">;

export type Reply = Pick<
  Replied,
  "attempt" | "payload" | "error" | "cached" | "similarity" | "cause" | "details" | "again"
>;

/** Where in its run a call stands. */
export interface CallPlace {
  flow: string;
  step: string;
  passes: number[];
  item: number | undefined;
  attempt: number;
  isFallback: boolean;
  /** The call that started its flow, if that is a sub-flow. */
  caller: CallPlace | undefined;
}

export interface FlowCall {
  name: string;
  input: Json;
  request: DeliveryRequest;
  /** The span that the run goes beneath. */
  span: string;
  attempt: number;
  hops: number;
  carried: Pick<Message, "topic" | "metadata">;
  /** By the wall clock. */
  deadline: () => number;
  signal: AbortSignal;
  heldSlots: readonly string[];
  /** Hears when the run begins or ceases to wait for a person. */
  onWaiting(waits: boolean): void;
}

export interface PostCall {
  draft: Partial<Message> & { topic: string };
  waits: boolean;
  signal: AbortSignal;
  heldSlots: readonly string[];
  /** By the wall clock. */
  deadline: number | undefined;
  /** Waits a while for a database that cannot be written. */
  awaitRoom(): Promise<void>;
}

/** Whoever sends a message: a run's step, or anything else that has a trace. */
export interface Sender {
  id: string;
  scope: Scope;
  trace: TraceLog;
  /** The trace's id as other systems know it. */
  outerTraceId: string;
  clock: Clock;
  ledger: Ledger;
  maxHops: number;
  /** Set if it delivers a routed message. */
  routed: Routed | undefined;
  /** It follows from one of the server's own events. */
  isOfEvent: boolean;
  /** When it, or whatever waits for it, runs out of time, by the wall clock. Infinite if never. */
  deadline(): number;
  /** The slots that its callers hold while they wait for it. */
  heldSlots: readonly string[];
  placeOf(delivery: string, attempt: number): CallPlace;
  record(event: DeliveryEvent): void;
  /** Records a question and puts it in the inbox. */
  ask(request: DeliveryRequest, event: Asked): void;
  /** Takes what a delivery has left unanswered out of the inbox. */
  withdraw(delivery: string): void;
  spend(request: DeliveryRequest, span: string, usage: Usage): void;
  onReply(span: string, reply: Reply): void;
  post(call: PostCall): Promise<Message | undefined>;
  runFlow(call: FlowCall): Promise<Json>;
}
