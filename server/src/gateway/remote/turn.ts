import { StepFailure } from "@signalbox/shared/language/errors";
import { REST, type WorkSpan } from "../work-span.ts";
import type { Declared, Member, Pool, Waiter } from "./pool.ts";

/** Takes a slot. The timeout stands still while all instances are busy, and runs while there is none. */
export async function takeTurn<Declaration extends Declared>(
  pool: Pool<Declaration>,
  work: WorkSpan,
  rank: number,
): Promise<Member<Declaration>> {
  let given: Member<Declaration> | undefined;
  let wake = () => {};
  const waiter: Waiter<Declaration> = {
    rank,
    onTurn(member) {
      given = member;
      wake();
    },
    onShift: () => wake(),
  };
  pool.enter(waiter);
  if (given) return given;

  const { name } = pool.declaration;
  const { signal } = work;
  signal.addEventListener("abort", waiter.onShift);
  try {
    while (!given) {
      signal.throwIfAborted();
      if (pool.isForgotten) throw new StepFailure("no_agent", `"${name}" was offline, and has been forgotten.`);
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      if (!pool.isOnline) {
        work.log(`"${name}" is offline. Waiting for an instance to connect to the server.`);
        work.attempt.delivery.gateway.remotes.events.emit("awaited", name);
      }
      await (pool.isOnline ? work.heldBack(woken) : work.resting(REST.elsewhere, woken));
    }
    work.attempt.delivery.record({ type: "admitted", at: work.clock.now(), span: work.span });
    return given;
  } finally {
    signal.removeEventListener("abort", waiter.onShift);
    if (!given) pool.withdraw(waiter);
  }
}

/** In a cluster, other processes fill the instance's slots too. Gives the function that frees this one. */
export function takeSharedTurn(pool: Pool, member: Member, work: WorkSpan): Promise<() => void> {
  const { instance, declaration } = member;
  const { delivery, standing } = work.attempt;
  const key = `instance ${instance.id} ${"parameters" in declaration ? "tool" : "agent"} ${declaration.name}`;
  const admitted = delivery.gateway.pacer.admit([{ key, concurrency: declaration.concurrency }], work.signal, standing);
  return work.heldBack(admitted).catch((thrown) => {
    pool.release(member);
    throw thrown;
  });
}
