import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { parse } from "yaml";

const BIN = fileURLToPath(new URL("../../dist/signalbox.js", import.meta.url));

/** A real `signalbox serve` on a project folder of its own. */
export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), "signalbox-e2e-"));
  /** As `serve` printed it, with the token. */
  address = "";
  private child: ChildProcess | undefined;

  get origin() {
    return new URL(this.address).origin;
  }

  /** Runs a command of the CLI on this project, and gives what it printed. */
  async command(...args: string[]) {
    return (await promisify(execFile)(process.execPath, [BIN, ...args], { cwd: this.folder })).stdout;
  }

  async start(port = "0") {
    const child = spawn(process.execPath, [BIN, "serve", "--port", port, "--project", this.folder]);
    this.child = child;
    let printed = "";
    this.address = await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr])
        stream.on("data", (chunk) => {
          printed += chunk;
          const [address] = /http:\/\/127\.0\.0\.1:\d+\/\?token=\S+(?=\s)/.exec(printed) ?? [];
          if (address) resolve(address);
        });
      child.on("exit", () => reject(new Error(`serve ended before it was ready:\n${printed}`)));
    });
  }

  async kill() {
    if (this.child?.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }

  /** Comes back at the same address. */
  async restart() {
    await this.kill();
    await this.start(new URL(this.address).port);
  }

  async dispose() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** In one move, so that the server never sees half a file. */
  write(file: string, content: string | Uint8Array) {
    const [path, draft] = [join(this.folder, file), join(this.folder, "draft.tmp")];
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, content);
    renameSync(draft, path);
  }

  flowText(name: string) {
    return readFileSync(join(this.folder, "flows", `${name}.yaml`), "utf8");
  }

  flow(name: string) {
    return parse(this.flowText(name));
  }
}
