import { messageOf } from "@signalbox/shared/language/errors";
import { type FileValue, isFileValue } from "@signalbox/shared/language/file";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { File as FileIcon, LoaderCircle, Upload, X } from "lucide-react";
import { type ComponentProps, useEffect, useRef, useState } from "react";
import { uploadFile } from "../../api/files.ts";
import { IconButton } from "../../ui/button.tsx";
import { type Binding, set } from "../../ui/forms/binding.ts";
import { formatSize } from "./files.ts";

/** Uploads a file as soon as it is chosen or dropped. With `multiple`, the value is a list. */
export function FileInput({ binding, multiple, ...control }: { binding: Binding } & ComponentProps<"input">) {
  const [isUploading, setUploading] = useState(false);
  const [problems, setProblems] = useState<string[]>([]);
  // Other fields may change during an upload, and an earlier binding would undo that.
  const latest = useRef(binding);
  useEffect(() => {
    latest.current = binding;
  });
  const filesOf = ({ value }: Binding) => (Array.isArray(value) ? value : [value]).filter(isFileValue);
  const keep = (files: FileValue[]) => set(latest.current, multiple && files.length > 0 ? files : files.at(-1));

  async function add(chosen: File[]) {
    setUploading(true);
    const results = await Promise.allSettled(chosen.map(uploadFile));
    setProblems(results.flatMap((result) => (result.status === "rejected" ? messageOf(result.reason) : [])));
    keep([...filesOf(latest.current), ...results.flatMap((result) => ("value" in result ? result.value : []))]);
    setUploading(false);
  }

  const files = filesOf(binding);
  const invitation = multiple ? t`Choose files, or drop them here` : t`Choose a file, or drop it here`;
  return (
    <div className="space-y-1 text-sm" data-uploading={isUploading || undefined}>
      {files.map((file, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: one file may be in the list twice
        <p key={index} className="flex items-center gap-1.5 rounded-md bg-sunken py-0.5 pr-0.5 pl-2">
          <FileIcon size={13} className="text-muted" />
          <span className="min-w-0 flex-1 truncate">{file.name}</span>
          <span className="text-muted">{formatSize(file.size)}</span>
          <IconButton small icon={X} label={t`Remove ${file.name}`} onClick={() => keep(files.toSpliced(index, 1))} />
        </p>
      ))}
      <div
        className={clsx(
          "relative flex h-9 items-center justify-center gap-1.5 rounded-md border border-line-strong border-dashed text-muted",
          "outline-accent hover:bg-sunken has-focus-visible:outline-2",
        )}
      >
        {isUploading ? <LoaderCircle size={14} className="motion-safe:animate-spin" /> : <Upload size={14} />}
        {isUploading ? t`Uploading…` : invitation}
        <input
          {...control}
          type="file"
          multiple={multiple}
          disabled={isUploading}
          onChange={({ target }) => {
            void add([...(target.files ?? [])]);
            target.value = "";
          }}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </div>
      {problems.length > 0 && (
        <p role="alert" className="wrap-anywhere text-bad text-xs">
          {problems.join(" ")}
        </p>
      )}
    </div>
  );
}
