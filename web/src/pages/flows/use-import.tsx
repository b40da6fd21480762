import { BUNDLE_LIMITS, BUNDLE_TOO_LARGE, isZip } from "@signalbox/shared/language/bundle-limits";
import { decodeText } from "@signalbox/shared/language/decode";
import { LIMITS } from "@signalbox/shared/language/limits";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { flowAddress } from "../../api/addresses.ts";
import { refreshFiles } from "../../api/changes.ts";
import { client, errorCode } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { dataUrlOf } from "../../ui/data-url.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { showError } from "../../ui/toast.tsx";
import { FileDrop } from "./file-drop.tsx";
import { ImportReport, isNews } from "./import-report.tsx";

async function send({ file, replace }: { file: File; replace?: boolean }) {
  if (isZip(new Uint8Array(await file.slice(0, 4).arrayBuffer()))) {
    if (file.size > BUNDLE_LIMITS.bytes) throw new Error(BUNDLE_TOO_LARGE);
    return client.flows.importBundle.mutate({ zip: (await dataUrlOf(file)).replace(/^.*,/, ""), replace });
  }
  if (file.size > LIMITS.fileBytes)
    throw new Error(t`The file is larger than ${LIMITS.fileBytes / 2 ** 20} MB. Split it into sub-flows.`);
  const { text, problem } = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (problem) throw new Error(problem.message);
  return client.flows.import.mutate({ text, fileName: file.name });
}

/** Imports a flow or a bundle. `importing` is to be rendered: it takes files dropped on the page, and asks and reports. */
export function useImport() {
  const [, navigate] = useLocation();
  const { mutate, isPending, data, error, variables, reset } = useMutation({
    mutationFn: send,
    onSuccess(report) {
      refreshFiles();
      if (!isNews(report)) navigate(flowAddress(report.name));
    },
    onError(error, { file }) {
      if (errorCode(error) === "CONFLICT") return;
      // The server names the file when it has a line to give.
      showError(error.message.startsWith(file.name) ? error : t`${file.name} was not imported. ${error.message}`);
    },
  });
  function importFiles([file, another]: Iterable<File>): void {
    if (another) showError(t`Import one file at a time, or a bundle.`);
    else if (file) mutate({ file });
  }
  const importing = (
    <>
      <FileDrop onFiles={importFiles} />
      {data && isNews(data) && <ImportReport report={data} onClose={reset} />}
      {variables && error && errorCode(error) === "CONFLICT" && (
        <Dialog
          title={t`Replace the project's files?`}
          description={error.message}
          onClose={reset}
          actions={
            <Button look="danger" onClick={() => mutate({ ...variables, replace: true })}>
              {t`Replace them`}
            </Button>
          }
        >
          <p className="text-muted">{t`The files that are replaced are kept in .signalbox/deleted.`}</p>
        </Dialog>
      )}
    </>
  );
  return { importFiles, isPending, importing };
}
