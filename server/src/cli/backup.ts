import { backUp, type Contents } from "../backup/back-up.ts";
import { placeOf } from "../backup/place.ts";
import { restore as restoreTo } from "../backup/restore.ts";
import { Project } from "../project/project.ts";
import { EXIT, print } from "./output.ts";

interface Options {
  project: string;
  replace?: boolean;
  json?: boolean;
}

const placeIn = async ({ project }: Options) =>
  placeOf(await Project.open(project, { runsCode: false }), process.env.SIGNALBOX_DATABASE_URL);

function summaryOf({ rows }: Contents): string {
  const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
  return `${total.toLocaleString("en")} ${total === 1 ? "row" : "rows"}`;
}

export async function backup(file: string, options: Options): Promise<number> {
  const stopping = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopping.abort());
  const place = await placeIn(options);
  const contents = await backUp(place, file, { replace: options.replace, signal: stopping.signal });
  await print(
    options.json
      ? JSON.stringify({ file, ...contents })
      : `Wrote ${file}, with the ${summaryOf(contents)} of ${place.name}. The project's files and secrets are not in it.`,
  );
  return EXIT.ok;
}

export async function restore(file: string, options: Options): Promise<number> {
  const place = await placeIn(options);
  const contents = await restoreTo(place, file, options);
  await print(
    options.json
      ? JSON.stringify({ file, ...contents })
      : `Restored ${summaryOf(contents)}, as of ${contents.made_at}, to ${place.name}. Unfinished runs go on when a server starts.`,
  );
  return EXIT.ok;
}
