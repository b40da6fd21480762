import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Signpost } from "lucide-react";
import { useEffect, useMemo, useState } from "react";
import { trpc } from "../../api/client.ts";
import { DocumentContext } from "../../editor/document/document.ts";
import { HistoryButtons } from "../../editor/toolbar/history-buttons.tsx";
import { Button } from "../../ui/button.tsx";
import { Segments } from "../../ui/segments.tsx";
import { Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { DeliveryScope } from "./deliveries/delivery-scope.tsx";
import { createDesk, type Desk, DeskContext, show, useDesk, useDeskStore } from "./desk.ts";
import { FileMenu } from "./editing/file-menu.tsx";
import { FileStatus } from "./editing/file-status.tsx";
import { openRouteFile } from "./editing/route-file.ts";
import type { Wiring } from "./map/network.ts";
import { RoutesWorkspace } from "./routes-workspace.tsx";

export function RoutesPage() {
  const { data, error, refetch } = useQuery(trpc.routes.wiring.queryOptions());
  if (data) return <Loaded wiring={data} />;
  return (
    <>
      <PageHeader title={t`Routes`} />
      {error ? <Failed title={t`The routes could not be loaded`} error={error} onRetry={refetch} /> : <Loading />}
    </>
  );
}

function Loaded({ wiring }: { wiring: Wiring }) {
  const [desk] = useState(() => createDesk(wiring));
  return (
    <DeskContext value={desk}>
      <DeliveryScope>
        <WithFile wiring={wiring} />
      </DeliveryScope>
    </DeskContext>
  );
}

function WithFile({ wiring }: { wiring: Wiring }) {
  const [desk, name, view] = [useDeskStore(), useDesk((state) => state.file), useDesk((state) => state.view)];
  // Once it is open, the file follows the disk by itself.
  const { data, error, refetch } = useQuery(trpc.routes.get.queryOptions({ name }, { staleTime: Infinity, gcTime: 0 }));
  const file = useMemo(() => data && openRouteFile(data), [data]);
  useEffect(() => file?.watch(), [file]);
  const menu = <FileMenu files={wiring.files} open={file} />;
  if (!file)
    return (
      <>
        <PageHeader title={t`Routes`} details={menu} />
        {error ? <Failed title={t`The file could not be opened`} error={error} onRetry={refetch} /> : <Loading />}
      </>
    );
  const details = (
    <>
      {menu}
      <FileStatus file={file} isOnDisk={wiring.files.some((each) => each.name === name)} />
    </>
  );
  return (
    <DocumentContext value={file.document}>
      <PageHeader title={t`Routes`} details={details}>
        <Segments<Desk["view"]>
          label={t`View`}
          value={view}
          options={{ map: t`Map`, yaml: "YAML" }}
          onChange={(next) => desk.setState({ view: next })}
        />
        <HistoryButtons />
        <Button icon={Signpost} onClick={() => show(desk, undefined)}>{t`Try a message`}</Button>
      </PageHeader>
      <RoutesWorkspace wiring={wiring} file={file} />
    </DocumentContext>
  );
}
