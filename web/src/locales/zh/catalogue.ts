import callers from "./callers.json";
import citations from "./citations.json";
import cluster from "./cluster.json";
import diagnostics from "./diagnostics.json";
import editor from "./editor.json";
import faces from "./faces.json";
import fields from "./fields.json";
import gateway from "./gateway.json";
import inspector from "./inspector.json";
import knowledge from "./knowledge.json";
import pages from "./pages.json";
import retrieve from "./retrieve.json";
import revisions from "./revisions.json";
import run from "./run.json";
import server from "./server.json";
import testing from "./testing.json";
import triggers from "./triggers.json";

// The glossary is in docs/designer.md.
export const labels = {
  ...editor,
  ...fields,
  ...gateway,
  ...inspector,
  ...pages,
  ...run,
  ...knowledge,
  ...retrieve,
  ...citations,
  ...testing,
  ...revisions,
  ...triggers,
  ...callers,
  ...faces,
  ...cluster,
};

/** What the server may send as well. */
export const sentences = { ...diagnostics, ...server };
