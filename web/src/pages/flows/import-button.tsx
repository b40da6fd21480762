import { t } from "@signalbox/shared/language/words";
import { Upload } from "lucide-react";
import { useEffect, useEffectEvent, useRef } from "react";
import { Button } from "../../ui/button.tsx";
import { isTextField } from "../../ui/forms/typing.ts";
import { useImport } from "./use-import.tsx";

/** Also imports what is pasted or dropped on its page. */
export function ImportButton() {
  const picker = useRef<HTMLInputElement>(null);
  const { importFiles, isPending, importing } = useImport();
  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    if (!clipboardData || isTextField(target) || document.querySelector("[role=dialog]")) return;
    const text = clipboardData.getData("text/plain");
    importFiles(clipboardData.files.length > 0 || !text ? clipboardData.files : [new File([text], "pasted.yaml")]);
  });
  useEffect(() => {
    window.addEventListener("paste", onPaste);
    return () => window.removeEventListener("paste", onPaste);
  }, []);
  return (
    <>
      <Button
        icon={Upload}
        data-command=""
        title={t`A flow or a bundle. You can also drop it here, or paste it.`}
        disabled={isPending}
        onClick={() => picker.current?.click()}
      >
        {t`Import`}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".yaml,.yml,.zip"
        onChange={({ target }) => {
          importFiles(target.files ?? []);
          // Or choosing the same file again, once it is mended, would be no change.
          target.value = "";
        }}
      />
      {importing}
    </>
  );
}
