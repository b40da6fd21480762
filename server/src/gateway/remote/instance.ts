import { newSpanId } from "../../ids.ts";
import type { AgentKey } from "../../store/agent-keys.ts";
import type { CallFrame, Goodbye, Hello } from "./frames.ts";

/** A connection, as the gateway needs it. */
export interface Wire {
  send(frame: object): void;
  /** With no reason, it is a normal end. */
  close(reason?: Goodbye): void;
}

export interface OpenCall {
  receive(frame: CallFrame): void;
  onLost(): void;
}

/** A connected process. */
export class Instance {
  /** It is connected to another server of the cluster. */
  readonly isRelayed: boolean = false;
  /** What it has been told once. */
  readonly warnings = new Set<string>();
  /** It gets no new calls. */
  isLeaving = false;
  isGone = false;
  private readonly calls = new Map<string, OpenCall>();
  private lastCall = 0;

  constructor(
    readonly key: AgentKey,
    readonly hello: Hello,
    readonly wire: Wire,
    readonly id = newSpanId(),
    readonly since = Date.now(),
  ) {}

  /** Gives the call's name on this connection. */
  open(call: OpenCall): string {
    const id = String(++this.lastCall);
    this.calls.set(id, call);
    return id;
  }

  end(id: string): void {
    this.calls.delete(id);
    // Later, so that the call's last frames go first.
    if (this.isLeaving) setImmediate(() => this.closeIfIdle());
  }

  receive(frame: CallFrame): void {
    this.calls.get(frame.call)?.receive(frame);
  }

  closeIfIdle(): void {
    if (this.calls.size === 0) this.wire.close();
  }

  loseCalls(): void {
    for (const call of [...this.calls.values()]) call.onLost();
  }
}
