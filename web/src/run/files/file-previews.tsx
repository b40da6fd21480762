import { messageOf } from "@signalbox/shared/language/errors";
import type { FileValue } from "@signalbox/shared/language/file";
import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Download, File } from "lucide-react";
import { use, useEffect, useMemo, useState } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { Loading } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { SourceContext, STORED } from "../source.ts";
import { filesIn, formatSize, mediaTypeOf, previewKind } from "./files.ts";

const FILES_AT_ONCE = 6;
const MOST_TEXT_BYTES = 20 * 1024;

export function FilePreviews({ value }: { value: Json }) {
  const files = useMemo(() => filesIn(value), [value]);
  const [limit, setLimit] = useState(FILES_AT_ONCE);
  if (files.length === 0) return null;
  return (
    <div className="space-y-2">
      {files.slice(0, limit).map((file) => (
        <FileCard key={file.$file + file.name} file={file} />
      ))}
      {files.length > limit && <Button onClick={() => setLimit(limit * 3)}>{t`Show more files`}</Button>}
    </div>
  );
}

function FileCard({ file }: { file: FileValue }) {
  const source = use(SourceContext);
  const kind = previewKind(file);
  const save = () =>
    source.bytes(file.$file).then((bytes) => download(file.name, bytes, "application/octet-stream"), showError);
  return (
    <figure className="overflow-hidden rounded-md border text-sm">
      <figcaption className="flex items-center gap-1.5 py-0.5 pr-0.5 pl-2">
        <File size={13} className="text-muted" />
        <span title={file.name} className="min-w-0 flex-1 truncate font-medium">
          {file.name}
        </span>
        <span className="whitespace-nowrap text-muted">{formatSize(file.size)}</span>
        <IconButton small icon={Download} label={t`Download ${file.name}`} onClick={save} />
      </figcaption>
      {kind && (
        <div className="border-t bg-canvas p-2">
          <Content file={file} kind={kind} />
        </div>
      )}
    </figure>
  );
}

function Content({ file, kind }: { file: FileValue; kind: "image" | "audio" | "text" }) {
  const source = use(SourceContext);
  const { data: bytes, error } = useQuery({
    queryKey: ["file", source.key, file.$file],
    queryFn: () => source.bytes(file.$file),
    ...STORED,
  });
  if (error) return <p className="wrap-anywhere text-bad">{messageOf(error)}</p>;
  if (!bytes) return <Loading />;
  if (kind !== "text") return <Media file={file} bytes={bytes} isImage={kind === "image"} />;
  const isCut = bytes.length > MOST_TEXT_BYTES;
  return (
    <>
      <pre className="wrap-anywhere max-h-56 overflow-y-auto whitespace-pre-wrap text-xs">
        {new TextDecoder().decode(bytes.subarray(0, MOST_TEXT_BYTES), { stream: isCut })}
      </pre>
      {isCut && <p className="mt-1 text-muted">{t`This is the first ${formatSize(MOST_TEXT_BYTES)} of the file.`}</p>}
    </>
  );
}

function Media({ file, bytes, isImage }: { file: FileValue; bytes: Uint8Array<ArrayBuffer>; isImage: boolean }) {
  const [address, setAddress] = useState<string>();
  const [isBroken, setBroken] = useState(false);
  const type = mediaTypeOf(file);
  useEffect(() => {
    const made = URL.createObjectURL(new Blob([bytes], { type }));
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [bytes, type]);
  if (isBroken) return <p className="text-muted">{t`The browser cannot read this file as ${type}.`}</p>;
  const common = { src: address, onError: () => setBroken(true) };
  return isImage ? (
    <img {...common} alt={file.name} className="mx-auto max-h-56 max-w-full" />
  ) : (
    <audio {...common} controls aria-label={file.name} className="h-9 w-full" />
  );
}
