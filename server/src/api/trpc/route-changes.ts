import type { Project } from "../../project/project.ts";
import type { Audit } from "../audit.ts";

/** A file's routes by id and its topics by name, each as text that can be compared. */
function entriesIn({ routes }: Project, name: string): Map<string, string> {
  const file = routes.files.find((each) => each.file === `routes/${name}`)?.value;
  return new Map([
    ...(file?.routes ?? []).map(({ definition }) => [definition.id, JSON.stringify(definition)] as const),
    ...[...(file?.topics ?? [])].map(([topic, { definition }]) => [topic, JSON.stringify(definition)] as const),
  ]);
}

/** The page saves as people type, so only a save that changes where messages go is noted. */
export async function notingRoutes<Result>(
  { project, audit }: { project: Project; audit: Audit },
  name: string,
  save: () => Promise<Result>,
): Promise<Result> {
  await project.rescan();
  const before = entriesIn(project, name);
  const result = await save();
  const after = entriesIn(project, name);
  const [was, is] = [[...before.keys()], [...after.keys()]];
  const changes = Object.entries({
    added: is.filter((id) => !before.has(id)),
    changed: is.filter((id) => before.has(id) && before.get(id) !== after.get(id)),
    removed: was.filter((id) => !after.has(id)),
    order: is.filter((id) => before.has(id)).join() === was.filter((id) => after.has(id)).join() ? [] : is,
  }).filter(([, ids]) => ids.length > 0);
  if (changes.length > 0) await audit("routes.changed", `routes/${name}`, Object.fromEntries(changes));
  return result;
}
