import { startPostgres, startRedis } from "./servers.ts";

/** Vitest's global setup: the PostgreSQL and Redis of every test that does not kill its server. */
export default async function setup() {
  const redis = await startRedis();
  const postgres = await startPostgres().catch((thrown) => redis.remove().then(() => Promise.reject(thrown)));
  process.env.SIGNALBOX_TEST_DATABASE_URL = postgres.url;
  process.env.SIGNALBOX_TEST_REDIS_URL = redis.url;
  return async () => void (await Promise.all([postgres.remove(), redis.remove()]));
}
