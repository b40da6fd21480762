import diagnostics from "./diagnostics.json";
import editor from "./editor.json";
import fields from "./fields.json";
import gateway from "./gateway.json";
import inspector from "./inspector.json";
import pages from "./pages.json";
import run from "./run.json";
import server from "./server.json";

// The glossary is in docs/designer.md.
export const labels = { ...editor, ...fields, ...gateway, ...inspector, ...pages, ...run };

/** What the server may send as well. */
export const sentences = { ...diagnostics, ...server };
