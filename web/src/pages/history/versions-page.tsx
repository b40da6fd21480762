import { t } from "@signalbox/shared/language/words";
import { useInfiniteQuery } from "@tanstack/react-query";
import { CloudOff, CloudUpload } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { flowAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { trpc } from "../../api/client.ts";
import { usePublication } from "../../editor/publishing/publications.ts";
import { UnpublishDialog } from "../../editor/publishing/unpublish-dialog.tsx";
import { Button, buttonClass } from "../../ui/button.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { HistoryHeader } from "./history-header.tsx";
import { VersionTable } from "./version-table.tsx";

/** Figures read many runs, so they do not follow each one. */
const FIGURES_EVERY_MS = 3000;

export function VersionsPage({ name }: { name: string }) {
  const [unpublishing, setUnpublishing] = useState(false);
  const live = usePublication(name)?.version;
  const { data, error, refetch, hasNextPage, fetchNextPage } = useInfiniteQuery(
    trpc.publications.figures.infiniteQueryOptions(
      { name },
      { getNextPageParam: (page) => page.next_cursor, refetchInterval: FIGURES_EVERY_MS },
    ),
  );
  const versions = data?.pages.flatMap(({ items }) => items);

  function content() {
    if (!versions)
      return error ? (
        <Failed title={t`The versions could not be loaded`} error={error} onRetry={refetch} />
      ) : (
        <Loading />
      );
    if (versions.length === 0)
      return (
        <Empty
          icon={CloudUpload}
          title={t`${name} has never been published`}
          text={t`Callers get its file as it stands. Once it is published, each version's errors, time and cost are shown here.`}
        >
          <Link href={flowAddress(name)} className={buttonClass()}>
            {t`Open the flow`}
          </Link>
        </Empty>
      );
    return (
      <div className="min-h-0 flex-1 overflow-y-auto">
        <VersionTable versions={versions} live={live} />
        <div className="flex items-center gap-4 px-4 py-3">
          {hasNextPage && <Button onClick={() => fetchNextPage()}>{t`Show older versions`}</Button>}
          <p className="text-muted text-sm">
            {t`Figures are of each version's newest 1,000 runs that succeeded or failed, and times of those that succeeded. Runs from the designer use the file, and are not counted.`}
          </p>
        </div>
      </div>
    );
  }

  return (
    <>
      <HistoryHeader name={name} page="versions">
        {canEdit() && live !== undefined && (
          <Button look="quiet" icon={CloudOff} onClick={() => setUnpublishing(true)}>
            {t`Unpublish`}
          </Button>
        )}
      </HistoryHeader>
      {content()}
      {unpublishing && <UnpublishDialog name={name} onClose={() => setUnpublishing(false)} />}
    </>
  );
}
