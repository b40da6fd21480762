import type { Extension } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import clsx from "clsx";
import { lazy, Suspense } from "react";
import { useIsLocked } from "../locked.tsx";

const CodeView = lazy(() => import("./code-view.tsx"));

export interface CodeEditorProps {
  value: string;
  onChange?(value: string): void;
  language: "yaml" | "javascript";
  /** The accessible name. */
  label: string;
  id?: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
  placeholder?: string;
  readOnly?: boolean;
  /** The least height of a field, in lines; it grows with its text. `fill` takes the whole of the parent. */
  lines?: number | "fill";
  /** A history to use in place of the editor's own. */
  history?: { undo(): void; redo(): void };
  /** Keep it the same between renders, and build it in a module that is loaded lazily too. */
  extensions?: Extension;
  onView?(view: EditorView | undefined): void;
  onFocus?(): void;
  onBlur?(): void;
}

const LINE_HEIGHT = 18;

/** CodeMirror, which is fetched when it is first shown. */
export function CodeEditor({ lines = 6, ...props }: CodeEditorProps) {
  const isLocked = useIsLocked();
  return (
    <div
      style={lines === "fill" ? undefined : { minHeight: lines * LINE_HEIGHT + 14 }}
      className={clsx(
        "grid min-w-0 grid-cols-1 grid-rows-1 overflow-hidden bg-panel",
        lines === "fill"
          ? "h-full"
          : "max-h-[60vh] rounded-md border -outline-offset-1 outline-accent has-[.cm-focused]:outline-2",
        props["aria-invalid"] ? "border-bad" : "border-line-strong",
      )}
    >
      <Suspense>
        <CodeView {...props} readOnly={props.readOnly || isLocked} />
      </Suspense>
    </div>
  );
}
