import type pg from "pg";
import { parseIntoClientConfig } from "pg-connection-string";

const OLDEST_VERSION = 13;

export const MIGRATION_LOCK = "hashtextextended('signalbox migrations', 0)";

export function addressOf(url: string): pg.ClientConfig {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error("its address must begin with postgres://");
  return {
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: 10_000,
    application_name: "signalbox",
    ...parseIntoClientConfig(url),
  };
}

export async function checkServer(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query(
    "select current_setting('server_version_num')::int / 10000 as version, getdatabaseencoding() as encoding",
  );
  const [{ version, encoding }] = rows;
  if (version < OLDEST_VERSION)
    throw new Error(`it is PostgreSQL ${version}, and ${OLDEST_VERSION} or later is needed`);
  if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}. Create it with the encoding UTF8`);
}
