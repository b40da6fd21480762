import { type ChildProcess, spawn } from "node:child_process";

/** One instance of a program that uses the Python SDK. `npm run test:python` names the interpreter that has it. */
export class PythonAgent {
  /** What it has written, on either stream. */
  printed = "";
  private readonly child: ChildProcess;

  constructor(source: string, url: string, key: string) {
    this.child = spawn(String(process.env.SIGNALBOX_TEST_PYTHON), ["-u", "-c", source], {
      env: { ...process.env, SIGNALBOX_URL: url, SIGNALBOX_KEY: key },
    });
    for (const stream of [this.child.stdout, this.child.stderr])
      stream?.on("data", (chunk) => {
        this.printed += chunk;
      });
  }

  get pid() {
    return this.child.pid;
  }

  type(line: string) {
    this.child.stdin?.write(`${line}\n`);
  }

  kill() {
    this.child.kill("SIGKILL");
  }
}
