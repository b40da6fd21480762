import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The folder and the processes of one measure. */
export class Bench {
  #root = mkdtempSync(join(tmpdir(), "signalbox-bench-"));
  #children = [];
  #servers = [];

  newFolder() {
    return mkdtempSync(join(this.#root, "part-"));
  }

  /** `ended` resolves when the child has gone. */
  adopt(child) {
    const ended = new Promise((resolve) => child.once("exit", resolve));
    this.#children.push({ child, ended });
    return ended;
  }

  /** A PostgreSQL or a Redis, which is removed after the processes that use it. */
  keep(server) {
    this.#servers.push(server);
    return server;
  }

  async clear() {
    for (const { child } of this.#children) child.kill("SIGKILL");
    await Promise.all(this.#children.map(({ ended }) => ended));
    await Promise.all(this.#servers.map((server) => server.remove()));
    rmSync(this.#root, { recursive: true });
  }
}
