import { spawn } from "node:child_process";
import { environment, root } from "./process.mjs";

const WATCH_MS = 250;
// Read before the build, during which the parent may already go.
const parent = process.ppid;

/** Keeps long-running Node programs together: a signal reaches them all, and when one ends so do the rest. */
export function supervise(...programs) {
  const children = programs.map(({ args, env }) =>
    spawn(process.execPath, args, { cwd: root, stdio: "inherit", env: { ...environment, ...env } }),
  );
  const stop = () => {
    for (const child of children) child.kill("SIGTERM");
  };
  process.on("SIGTERM", stop);
  // On Windows Ctrl-C reaches the children by itself, and a kill would give them no time to finish.
  process.on("SIGINT", process.platform === "win32" ? () => {} : stop);
  // npm passes a signal only to the shell that runs its script, and some shells, such as Debian's, end without passing it on.
  if (process.env.npm_lifecycle_event) {
    const watch = setInterval(() => {
      if (process.ppid === parent) return;
      clearInterval(watch);
      stop();
    }, WATCH_MS).unref();
  }
  for (const child of children)
    child.on("exit", (status) => {
      process.exitCode ??= status ?? 1;
      stop();
    });
}
