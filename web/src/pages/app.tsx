import { useQuery } from "@tanstack/react-query";
import { Compass, KeyRound } from "lucide-react";
import { useEffect } from "react";
import { Link, Route, Switch } from "wouter";
import { followProject } from "../api/changes.ts";
import { errorCode, trpc, useConnection } from "../api/client.ts";
import { buttonClass } from "../ui/button.tsx";
import { Empty, Failed, Loading } from "../ui/states.tsx";
import { Toaster } from "../ui/toast.tsx";
import { FlowPage } from "./flow/flow-page.tsx";
import { FlowsPage } from "./flows/flows-page.tsx";
import { Rail } from "./rail.tsx";
import { RunPage } from "./runs/run-page.tsx";
import { RunsPage } from "./runs/runs-page.tsx";

export function App() {
  const catalog = useQuery(trpc.project.catalog.queryOptions());
  if (catalog.data) return <Shell />;
  if (errorCode(catalog.error) === "UNAUTHORIZED")
    return (
      <Empty
        icon={KeyRound}
        title="This browser is not signed in"
        text="Open the address that signalbox serve printed when it started. It ends in ?token=… and signs this browser in."
      />
    );
  return catalog.isError ? (
    <Failed title="Signalbox cannot be reached" error={catalog.error} onRetry={catalog.refetch} />
  ) : (
    <Loading />
  );
}

function Shell() {
  useEffect(followProject, []);
  const lost = useConnection((state) => state.lost);
  return (
    <div className="flex h-full">
      <Rail />
      <main className="flex min-w-0 flex-1 flex-col">
        {lost && (
          <p role="status" className="border-b bg-warn-soft px-4 py-1 text-center text-sm">
            The connection to the server is lost. Trying again…
          </p>
        )}
        <Switch>
          <Route path="/">
            <FlowsPage />
          </Route>
          <Route path="/flows">
            <FlowsPage />
          </Route>
          <Route path="/flows/:name">{({ name }) => <FlowPage key={name} name={name} />}</Route>
          <Route path="/runs">
            <RunsPage />
          </Route>
          <Route path="/runs/:id">{({ id }) => <RunPage key={id} id={id} />}</Route>
          <Route>
            <Empty icon={Compass} title="There is no page at this address">
              <Link href="/" className={buttonClass()}>
                Go to the flows
              </Link>
            </Empty>
          </Route>
        </Switch>
      </main>
      <Toaster />
    </div>
  );
}
