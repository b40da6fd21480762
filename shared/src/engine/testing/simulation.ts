import { RunTally } from "../../trace/report.ts";
import { advance } from "../advance.ts";
import { newRun } from "../state.ts";
import { seeded } from "./random-flows.ts";

export const TRACE_ID = "0123456789abcdef0123456789abcdef";

/** Drives the engine by hand: the test chooses which reply or timer comes next. */
export class Simulation {
  journal = [];
  inputs = [];
  /** Deliveries by span and timers by name. */
  pending = new Map();
  now = 0;

  constructor(plan, input = { yes: true, no: false }) {
    const started = {
      type: "run_started",
      at: 0,
      run: "run",
      span: "aaaaaaaabbbbbbbb",
      flow: plan.name,
      revision: "",
      pins: "",
      vars: {},
      priority: 5,
      hops: 0,
      payload: input,
    };
    this.plan = plan;
    this.state = newRun(plan, TRACE_ID, started);
    this.tally = new RunTally(started);
    this.feed(started);
  }

  feed(event) {
    this.now = event.at;
    this.pending.delete(event.type === "replied" ? event.span : event.timer);
    const { facts, commands } = advance(this.state, event);
    this.inputs.push(event);
    this.journal.push(event);
    for (const fact of facts) {
      this.journal.push(fact);
      this.tally.apply(fact);
    }
    for (const command of commands) {
      if (command.type === "deliver" || command.type === "set_timer")
        this.pending.set(command.span ?? command.timer, command);
      else this.pending.delete(command.span ?? command.timer);
    }
  }

  /** Answers what is pending, in an order that the seed decides, until nothing is. */
  finish(orderSeed, answer) {
    while (this.pending.size > 0) {
      const choices = [...this.pending.values()];
      // Seeded by position, so that a simulation that takes over halfway makes the same choices.
      const command = seeded(orderSeed * 100_003 + this.inputs.length).pick(choices);
      const at = this.now + 1;
      if (command.type === "set_timer") this.feed({ type: "timer_fired", at, run: "run", timer: command.timer });
      else
        this.feed({
          type: "replied",
          at,
          span: command.span,
          attempt: 1,
          ...answer(this.callOf(command), command.variables),
        });
    }
    return this;
  }

  /** Names a call by what does not depend on the order of replies. */
  callOf({ span }) {
    const opened = this.journal.findLast((event) => event.span === span && event.type.endsWith("_started"));
    return opened.type === "step_started"
      ? `${opened.step}@${opened.pass ?? ""}`
      : `${this.callOf({ span: opened.parent })}/${opened.item ?? "fallback"}`;
  }

  report() {
    return this.tally.report(TRACE_ID, this.plan.stepIds, this.now);
  }
}
