import type { FlowLibrary } from "../project/flow-library.ts";
import type { Project } from "../project/project.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** What the REST routes and the tRPC router both stand on. */
export interface ApiServices {
  project: Project;
  flows: FlowLibrary;
  runtime: Runtime;
}
