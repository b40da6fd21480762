import { checked } from "../api/requests.ts";
import { Keys, keyRequest } from "../gateway/remote/keys.ts";
import { Project } from "../project/project.ts";
import { openDatabase } from "../runtime/open-database.ts";
import { type AgentKey, AgentKeys } from "../store/agent-keys.ts";
import { type Audit, AuditLog, commandLine } from "../store/audit-log.ts";
import { EXIT, print } from "./output.ts";

interface Options {
  project: string;
  json?: boolean;
}

/** Goes to the database, so it needs no server. One that runs notices by itself. */
async function withKeys<Answer>(
  options: Options,
  work: (keys: Keys, audit: Audit) => Promise<Answer>,
  word: (answer: Answer) => string,
): Promise<number> {
  const database = await openDatabase(await Project.open(options.project, { runsCode: false }));
  try {
    const answer = await work(new Keys(new AgentKeys(database)), (...entry) =>
      new AuditLog(database).record(commandLine(), ...entry),
    );
    await print(options.json ? JSON.stringify(answer) : word(answer));
    return EXIT.ok;
  } finally {
    await database.close();
  }
}

const allowance = ({
  scopes,
  flows,
  rate,
  agents,
  tools,
}: Pick<AgentKey, "scopes" | "flows" | "rate" | "agents" | "tools">) =>
  Object.entries({ scopes, flows: flows ?? [], rate: rate === null ? [] : [rate], agents, tools })
    .filter(([, names]) => names.length > 0)
    .map(([type, names]) => `${type}: ${names.join(", ")}`)
    .join("; ");

export const createKey = (
  name: string,
  {
    agents,
    tools,
    scopes,
    flows,
    rate,
    ...options
  }: Options & Record<"agents" | "tools" | "scopes" | "flows" | "rate", unknown>,
) =>
  withKeys(
    options,
    (keys, audit) => keys.create(checked(keyRequest, { name, agents, tools, scopes, flows, rate }, "The key"), audit),
    (made) => {
      const use = made.scopes.length > 0 ? 'send it as "Authorization: Bearer KEY"' : "set it as SIGNALBOX_KEY";
      // The key alone goes to standard output, so that a script can take it.
      console.error(`Made the key "${name}" (${allowance(made)}). It is shown only now; ${use}.`);
      return made.key;
    },
  );

export const listKeys = (options: Options) =>
  withKeys(
    options,
    async (keys) => ({ items: await keys.list() }),
    ({ items }) =>
      items
        .map((key) => {
          const state = key.revoked_at ? `revoked ${key.revoked_at}` : `made ${key.created_at}`;
          return `${key.name}\t${state}\t${allowance(key)}`;
        })
        .join("\n") || 'There are no keys. Make one with "signalbox keys create NAME".',
  );

export const revokeKey = (name: string, options: Options) =>
  withKeys(
    options,
    (keys, audit) => keys.revoke(name, audit),
    () => `Revoked the key "${name}".`,
  );
