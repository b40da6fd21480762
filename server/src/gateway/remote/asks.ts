import type { Json } from "@signalbox/shared/language/json";
import { contentHash } from "../../ids.ts";
import type { Work } from "../../kinds/handler.ts";
import type { CallKeys } from "../call-keys.ts";
import { passageFor } from "../passage.ts";
import type { Ask } from "./frames.ts";

/** Whether the answer may depend on a call to the asker itself. */
export const lendsSlot = (ask: Ask) =>
  ask.type === "request" || (ask.type === "call_tool" && /^(agent|flow):/.test(ask.name));

/** What an attempt has asked for, over all the instances that have had it. One that asks again joins the first ask. */
export class Asks {
  private readonly begun = new Map<string, Promise<Json>>();

  /** `keys` counts the asks of the present instance, if it does not count them itself. */
  async make(ask: Ask, work: Work, keys: CallKeys): Promise<Json> {
    if (ask.type === "passage") return passageFor(work, ask.id);
    const [kind, subject, given] =
      ask.type === "call_tool" ? ["tool", ask.name, ask.arguments] : [ask.type, ask.topic, ask.payload];
    const payload = given === undefined ? {} : given;
    const asked = [kind, subject, payload];
    const key = typeof ask.nth === "number" ? `${contentHash(JSON.stringify(asked))} ${ask.nth}` : keys.next(...asked);
    let answer = this.begun.get(key);
    if (answer) return answer;
    if (kind === "tool") answer = work.services.toolbox.call(work, subject, payload, key);
    else if (kind === "request") answer = work.request(subject, payload, key);
    else answer = work.send(subject, payload, key).then(() => null);
    this.begun.set(key, answer);
    return answer;
  }
}
