import { join } from "node:path";
import { TEST_FILE } from "@signalbox/shared/flow-tests/schema";
import { namesIn, stampOf } from "./files.ts";
import { FlowFile } from "./flow-file.ts";

export const FLOW_FILE = /(?<!\.test)\.ya?ml$/i;

/** The project's `flows/` folder. */
export class FlowFiles {
  private byFileName = new Map<string, FlowFile>();
  private named: Map<string, FlowFile> | undefined;

  private testStamps = "";

  constructor(private readonly folder: string) {}

  /**
   * Every file, by the name that it answers to. Of several with one `workflow`, the file of that name has it, or else the
   * first; the others answer to their file's name, so that they can still be opened and mended.
   */
  get byName(): Map<string, FlowFile> {
    if (this.named) return this.named;
    const precedence = (flow: FlowFile) => (flow.heading.name === undefined ? 2 : flow.name === flow.stem ? 0 : 1);
    const named = new Map<string, FlowFile>();
    for (const [fileName, flow] of [...this.byFileName].sort(
      ([, left], [, right]) => precedence(left) - precedence(right),
    ))
      named.set(named.has(flow.name) ? fileName : flow.name, flow);
    this.named = named;
    return named;
  }

  /** Unlike `byName`, it parses none. */
  get all(): FlowFile[] {
    return [...this.byFileName.values()];
  }

  refresh(): boolean {
    const found = new Map<string, FlowFile>();
    let hasChanged = false;
    const names = namesIn(join(this.folder, "flows"));
    for (const fileName of names.filter((name) => FLOW_FILE.test(name))) {
      const path = join(this.folder, "flows", fileName);
      const known = this.byFileName.get(fileName);
      const flow = known?.stamp === stampOf(path) ? known : new FlowFile(path, `flows/${fileName}`, known?.knownName);
      hasChanged ||= flow !== known;
      found.set(fileName, flow);
    }
    hasChanged ||= found.size !== this.byFileName.size;
    this.byFileName = found;
    if (hasChanged) this.named = undefined;
    // Tests are read when they run, but an open page must hear of their changes.
    const before = this.testStamps;
    this.testStamps = names
      .filter((name) => TEST_FILE.test(name))
      .map((name) => name + stampOf(join(this.folder, "flows", name)))
      .join();
    return hasChanged || before !== this.testStamps;
  }
}
