import { resolve } from "node:path";
import { FlowLibrary } from "../project/flow-library.ts";
import type { Project } from "../project/project.ts";

/** A command takes a flow by its name or by its file's path. */
export function flowCalled(name: string, project: Project) {
  const paths = [resolve(name), resolve(project.folder, name)];
  const { byName } = project.flows;
  return (
    byName.get(name) ??
    [...byName.values()].find(({ path }) => paths.includes(path)) ??
    new FlowLibrary(project).find(name)
  );
}
