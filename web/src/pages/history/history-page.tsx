import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { History } from "lucide-react";
import { useSearchParams } from "wouter";
import { replaceQuery } from "../../api/addresses.ts";
import { trpc } from "../../api/client.ts";
import { usePublications } from "../../editor/publishing/publications.ts";
import { Select } from "../../ui/forms/inputs.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { Comparison } from "./comparison.tsx";
import { HistoryHeader } from "./history-header.tsx";
import { NOW, pointsOf, titleOf, usualBase } from "./points.ts";
import { Timeline } from "./timeline.tsx";

const NOTHING = "nothing";

export function HistoryPage({ name }: { name: string }) {
  const [query] = useSearchParams();
  const edits = useQuery(trpc.history.list.queryOptions({ name }));
  const versions = useQuery(trpc.publications.versions.queryOptions({ name }));
  const draft = useQuery(trpc.publications.draft.queryOptions({ name }));
  const publications = usePublications();

  function content() {
    const failed = [edits, versions, draft, publications].find(({ isError }) => isError);
    if (failed)
      return <Failed title={t`The history could not be loaded`} error={failed.error} onRetry={failed.refetch} />;
    if (!edits.data || !versions.data || !draft.data || !publications.data) return <Loading />;
    const past = pointsOf(edits.data, versions.data);
    const all = draft.data.revision === null ? past : [NOW, ...past];
    // Otherwise the newest entry says all that the files would.
    const hasMovedOn = publications.data.some(({ flow, differences }) => flow === name && differences.length > 0);
    const listed = hasMovedOn ? all : past;
    const point = listed.find(({ id }) => id === query.get("at")) ?? listed[0];
    if (!point)
      return (
        <Empty
          icon={History}
          title={t`${name} has no history`}
          text={t`There is no flow of this name, and none was recorded.`}
        />
      );
    const against = query.get("against");
    const base = against === NOTHING ? undefined : (all.find(({ id }) => id === against) ?? usualBase(point, past));
    const options = all.filter((each) => each !== point).map((each) => ({ value: each.id, label: titleOf(each) }));
    const chooser = (
      // biome-ignore lint/a11y/noLabelWithoutControl: Select is one.
      <label className="flex min-w-0 items-center gap-2">
        <span className="whitespace-nowrap text-muted">{t`compared with`}</span>
        <Select
          className="w-56"
          value={base?.id ?? NOTHING}
          options={[...options, { value: NOTHING, label: t`An empty flow` }]}
          onChange={(id) => replaceQuery({ against: id })}
        />
      </label>
    );
    return (
      <div className="flex min-h-0 flex-1">
        <Timeline points={listed} shown={point} onShow={({ id }) => replaceQuery({ at: id, against: undefined })} />
        <Comparison
          {...{ name, point, base, chooser }}
          present={draft.data.revision}
          view={query.get("view") === "text" ? "text" : "canvas"}
          onView={(view) => replaceQuery({ view: view === "text" ? view : undefined })}
        />
      </div>
    );
  }

  return (
    <>
      <HistoryHeader name={name} page="history" />
      {content()}
    </>
  );
}
