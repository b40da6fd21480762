import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { Download, FileCode } from "lucide-react";
import { useState } from "react";
import { useCatalog } from "../../api/changes.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import { Notice } from "../../ui/states.tsx";
import { useDocumentStore } from "../document/document.ts";

export function ExportMenu({ name }: { name: string }) {
  const [document, catalog] = [useDocumentStore(), useCatalog()];
  const [secrets, setSecrets] = useState<Diagnostic[]>([]);

  function save() {
    setSecrets([]);
    download(`${name}.yaml`, document.getState().text, "application/yaml");
  }

  function exportYaml() {
    document.getState().check(catalog);
    const found = document.getState().diagnostics.filter(({ code }) => code === "literal_secret");
    if (found.length > 0) setSecrets(found);
    else save();
  }

  return (
    <>
      <Menu trigger={<Button icon={Download}>Export</Button>}>
        <MenuItem icon={FileCode} onSelect={exportYaml}>
          YAML
        </MenuItem>
      </Menu>
      {secrets.length > 0 && (
        <Dialog
          title="This flow seems to hold a secret"
          description="Whoever gets the file can read it."
          onClose={() => setSecrets([])}
          actions={
            <Button look="danger" onClick={save}>
              Export anyway
            </Button>
          }
        >
          {secrets.map(({ line, column, message }) => (
            <Notice key={`${line}:${column}`} severity="warning">{`Line ${line}: ${message}`}</Notice>
          ))}
        </Dialog>
      )}
    </>
  );
}
