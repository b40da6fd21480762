import { compileRoutes } from "@signalbox/shared/compiler/routes";
import { valueAt } from "@signalbox/shared/language/edits/data";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { parseSource } from "@signalbox/shared/language/source";
import { client, type Outputs } from "../../../api/client.ts";
import type { Language } from "../../../editor/document/document.ts";
import { OpenFile, type Shelf, unsavedFile, unsavedFiles } from "../../../editor/document/open-file.ts";

const ROUTES: Language = {
  read(text) {
    const source = parseSource(text);
    return { source, graph: undefined, broken: !(source.value === null || isObject(source.value)) };
  },
  check: ({ text }) => ({ diagnostics: compileRoutes(text).diagnostics }),
};

const SHELF: Shelf = {
  language: ROUTES,
  isLive: true,
  get: ({ name }) => client.routes.get.query({ name }),
  save: ({ name, text, base }) => client.routes.save.mutate({ name, text, base }),
};

export const openRouteFile = (disk: Outputs["routes"]["get"]) =>
  unsavedFile(disk.name, SHELF) ?? new OpenFile(disk, SHELF);

/** The files whose edits have not been applied, among them new ones. */
export const heldFileNames = () => unsavedFiles(SHELF).map(({ name }) => name);

/** The routes as they are written, which may have errors. */
export function routesIn(file: Json | undefined): JsonObject[] {
  const routes = valueAt(file, ["routes"]);
  return Array.isArray(routes) ? routes.map((route) => (isObject(route) ? route : {})) : [];
}

export function topicsIn(file: Json | undefined): JsonObject {
  const topics = valueAt(file, ["topics"]);
  return isObject(topics) ? topics : {};
}
