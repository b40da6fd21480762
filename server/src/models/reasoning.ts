const NAMES = ["think", "thinking", "thought"];
const TAGS = NAMES.flatMap((name) => [`<${name}>`, `</${name}>`]);
const TAG = new RegExp(TAGS.join("|"));
const LONGEST_TAG = Math.max(...TAGS.map((tag) => tag.length));

/** How much of the end of the text may be the start of a tag, or half of a character. */
function unfinishedLength(text: string): number {
  const end = text.slice(-LONGEST_TAG);
  const start = end.slice(Math.max(0, end.lastIndexOf("<")));
  if (TAGS.some((tag) => tag.startsWith(start))) return start.length;
  return /[\ud800-\udbff]$/.test(end) ? 1 : 0;
}

/** Follows text to tell whether it has stopped inside a JSON string, where a tag is data. No string spans a line. */
class StringTracker {
  isInside = false;
  private isEscaped = false;
  private before = "";

  read(text: string): void {
    for (const character of text) {
      if (character === "\n") this.isInside = false;
      else if (character === '"' && !this.isEscaped) this.isInside = !this.isInside && "{[,:".includes(this.before);
      this.isEscaped = character === "\\" && !this.isEscaped;
      if (character > " ") this.before = character;
    }
  }
}

/** Parts streamed text into the answer and the reasoning that the model wrote between tags. */
export class ReasoningSplitter {
  /** It closed reasoning that it had not opened, since the server's prompt template had. */
  closedUnopened = false;
  private readonly strings = new StringTracker();
  private unread = "";
  private answer = "";
  /** The answer's end that has not been shown: white space, or text that may yet turn out to be reasoning. */
  private unshown = "";
  private hasShown = false;
  private previous = "";
  private readonly thoughts: string[] = [];
  private open: { tag: string; text: string } | undefined;

  /** `show` gets the answer as it comes. With `expectsClose`, nothing is shown before a closing tag or the end. */
  constructor(
    private readonly show: (text: string) => void,
    private readonly expectsClose = false,
  ) {}

  push(chunk: string): void {
    this.unread += chunk;
    for (let found = TAG.exec(this.unread); found; found = TAG.exec(this.unread)) {
      this.take(this.unread.slice(0, found.index));
      this.unread = this.unread.slice(found.index + found[0].length);
      this.meet(found[0]);
    }
    const settled = this.unread.length - unfinishedLength(this.unread);
    this.take(this.unread.slice(0, settled));
    this.unread = this.unread.slice(settled);
    if (!this.expectsClose || this.thoughts.length > 0) this.flush();
  }

  end(): { text: string; reasoning: string } {
    this.take(this.unread);
    const { open } = this;
    this.open = undefined;
    // A tag that is never closed opens reasoning only at the start. Later on, the answer is speaking of it.
    if (open && this.answer.trim() === "") this.thoughts.push(open.text);
    else if (open) this.take(open.tag + open.text);
    this.flush();
    const thoughts = this.thoughts.map((thought) => thought.trim()).filter(Boolean);
    return { text: this.answer.trim(), reasoning: thoughts.join("\n\n") };
  }

  private meet(tag: string): void {
    const closes = tag.startsWith("</");
    if (this.open) {
      if (tag !== this.open.tag.replace("<", "</")) return this.take(tag);
      this.thoughts.push(this.open.text);
      this.open = undefined;
      this.previous = "";
    } else if (this.previous === "`" || this.strings.isInside) this.take(tag);
    else if (!closes) this.open = { tag, text: "" };
    else if (this.thoughts.length > 0 || TAG.test(this.answer)) this.take(tag);
    else {
      this.thoughts.push(this.answer);
      this.closedUnopened = true;
      this.answer = "";
      this.unshown = "";
    }
  }

  private take(text: string): void {
    this.previous = text.at(-1) ?? this.previous;
    if (this.open) this.open.text += text;
    else {
      this.strings.read(text);
      this.answer += text;
      this.unshown += text;
    }
  }

  private flush(): void {
    const text = this.hasShown ? this.unshown : this.unshown.trimStart();
    const shown = text.trimEnd();
    this.unshown = text.slice(shown.length);
    if (shown === "") return;
    this.hasShown = true;
    this.show(shown);
  }
}
