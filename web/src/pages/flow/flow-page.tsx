import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { FileQuestion, FileWarning } from "lucide-react";
import { useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { flowAddress } from "../../api/addresses.ts";
import { onFilesChanged } from "../../api/changes.ts";
import { errorCode, trpc } from "../../api/client.ts";
import { OpenFile, unsavedFile } from "../../editor/document/open-file.ts";
import { retold } from "../../locales/retold.ts";
import { buttonClass } from "../../ui/button.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { FLOWS, FlowEditor } from "./flow-editor.tsx";

/** When `workflow` changes in the text, the address follows and the page stays as it is. */
export function FlowPage({ name }: { name: string }) {
  const [, navigate] = useLocation();
  const [shown, setShown] = useState<{ name: string; visit: number; file?: OpenFile }>({ name, visit: 0 });
  const { file, visit } = shown;
  if (name !== shown.name) setShown(name === file?.name ? { ...shown, name } : { name, visit: visit + 1 });
  useEffect(
    () => file?.naming.subscribe((now) => navigate(flowAddress(now.name) + location.search, { replace: true })),
    [file, navigate],
  );
  if (file) return <FlowEditor key={visit} file={file} />;
  return <Opening key={visit} name={name} onOpen={(opened) => setShown({ name, visit, file: opened })} />;
}

/** Loads the file once. From then on the open file follows the disk by itself. */
function Opening({ name, onOpen }: { name: string; onOpen(file: OpenFile): void }) {
  const { data, error, refetch, isFetchedAfterMount } = useQuery(trpc.flows.get.queryOptions({ name }, { gcTime: 0 }));
  useEffect(() => onFilesChanged(refetch), [refetch]);
  useEffect(() => {
    const unsaved = unsavedFile(name);
    if (unsaved) onOpen(unsaved);
    else if (isFetchedAfterMount && data && data.text !== null) onOpen(new OpenFile({ ...data, text: data.text }));
  });

  function content() {
    if (errorCode(error) === "NOT_FOUND")
      return (
        <Empty
          icon={FileQuestion}
          title={t`There is no flow named ${name}`}
          text={t`It may have been renamed or deleted.`}
        >
          <Link href="/" className={buttonClass()}>
            {t`Go to the flows`}
          </Link>
        </Empty>
      );
    if (error) return <Failed title={t`The flow could not be loaded`} error={error} onRetry={refetch} />;
    if (data?.text !== null) return <Loading />;
    return (
      <Empty icon={FileWarning} title={t`${data.file} cannot be read`} text={retold(data.problems[0]?.message ?? "")} />
    );
  }

  return (
    <>
      <PageHeader title={name} parent={FLOWS} />
      {content()}
    </>
  );
}
