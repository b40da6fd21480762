import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import { useCallback } from "react";
import { useLocation } from "wouter";
import { refreshFiles, useCatalog } from "../../api/changes.ts";
import { client } from "../../api/client.ts";
import { showError } from "../../ui/toast.tsx";
import { useDocumentStore } from "./document.ts";
import { fixOf } from "./fixes.ts";
import { needsModel } from "./needs-model.ts";
import { secretMove } from "./secret-move.ts";

/** What one click does about a problem. */
export interface Remedy {
  title: string;
  /** Tells whether it changed the text. */
  run(): Promise<boolean>;
}

export function useRemedy(): (problem: Diagnostic) => Remedy | undefined {
  const [document, catalog, [, navigate]] = [useDocumentStore(), useCatalog(), useLocation()];
  return useCallback(
    (problem) => {
      const { text, checkedText, source, readOnly, type, edit, check } = document.getState();
      if (readOnly || text !== checkedText) return undefined;
      const remedy = (title: string, act: () => unknown): Remedy => ({
        title,
        async run() {
          try {
            // The problem's place may have moved since it was found.
            if (document.getState().text === text) await act();
          } catch (error) {
            showError(error);
          }
          check(catalog);
          return document.getState().text !== text;
        },
      });

      const fix = fixOf(problem, text, source.value);
      if (fix) return remedy(fix.title, () => type(fix.apply(text)));
      if (needsModel(problem)) return remedy(t`Set up a model`, () => navigate("/settings"));
      const moveOf = (taken: string[]) => secretMove(problem.path, { flow: source.value, catalog }, taken);
      if (problem.code !== "literal_secret" || !moveOf([])) return undefined;
      return remedy(t`Move to the secrets`, async () => {
        // Storing replaces a secret of the same name, so the names are asked for afresh.
        const move = moveOf((await client.project.catalog.query()).secrets);
        for (const secret of move?.secrets ?? []) await client.settings.setSecret.mutate(secret);
        if (move) edit(move.apply);
        refreshFiles();
      });
    },
    [document, catalog, navigate],
  );
}
