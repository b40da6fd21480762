import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import { codeOf, refusal } from "../../network/failures.ts";
import type { StdioEndpoint } from "./endpoint.ts";
import { MAX_MESSAGE_BYTES, TOO_LARGE } from "./limits.ts";

const GRACE_MS = 1000;
const QUOTED_LINES = 12;

/** Its input ends when this process does, even by `kill -9`, and it then ends the server's process group. */
const WATCHDOG = 'read _; kill -s TERM -- "-$0" && sleep 2 && kill -s KILL -- "-$0"';

/**
 * A server as a child process. The library's own transport signals only the process that it started, which leaves the
 * real server behind when that is `npx` or a shell script. This one ends the whole process group.
 */
export class ProcessTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** Why the process went, if it was not told to. */
  ending: string | undefined;
  private child: ChildProcessWithoutNullStreams | undefined;
  private watchdog: ChildProcess | undefined;
  private exited: Promise<unknown> = Promise.resolve();
  private drained: Promise<unknown> = Promise.resolve();
  private closing: Promise<void> | undefined;
  private lastLines: string[] = [];

  constructor(
    private readonly endpoint: StdioEndpoint,
    private readonly output: { blank(text: string): string; log(line: string): void },
  ) {}

  /** By this and `stderr`, the client knows a stdio transport. */
  get pid(): number | undefined {
    return this.child?.pid;
  }

  get stderr(): string {
    return this.lastLines.join("\n");
  }

  async start(): Promise<void> {
    const { command, args, env, cwd } = this.endpoint;
    if (!existsSync(cwd)) throw refusal(`Its cwd, ${cwd}, does not exist.`);
    const child = spawn(command, args, { cwd, env: { ...getDefaultEnvironment(), ...env }, detached: true });
    if (child.pid === undefined) throw cannotStart(command, (await once(child, "error"))[0]);
    this.child = child;
    this.watchdog = spawn("/bin/sh", ["-c", WATCHDOG, String(child.pid)], {
      env: getDefaultEnvironment(),
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
    });
    for (const source of [child, child.stdin, this.watchdog]) source.on("error", (error) => this.onerror?.(error));
    this.drained = new Promise((resolve) => child.once("close", resolve));
    this.exited = new Promise((resolve) => child.once("exit", resolve));
    child.once("exit", (code, signal) =>
      this.fail(signal ? `Its process was ended by ${signal}.` : `Its process exited with status ${code}.`),
    );
    this.readMessages(child);
    createInterface({ input: child.stderr }).on("line", (line) => {
      if (line.trim() === "") return;
      const shown = this.output.blank(line).slice(0, 500);
      this.lastLines = [...this.lastLines, shown].slice(-QUOTED_LINES);
      this.output.log(shown);
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    // A write to a process that has gone is no error of its own: the exit, which follows, says more.
    this.child?.stdin.write(serializeMessage(message));
  }

  get isEnding(): boolean {
    return this.closing !== undefined;
  }

  close(): Promise<void> {
    this.closing ??= this.stop();
    return this.closing;
  }

  private readMessages(child: ChildProcessWithoutNullStreams): void {
    const buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_BYTES });
    child.stdout.on("data", (chunk) => {
      try {
        buffer.append(chunk);
      } catch {
        return this.fail(TOO_LARGE);
      }
      for (;;)
        try {
          const message = buffer.readMessage();
          if (!message) return;
          this.onmessage?.(message);
        } catch (error) {
          this.onerror?.(error as Error);
        }
    });
  }

  private fail(ending: string): void {
    if (!this.closing) this.ending = ending;
    void this.close();
  }

  private async stop(): Promise<void> {
    const { child } = this;
    if (child) {
      const briefly = (event: Promise<unknown>) => Promise.race([event, sleep(GRACE_MS, undefined, { ref: false })]);
      child.stdin.end();
      await briefly(this.exited);
      this.signalGroup("SIGTERM");
      await briefly(this.drained);
      this.signalGroup("SIGKILL");
      await this.exited;
      this.watchdog?.kill("SIGKILL");
      for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
    }
    this.onclose?.();
  }

  private signalGroup(signal: NodeJS.Signals): void {
    try {
      if (this.pid) process.kill(-this.pid, signal);
    } catch {
      // Nothing is left of the group.
    }
  }
}

function cannotStart(command: string, error: Error): Error {
  if (codeOf(error) === "EACCES") return refusal(`"${command}" is not executable.`);
  if (codeOf(error) !== "ENOENT") return error;
  const hint = /\s/.test(command) ? " Put the program alone in command, and its arguments in args." : "";
  return refusal(`The program "${command}" was not found.${hint}`);
}
