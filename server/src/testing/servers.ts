import { onTestFinished } from "vitest";
import { freePort, startPostgres, startRedis } from "../../../scripts/database-servers.mjs";

export { freePort, startPostgres, startRedis };

const own = (start) => async (options?) => {
  const server = await start(options);
  onTestFinished(server.remove);
  return server;
};

/** Servers of one test's own, which it may kill. They are removed after it. */
export const [ownPostgres, ownRedis] = [own(startPostgres), own(startRedis)];
