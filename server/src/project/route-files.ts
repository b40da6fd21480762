import { join } from "node:path";
import { compileRoutes, type Route, type RoutesFile, type Topic } from "@signalbox/shared/compiler/routes";
import { type FileDiagnostic, namesIn } from "./files.ts";
import { WatchedFile } from "./watched-file.ts";

/** The project's `routes/` folder. Files count in the order of their names. */
export class RouteFiles {
  files: WatchedFile<RoutesFile>[] = [];
  all: Route[] = [];
  topics = new Map<string, Topic>();

  constructor(private readonly folder: string) {}

  get problems(): FileDiagnostic[] {
    return this.files.flatMap((file) => file.problems);
  }

  refresh(): boolean {
    const known = new Map(this.files.map((file) => [file.file, file]));
    const files = namesIn(join(this.folder, "routes"))
      .filter((name) => /\.ya?ml$/i.test(name))
      .map((name) => known.get(`routes/${name}`) ?? new WatchedFile(this.folder, `routes/${name}`, compileRoutes));
    const hasChanged = files.map((file) => file.refresh()).includes(true) || files.length !== known.size;
    if (!hasChanged) return false;
    this.files = files;
    this.all = files.flatMap(({ value }) => value?.routes ?? []);
    this.topics = new Map(files.toReversed().flatMap(({ value }) => [...(value?.topics ?? [])]));
    return true;
  }
}
