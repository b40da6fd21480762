import { type Context, createContext, Script } from "node:vm";
import { TookTooLong, type Watchdog } from "@signalbox/shared/language/watchdog";

const call = new Script("work()");
let stage: Context | undefined;

/** A script's timeout is the one way to stop a regular expression in this thread. */
const interrupting: Watchdog = (work, timeout) => {
  stage ??= createContext({});
  stage.work = work;
  try {
    return call.runInContext(stage, { timeout });
  } catch (thrown) {
    throw (thrown as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new TookTooLong() : thrown;
  } finally {
    stage.work = undefined;
  }
};

/** Time in which the process did not run is not held against the work, which then starts again with more. */
export const watchdog: Watchdog = (work, milliseconds) => {
  for (let timeout = Math.ceil(milliseconds), spent = process.cpuUsage(); ; timeout *= 2, spent = process.cpuUsage()) {
    try {
      return interrupting(work, timeout);
    } catch (thrown) {
      const { user, system } = process.cpuUsage(spent);
      if (!(thrown instanceof TookTooLong) || (user + system) / 1000 >= milliseconds / 2) throw thrown;
    }
  }
};
