import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { contentHash } from "../../ids.ts";
import type { WorkSpan } from "../work-span.ts";
import { Asks } from "./asks.ts";
import { Exchange } from "./exchange.ts";
import type { Result } from "./frames.ts";
import type { Declared, Pool } from "./pool.ts";
import { takeSharedTurn, takeTurn } from "./turn.ts";

/** A message that kills its agent must not go on to kill every instance for ever. */
const MOST_LOST = 3;

export interface RemoteCall<Declaration> {
  id: string;
  /** What makes two calls with one id the same question. */
  content: unknown;
  /** Each instance is held to its own declaration, since versions may differ. */
  opening(declaration: Declaration): object;
  accept(result: Result, declaration: Declaration): Json;
}

/** Takes a call to an instance, and on to another if that one is lost. */
export async function callRemote<Declaration extends Declared>(
  pool: Pool<Declaration>,
  work: WorkSpan,
  call: RemoteCall<Declaration>,
): Promise<Json> {
  const { name } = pool.declaration;
  const key = `${call.id}-${contentHash(JSON.stringify([name, call.content])).slice(0, 16)}`;
  const { rank } = work.attempt.standing;
  const asks = new Asks();
  for (let lost = 1; ; lost++) {
    const member = await takeTurn(pool, work, rank);
    const { declaration, instance } = member;
    const freeShared = work.attempt.delivery.gateway.pacer.shared && (await takeSharedTurn(pool, member, work));
    const exchange = new Exchange(pool, member, work, asks, freeShared);
    const result = await exchange.run(key, () => call.opening(declaration));
    if (result) {
      try {
        return call.accept(result, declaration);
      } catch (thrown) {
        instance.wire.send({ type: "forget", key });
        throw thrown;
      }
    }
    if (lost === MOST_LOST)
      throw new StepFailure(
        "agent_error",
        `${MOST_LOST} instances of "${name}" were lost while they had this call. It may be what stops them.`,
      );
    work.log(`The instance ${instance.hello.label ?? instance.id} was lost, so the call is made again.`);
  }
}
