import { type Failure, StepFailure } from "@signalbox/shared/language/errors";
import type { RunFinished } from "@signalbox/shared/language/events";
import type { Json } from "@signalbox/shared/language/json";
import { DEFAULT_MAX_HOPS, type Message, type Routed } from "@signalbox/shared/language/message";
import { matchesTopic } from "@signalbox/shared/language/topics";
import { isLive } from "@signalbox/shared/trace/report";
import { type Directory, type Routing, routeMessage } from "../../gateway/routing.ts";
import { sortableId } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import type { Consignment } from "../../store/backlog.ts";
import type { TraceLog } from "../../store/journal.ts";
import type { LiveRun } from "../live-run.ts";
import type { Runtime } from "../runtime.ts";
import { storageRefusal } from "../storage-refusal.ts";
import { Alerts } from "./alerts.ts";
import { Dispatcher } from "./dispatcher.ts";
import { checkedOnEntry, composed } from "./drafts.ts";
import { Replies, replyOfCourier } from "./replies.ts";
import { Subscribers } from "./subscribers.ts";

/** What a message takes over from the chain that it is part of. */
export type Terms = Partial<Pick<Routed, "max_hops" | "deadline" | "from_event" | "is_root">> & {
  /** A call in flight waits for the reply, and holds these slots meanwhile. */
  heldSlots?: readonly string[];
  /** It goes to this agent, whatever the routes say. */
  to?: string;
  /** Of the targets that the routes give, it goes to this one alone. */
  only?: string;
  /** These targets have it already. */
  except?: string[];
};

/** Takes messages on topics: routes them, sees them delivered or kept as dead letters, and sends their replies on. */
export class PostOffice {
  readonly dispatcher: Dispatcher;
  readonly replies: Replies;
  readonly subscribers = new Subscribers();
  readonly alerts: Alerts;
  private readonly directory: Directory;

  constructor(private readonly runtime: Runtime) {
    const { registry } = runtime.gateway;
    this.dispatcher = new Dispatcher(runtime);
    this.replies = new Replies(runtime.store);
    this.alerts = new Alerts(runtime);
    this.directory = {
      names: () => registry.names(),
      consumes: (name) => registry.consumes(name),
      isPublished: (flow) => runtime.publications.get(flow) !== undefined,
      isAvailable: (to) => registry.isAvailable(to),
      busyness: (to) =>
        (Math.max(registry.load.get(to) ?? 0, this.dispatcher.inFlight(to)) + this.dispatcher.backlog(to)) /
        (registry.capacity(to) ?? 1),
    };
  }

  private get project() {
    return this.runtime.gateway.services.project;
  }

  route(message: Message): Routing {
    return routeMessage(message, this.project, this.directory);
  }

  /** Resolves once the message is stored, as a dead letter if need be. Throws `invalid_input`, or a `Refusal`. */
  async send(given: Message, terms: Terms = {}): Promise<void> {
    const { dispatcher, project, runtime } = this;
    const { journal } = runtime.store;
    if (journal.trouble) throw storageRefusal(journal.trouble, "The message was not taken");
    const message = checkedOnEntry(given, project);
    const { consignments, dead } = this.address(message, terms);
    const isAwaited = terms.heldSlots !== undefined;
    const queued = consignments.filter(({ routed }) => !dispatcher.canStart(routed.to, isAwaited));
    const { max_backlog: most } = project.settings.gateway;
    if (queued.length > 0 && dispatcher.backlog() + queued.length > most)
      throw new Refusal(
        "backlog_full",
        `The backlog is full, at ${most} messages (gateway.max_backlog). Try again later.`,
      );

    const batch = journal.batch();
    const logs = [batch];
    if (dead) this.bury(...dead, batch);
    for (const consignment of consignments) {
      try {
        if (queued.includes(consignment)) dispatcher.enqueue(consignment, batch);
        else logs.push(dispatcher.start(consignment).trace);
      } catch (thrown) {
        if (!(thrown instanceof StepFailure)) throw thrown;
        this.bury(consignment, thrown.failure, batch);
      }
    }
    const failure = (await Promise.all(logs.map((log) => log.outcome()))).find(Boolean);
    if (failure) throw storageRefusal(failure, "The message was not taken");
    this.subscribers.tell(message);
  }

  /** Sends a message as part of a commit that cannot be refused, so the backlog takes it even when it is full. */
  forward(message: Message, terms: Terms, log: TraceLog, mayGoNowhere = false): void {
    const { consignments, dead } = this.address(message, terms);
    if (dead && !(mayGoNowhere && dead[1].code === "no_agent")) this.bury(...dead, log);
    for (const consignment of consignments) this.dispatcher.forward(consignment, log);
    void log.committed().then(() => this.subscribers.tell(message));
  }

  /** One of the server's own events. With no route, it is dropped. */
  announce(topic: string, payload: Json, log: TraceLog, trace_id?: string): void {
    const { project } = this;
    if (
      !project.routes.all.some(({ definition }) => matchesTopic(definition.topic, topic)) &&
      !this.subscribers.hears(topic)
    )
      return;
    const draft = {
      topic,
      payload: JSON.parse(JSON.stringify(payload)),
      from: "signalbox",
      role: "system",
      trace_id,
    } as const;
    const message = composed(draft, project, this.runtime.clock.now());
    this.forward(message, { from_event: true, is_root: true }, log, this.route(message).route === undefined);
  }

  /** What follows from the end of a delivery goes into the commit that holds that end. */
  settle(run: LiveRun, routed: Routed, finished: RunFinished): void {
    const { trace, started } = run;
    const { id } = routed.envelope;
    this.dispatcher.release(run);
    const reply =
      finished.status === "succeeded" ? replyOfCourier(trace.traceId, started, finished, run.replyDetails) : undefined;
    if (finished.error) this.bury({ routed, payload: started.payload ?? null }, finished.error, trace, run.id);
    else void trace.committed().then(() => this.replies.tell(id, reply));
    if (!reply?.topic) return;
    const terms = { max_hops: routed.max_hops, from_event: routed.from_event };
    try {
      const version = run.replyDetails?.version ?? this.project.routes.topics.get(reply.topic)?.version ?? 1;
      // A reply that has somebody waiting for it has found its receiver.
      this.forward(
        checkedOnEntry({ ...reply, version }, this.project),
        terms,
        trace,
        routed.is_awaited ?? this.replies.isAwaited(id),
      );
    } catch (thrown) {
      if (!(thrown instanceof StepFailure)) throw thrown;
      this.bury(this.consign(reply, "", undefined, terms), thrown.failure, trace);
    }
  }

  /** Keeps a message as a dead letter, and raises an alert. */
  bury({ routed, payload }: Omit<Consignment, "id">, { code, message }: Failure, log: TraceLog, run?: string): void {
    const { store, clock, events } = this.runtime;
    const { id, topic, trace_id } = routed.envelope;
    log.include(
      ...store.deadLetters.added({ id: sortableId(), routed, payload, error: { code, message }, at: clock.now(), run }),
    );
    const trouble = {
      kind: "dead_letter",
      subject: `${topic}`,
      message: `A message on ${topic} is a dead letter (${code}). ${message}`,
      trace_id,
    };
    this.alerts.raise(trouble, { log, isOfEvent: routed.from_event });
    void log.committed().then(() => {
      this.replies.tell(id);
      events.emit("change");
    });
  }

  /** Takes back a message whose sender no longer waits for it. */
  async recall(messageId: string): Promise<void> {
    const { store } = this.runtime;
    await store.journal.settled();
    const batch = store.journal.batch();
    for (const queued of await store.backlog.ofMessages(messageId)) this.dispatcher.withdraw(queued, batch);
    for (const { run_id, status } of await store.couriers.ofMessage(messageId))
      if (isLive(status)) await this.runtime.cancel(run_id);
  }

  private address(message: Message, terms: Terms): { consignments: Consignment[]; dead?: [Consignment, Failure] } {
    const { route, targets, fault }: Pick<Routing, "route" | "targets" | "fault"> = terms.to
      ? { targets: [terms.to] }
      : this.route(message);
    const { max_hops: most = DEFAULT_MAX_HOPS } = terms;
    const consign = (to: string) => this.consign(message, to, route, terms);
    if (fault !== undefined) {
      const isHeard = !route && this.subscribers.hears(message.topic ?? "");
      return { consignments: [], dead: isHeard ? undefined : [consign(""), { code: "no_agent", message: fault }] };
    }
    const isWanted = (to: string) => to === (terms.only ?? to) && !terms.except?.includes(to);
    if (message.hops < most) return { consignments: targets.filter(isWanted).map(consign) };
    const limit = `Delivering it would be hop ${message.hops + 1} of its chain, and the limit is ${most}.`;
    return { consignments: [], dead: [consign(""), { code: "hop_limit", message: limit }] };
  }

  private consign({ payload, ...envelope }: Message, to: string, route: Routing["route"], terms: Terms): Consignment {
    const { id = null, action, timeout, retry } = route?.definition ?? {};
    const { max_hops = DEFAULT_MAX_HOPS, deadline, from_event, is_root, heldSlots } = terms;
    const is_awaited = (this.runtime.cluster && this.replies.isAwaited(envelope.id)) || undefined;
    const held_slots = heldSlots?.length ? heldSlots : undefined;
    return {
      id: sortableId(),
      routed: {
        envelope,
        to,
        route: id,
        action,
        timeout,
        retry,
        max_hops,
        deadline,
        held_slots,
        from_event,
        is_root,
        is_awaited,
      },
      payload,
    };
  }
}
