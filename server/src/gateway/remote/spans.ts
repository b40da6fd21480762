import type { Work } from "../../kinds/handler.ts";

const MOST_SPANS = 10_000;

interface OpenSpan {
  work: Work;
  end(error?: string): void;
}

/** The spans that an instance opens beneath a call. */
export class RemoteSpans {
  private readonly open = new Map<string, OpenSpan>();
  private readonly recorded: Promise<unknown>[] = [];

  constructor(private readonly root: Work) {}

  workOf(span: string | null | undefined): Work {
    return this.open.get(span ?? "")?.work ?? this.root;
  }

  start(span: string, name: string, parent: string | null | undefined): void {
    if (this.open.has(span) || this.recorded.length >= MOST_SPANS) return;
    const ended = this.workOf(parent).child(
      { kind: "work", name },
      (work) =>
        new Promise<void>((resolve, reject) => {
          this.open.set(span, { work, end: (error) => (error === undefined ? resolve() : reject(new Error(error))) });
        }),
    );
    this.recorded.push(ended.catch(() => {}));
  }

  end(span: string, error?: string): void {
    this.open.get(span)?.end(error);
    this.open.delete(span);
  }

  /** Resolves once the end of each is in the trace. */
  endAll(error?: string): Promise<unknown> {
    for (const span of [...this.open.keys()].reverse()) this.end(span, error);
    return Promise.all(this.recorded);
  }
}
