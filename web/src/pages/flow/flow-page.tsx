import { useQuery } from "@tanstack/react-query";
import { FileQuestion } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { onFilesChanged } from "../../api/changes.ts";
import { errorCode, trpc } from "../../api/client.ts";
import { OpenFile, unsavedFile } from "../../editor/document/open-file.ts";
import { UnreadableFlow } from "../../editor/problems.tsx";
import { buttonClass } from "../../ui/button.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { FLOWS, FlowEditor } from "./flow-editor.tsx";

/** Loads the file once. From then on the open file follows the disk by itself. */
export function FlowPage({ name }: { name: string }) {
  const [file, setFile] = useState(() => unsavedFile(name));
  const { data, error, refetch, isFetchedAfterMount } = useQuery(
    trpc.flows.get.queryOptions({ name }, { enabled: !file, gcTime: 0 }),
  );
  useEffect(() => (file ? undefined : onFilesChanged(refetch)), [file, refetch]);
  if (file) return <FlowEditor file={file} />;
  if (isFetchedAfterMount && data && data.text !== null)
    setFile(new OpenFile(name, { text: data.text, revision: data.revision }));

  function content() {
    if (errorCode(error) === "NOT_FOUND")
      return (
        <Empty icon={FileQuestion} title={`There is no flow named ${name}`} text="It may have been renamed or deleted.">
          <Link href="/" className={buttonClass()}>
            Go to the flows
          </Link>
        </Empty>
      );
    if (error) return <Failed title="The flow could not be loaded" error={error} onRetry={refetch} />;
    return data?.text === null ? <UnreadableFlow text={null} problems={data.problems} /> : <Loading />;
  }

  return (
    <>
      <PageHeader title={name} parent={FLOWS} />
      {content()}
    </>
  );
}
