import { type Context, createContext, Script } from "node:vm";
import { TookTooLong, type Watchdog } from "@signalbox/shared/language/watchdog";

const call = new Script("work()");
let stage: Context | undefined;

/** A script's timeout is the one way to stop a regular expression in this thread. */
export const watchdog: Watchdog = (work, timeout) => {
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
