import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The folder and the processes of one measure. */
export class Bench {
  #root = mkdtempSync(join(tmpdir(), "signalbox-bench-"));
  #children = [];

  newFolder() {
    return mkdtempSync(join(this.#root, "part-"));
  }

  /** `ended` resolves when the child has gone. */
  adopt(child) {
    const ended = new Promise((resolve) => child.once("exit", resolve));
    this.#children.push({ child, ended });
    return ended;
  }

  async clear() {
    for (const { child } of this.#children) child.kill("SIGKILL");
    await Promise.all(this.#children.map(({ ended }) => ended));
    rmSync(this.#root, { recursive: true });
  }
}
