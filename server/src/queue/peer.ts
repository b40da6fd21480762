import { Refusal } from "../refusal.ts";
import { type Outcome, opened } from "./outcome.ts";

/** A question has a number, which its answer repeats. An answer has no subject. */
export type Letter = [subject: string | null, content: unknown, number?: number];

const lost = () => new Refusal("stopping", "The process that had this has gone. Try again.");

/** Another process, for as long as both its session and this one's last. */
export class Peer {
  isGone = false;
  /** What it has shared of itself, by subject. */
  readonly facts = new Map<string, unknown>();
  private readonly questions = new Map<number, (outcome?: Outcome) => void>();
  private asked = 0;

  constructor(
    readonly address: string,
    private readonly deliver: (letter: string) => void,
  ) {}

  /** The id under which it owns runs, which outlasts its sessions. */
  get process(): string {
    return this.address.slice(0, this.address.indexOf("."));
  }

  send(...letter: Letter): void {
    if (!this.isGone) this.deliver(JSON.stringify(letter));
  }

  async ask(subject: string, content: unknown): Promise<unknown> {
    if (this.isGone) throw lost();
    const number = ++this.asked;
    this.send(subject, content, number);
    const outcome = await new Promise<Outcome | undefined>((resolve) => this.questions.set(number, resolve));
    if (!outcome) throw lost();
    return opened(outcome);
  }

  takeAnswer(number: number, outcome: Outcome): void {
    this.questions.get(number)?.(outcome);
    this.questions.delete(number);
  }

  lose(): void {
    this.isGone = true;
    for (const settle of this.questions.values()) settle();
    this.questions.clear();
  }
}
