import { decodeText } from "@signalbox/shared/language/decode";
import { LIMITS } from "@signalbox/shared/language/limits";
import { FILE_TOO_LARGE } from "@signalbox/shared/language/source";
import { useMutation } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { useRef } from "react";
import { useLocation } from "wouter";
import { flowAddress } from "../../api/addresses.ts";
import { client } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { showError } from "../../ui/toast.tsx";

async function importFile(file: File) {
  if (file.size > LIMITS.fileBytes) throw new Error(FILE_TOO_LARGE.message);
  const { text, problem } = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (problem) throw new Error(problem.message);
  return client.flows.import.mutate({ text, fileName: file.name });
}

export function ImportButton() {
  const [, navigate] = useLocation();
  const picker = useRef<HTMLInputElement>(null);
  const { mutate, isPending } = useMutation({
    mutationFn: importFile,
    onSuccess: ({ name }) => navigate(flowAddress(name)),
    onError: (error, file) => showError(`${file.name} was not imported. ${error.message}`),
  });
  return (
    <>
      <Button icon={Upload} disabled={isPending} onClick={() => picker.current?.click()}>
        Import
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept=".yaml,.yml"
        onChange={({ target }) => {
          if (target.files?.[0]) mutate(target.files[0]);
          // Or choosing the same file again, once it is mended, would be no change.
          target.value = "";
        }}
      />
    </>
  );
}
