import { t } from "@signalbox/shared/language/words";
import { Upload } from "lucide-react";
import { useEffect, useState } from "react";

interface FileDropProps {
  text?: string;
  /** Only `transfer` shows what is in a folder. */
  onFiles(files: FileList, transfer: DataTransfer): void;
}

/** While a file is dragged over the window, covers the page and takes it. A dialog keeps its own drops. */
export function FileDrop({ text = t`Drop a flow or a bundle to import it`, onFiles }: FileDropProps) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    function onEnter({ dataTransfer }: DragEvent) {
      if (dataTransfer?.types.includes("Files") && !document.querySelector("[role=dialog]")) setOver(true);
    }
    window.addEventListener("dragenter", onEnter, true);
    return () => window.removeEventListener("dragenter", onEnter, true);
  }, []);
  if (!isOver) return null;
  return (
    <section
      aria-label={t`Import`}
      className="fixed inset-0 z-50 grid bg-panel/85 p-4 *:pointer-events-none"
      onDragOver={(event) => event.preventDefault()}
      onDragLeave={() => setOver(false)}
      onPointerMove={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onFiles(event.dataTransfer.files, event.dataTransfer);
      }}
    >
      <p className="flex items-center justify-center gap-2 rounded-xl border-2 border-accent border-dashed font-medium text-[15px] text-accent">
        <Upload size={18} />
        {text}
      </p>
    </section>
  );
}
