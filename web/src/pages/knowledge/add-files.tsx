import { DOCUMENT_EXTENSIONS } from "@signalbox/shared/language/documents";
import { t } from "@signalbox/shared/language/words";
import { FolderUp, Upload } from "lucide-react";
import { type ChangeEvent, useRef } from "react";
import { Button } from "../../ui/button.tsx";
import { type Brought, pickedFiles } from "./dropped-files.ts";

export function AddFiles({ onFiles }: { onFiles(files: Brought[]): void }) {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  function onChange({ target }: ChangeEvent<HTMLInputElement>) {
    onFiles(pickedFiles(target.files ?? []));
    // Or picking the same file again would be no change.
    target.value = "";
  }
  const accept = DOCUMENT_EXTENSIONS.map((extension) => `.${extension}`).join();
  return (
    <>
      <input ref={files} hidden type="file" multiple accept={accept} onChange={onChange} />
      <input ref={folder} hidden type="file" {...{ webkitdirectory: "" }} onChange={onChange} />
      <Button icon={FolderUp} onClick={() => folder.current?.click()}>{t`Add a folder`}</Button>
      <Button look="primary" icon={Upload} onClick={() => files.current?.click()}>{t`Add files`}</Button>
    </>
  );
}
