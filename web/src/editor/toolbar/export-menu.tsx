import { secretLines } from "@signalbox/shared/language/secret-literals";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { Download, FileArchive, FileCode, Image, LoaderCircle, Network } from "lucide-react";
import { useState } from "react";
import { useCatalog } from "../../api/changes.ts";
import { client } from "../../api/client.ts";
import { useSelect } from "../../run/selection.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { Notice } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { useDocument, useDocumentStore } from "../document/document.ts";
import { toMermaid } from "../document/mermaid.ts";
import type { OpenFile } from "../document/open-file.ts";
import { showView, usePanelsStore } from "../panels.ts";
import { RemedyButton } from "../problems.tsx";

type Format = "yaml" | "bundle" | "png" | "mermaid";

interface Prepared {
  /** Lines that seem to hold a secret. `file` is left out for the open flow. */
  secrets: { file?: string; line: number }[];
  leftOut?: string[];
  save(): void;
}

/** A bundle is made of the project's files, so only a flow that has its `file` offers one. */
export function ExportMenu({ name, file }: { name: string; file?: OpenFile }) {
  const [document, panels, catalog] = [useDocumentStore(), usePanelsStore(), useCatalog()];
  const select = useSelect();
  const broken = useDocument((state) => state.broken);
  const [held, setHeld] = useState<Prepared & { format: Format }>();

  async function prepare(format: Format): Promise<Prepared> {
    document.getState().check(catalog);
    const { text, diagnostics, graph } = document.getState();
    const secrets = secretLines(text, diagnostics).map((line) => ({ line }));
    const saving = (extension: string, content: BlobPart, type: string) => () =>
      download(`${name}.${extension}`, content, type);
    if (format === "mermaid" && graph) return { secrets, save: saving("mmd", toMermaid(graph), "text/vnd.mermaid") };
    if (format === "png") {
      if (panels.getState().view === "yaml") showView(panels, "split");
      select({});
      return { secrets, save: saving("png", await (await import("./png.ts")).canvasPicture(), "image/png") };
    }
    if (format === "yaml" || !file) return { secrets, save: saving("yaml", text, "application/yaml") };
    if (!(await file.flush())) throw new Error(t`The flow could not be saved, so it was not exported.`);
    const bundle = await client.flows.bundle.query({ name: file.name });
    const zip = Uint8Array.from(atob(bundle.zip), (byte) => byte.charCodeAt(0));
    return {
      secrets: [...secrets, ...bundle.secrets.filter((secret) => secret.file !== bundle.files[0])],
      leftOut: bundle.left_out,
      save: saving("zip", zip, "application/zip"),
    };
  }

  const { mutate: begin, isPending } = useMutation({
    mutationFn: prepare,
    onError: (error) => showError(error),
    onSuccess(prepared, format) {
      const isHeld = prepared.secrets.length > 0 || Boolean(prepared.leftOut?.length);
      setHeld(isHeld ? { ...prepared, format } : undefined);
      if (!isHeld) prepared.save();
    },
  });

  return (
    <>
      <Menu
        trigger={
          <Button
            icon={isPending ? LoaderCircle : Download}
            data-command=""
            aria-busy={isPending}
            className="motion-safe:aria-busy:*:animate-spin"
          >
            {t`Export`}
          </Button>
        }
      >
        <MenuItem icon={FileCode} hint={t`The flow's file, as it is`} onSelect={() => begin("yaml")}>
          {t`YAML`}
        </MenuItem>
        {file && (
          <MenuItem icon={FileArchive} hint={t`A zip, with its sub-flows and agents`} onSelect={() => begin("bundle")}>
            {t`Bundle`}
          </MenuItem>
        )}
        {!broken && (
          <>
            <MenuItem icon={Image} hint={t`A picture of the canvas`} onSelect={() => begin("png")}>
              {t`PNG`}
            </MenuItem>
            <MenuItem icon={Network} hint={t`A diagram for Markdown`} onSelect={() => begin("mermaid")}>
              {t`Mermaid`}
            </MenuItem>
          </>
        )}
      </Menu>
      {held && <ExportWarning {...held} onMoved={() => begin(held.format)} onClose={() => setHeld(undefined)} />}
    </>
  );
}

function ExportWarning({ secrets, leftOut, save, onMoved, onClose }: Prepared & { onMoved(): void; onClose(): void }) {
  const diagnostics = useDocument((state) => state.diagnostics);
  const hasSecrets = secrets.length > 0;
  function exportAnyway() {
    save();
    onClose();
  }
  return (
    <Dialog
      title={hasSecrets ? t`This flow seems to hold a secret` : t`Agents in code are left out`}
      description={hasSecrets ? t`Whoever gets the file may be able to read it.` : undefined}
      onClose={onClose}
      actions={
        <Button look={hasSecrets ? "danger" : "primary"} onClick={exportAnyway}>
          {t`Export anyway`}
        </Button>
      }
    >
      {secrets.map(({ file, line }) => {
        const problem = diagnostics.find((each) => !file && each.code === "literal_secret" && each.line === line);
        return (
          <Notice key={`${file}:${line}`} severity="warning">
            <p>
              {file
                ? t`Line ${line} of ${file} looks like a key or a password.`
                : t`Line ${line} looks like a key or a password.`}
            </p>
            {problem && <RemedyButton problem={problem} onDone={onMoved} />}
          </Notice>
        );
      })}
      {leftOut?.map((file) => (
        <Notice key={file} severity="warning">
          {file.startsWith("agents/")
            ? t`${file} is code, which a bundle never holds. Copy it to the other project yourself.`
            : t`The tests read ${file}, and a bundle holds only YAML. Copy it to the other project yourself.`}
        </Notice>
      ))}
    </Dialog>
  );
}
