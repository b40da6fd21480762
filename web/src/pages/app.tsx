import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { Compass, KeyRound } from "lucide-react";
import { useEffect } from "react";
import { Link, Route, Switch } from "wouter";
import { currentCaller, loadCaller } from "../api/caller.ts";
import { followProject } from "../api/changes.ts";
import { errorCode, queryClient, trpc, useConnection } from "../api/client.ts";
import { buttonClass } from "../ui/button.tsx";
import { Empty, Failed, Loading } from "../ui/states.tsx";
import { Toaster } from "../ui/toast.tsx";
import { ReadOnlyBanner } from "./access/read-only-banner.tsx";
import { DegradeBanner } from "./health/degrade-banner.tsx";
import { lazyPage } from "./lazy-page.tsx";
import { PageBoundary } from "./page-boundary.tsx";
import { Rail } from "./rail.tsx";

const FlowsPage = lazyPage(/^\/(flows)?$/, async () => (await import("./flows/flows-page.tsx")).FlowsPage);
const FlowPage = lazyPage(/^\/flows\/[^/]+$/, async () => (await import("./flow/flow-page.tsx")).FlowPage);
const HistoryPage = lazyPage(
  /^\/flows\/.+\/history/,
  async () => (await import("./history/history-page.tsx")).HistoryPage,
);
const VersionsPage = lazyPage(
  /^\/flows\/.+\/versions/,
  async () => (await import("./history/versions-page.tsx")).VersionsPage,
);
const RunsPage = lazyPage(/^\/runs$/, async () => (await import("./runs/runs-page.tsx")).RunsPage);
const RunPage = lazyPage(/^\/runs\/[^/]+$/, async () => (await import("./runs/run-page.tsx")).RunPage);
const SavedRunPage = lazyPage(/^\/saved/, async () => (await import("./runs/saved-run-page.tsx")).SavedRunPage);
const ComparePage = lazyPage(/^\/compare/, async () => (await import("./runs/compare-page.tsx")).ComparePage);
const InboxPage = lazyPage(/^\/inbox/, async () => (await import("./inbox/inbox-page.tsx")).InboxPage);
const AgentsPage = lazyPage(/^\/agent/, async () => (await import("./agents/agents-page.tsx")).AgentsPage);
const RoutesPage = lazyPage(/^\/routes/, async () => (await import("./routes/routes-page.tsx")).RoutesPage);
const KnowledgePage = lazyPage(
  /^\/knowledge/,
  async () => (await import("./knowledge/knowledge-page.tsx")).KnowledgePage,
);
const HealthPage = lazyPage(/^\/health/, async () => (await import("./health/health-page.tsx")).HealthPage);
const DeadLettersPage = lazyPage(
  /^\/dead-letters/,
  async () => (await import("./dead-letters/dead-letters-page.tsx")).DeadLettersPage,
);
const AccessPage = lazyPage(/^\/access/, async () => (await import("./access/access-page.tsx")).AccessPage);
const SettingsPage = lazyPage(/^\/settings/, async () => (await import("./settings/settings-page.tsx")).SettingsPage);

export function App() {
  const catalog = useQuery(trpc.project.catalog.queryOptions());
  const caller = useQuery({ queryKey: ["caller"], queryFn: loadCaller, staleTime: Number.POSITIVE_INFINITY });
  if (catalog.data && caller.data && errorCode(caller.error) !== "UNAUTHORIZED") return <Shell />;
  const failed = [caller, catalog].find(({ isError }) => isError);
  if (errorCode(failed?.error) === "UNAUTHORIZED")
    return (
      <Empty
        icon={KeyRound}
        title={t`This browser is not signed in`}
        text={t`Open the address that signalbox serve printed when it started. It ends in ?token=… and signs this browser in.`}
      />
    );
  return failed ? (
    <Failed
      title={t`Signalbox cannot be reached`}
      error={failed.error}
      onRetry={() => Promise.all([catalog.refetch(), caller.refetch()])}
    />
  ) : (
    <Loading />
  );
}

function Shell() {
  useEffect(followProject, []);
  const lost = useConnection((state) => state.lost);
  useEffect(() => {
    // A key that is revoked loses its socket, and would otherwise be told only that the server is away.
    if (lost && currentCaller().key !== null) void queryClient.refetchQueries({ queryKey: ["caller"] });
  }, [lost]);
  return (
    <div className="flex h-full">
      <Rail />
      <main className="flex min-w-0 flex-1 flex-col">
        {lost && (
          <p role="status" className="border-b bg-warn-soft px-4 py-1 text-center text-sm">
            {t`The connection to the server is lost. Trying again…`}
          </p>
        )}
        <ReadOnlyBanner />
        <DegradeBanner />
        <PageBoundary>
          <Switch>
            <Route path="/">
              <FlowsPage />
            </Route>
            <Route path="/flows">
              <FlowsPage />
            </Route>
            <Route path="/flows/:name">{({ name }) => <FlowPage name={name} />}</Route>
            <Route path="/flows/:name/history">{({ name }) => <HistoryPage name={name} />}</Route>
            <Route path="/flows/:name/versions">{({ name }) => <VersionsPage name={name} />}</Route>
            <Route path="/runs">
              <RunsPage />
            </Route>
            <Route path="/runs/:id">{({ id }) => <RunPage key={id} id={id} />}</Route>
            <Route path="/saved/:id?">{({ id }) => <SavedRunPage id={id} />}</Route>
            <Route path="/compare">
              <ComparePage />
            </Route>
            <Route path="/inbox">
              <InboxPage />
            </Route>
            <Route path="/agents/:name?">{({ name }) => <AgentsPage name={name} />}</Route>
            <Route path="/agent-keys">
              <AgentsPage showsKeys />
            </Route>
            <Route path="/routes">
              <RoutesPage />
            </Route>
            <Route path="/knowledge/:name?">{({ name }) => <KnowledgePage name={name} />}</Route>
            <Route path="/health">
              <HealthPage />
            </Route>
            <Route path="/dead-letters">
              <DeadLettersPage />
            </Route>
            <Route path="/access">
              <AccessPage />
            </Route>
            <Route path="/access/log">
              <AccessPage showsLog />
            </Route>
            <Route path="/settings">
              <SettingsPage />
            </Route>
            <Route>
              <Empty icon={Compass} title={t`There is no page at this address`}>
                <Link href="/" className={buttonClass()}>
                  {t`Go to the flows`}
                </Link>
              </Empty>
            </Route>
          </Switch>
        </PageBoundary>
      </main>
      <Toaster />
    </div>
  );
}
