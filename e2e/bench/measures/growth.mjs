import { startPeer } from "../peer/peer.mjs";
import { chainFlow } from "../signalbox/flows.mjs";
import { databaseOf, newProject } from "../signalbox/project.mjs";
import { serve } from "../signalbox/server.mjs";
import { storedBytes } from "../sqlite.mjs";
import { megabytes } from "../table.mjs";

const MOST_BYTES = 1e6;

async function bytesAdded(database, run) {
  const before = storedBytes(database);
  await run();
  return storedBytes(database) - before;
}

/** The first run in a new database, so the stored text of the flow counts too. */
export async function growth(bench) {
  const flow = chainFlow(1000);
  const project = newProject(bench, [flow]);
  const [server, peer] = await Promise.all([serve(bench, project), startPeer(bench, "chain", 1000)]);
  const ours = await bytesAdded(databaseOf(project), () => server.time(flow));
  const theirs = await bytesAdded(peer.database, () => peer.time());
  return [
    {
      work: "Database growth, 1,000 steps",
      ours: megabytes(ours),
      other: `LangGraph: ${megabytes(theirs)}`,
      target: `under ${megabytes(MOST_BYTES)}`,
      met: ours < MOST_BYTES,
    },
  ];
}
