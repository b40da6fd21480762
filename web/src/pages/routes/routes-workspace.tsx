import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { t } from "@signalbox/shared/language/words";
import { Plus } from "lucide-react";
import { lazy, Suspense, useEffect, useEffectEvent } from "react";
import { Group, Panel } from "react-resizable-panels";
import { canEdit } from "../../api/caller.ts";
import { useDocument } from "../../editor/document/document.ts";
import type { OpenFile } from "../../editor/document/open-file.ts";
import { useChecking } from "../../editor/document/use-checking.ts";
import { useShortcuts } from "../../editor/use-shortcuts.ts";
import { Button } from "../../ui/button.tsx";
import { at } from "../../ui/forms/binding.ts";
import { Divider, SidePanel } from "../../ui/side-panel.tsx";
import { Loading } from "../../ui/states.tsx";
import { DeliveryPanel } from "./deliveries/delivery-panel.tsx";
import { useDelivery } from "./deliveries/delivery-scope.tsx";
import { useDesk, useDeskStore } from "./desk.ts";
import { ApplyBar } from "./editing/apply-bar.tsx";
import { RouteForm } from "./editing/route-form.tsx";
import { TopicForm } from "./editing/topic-form.tsx";
import { useAdding, useFileBinding, useProblems, useShownRoute } from "./editing/use-routes.ts";
import type { Wiring } from "./map/network.ts";
import { RouteMap } from "./map/route-map.tsx";
import { RoutesDock } from "./routes-dock.tsx";
import { TrialPanel } from "./trial/trial-panel.tsx";

const RoutesYaml = lazy(() => import("./editing/routes-yaml.tsx"));

interface WorkspaceProps {
  wiring: Wiring;
  file: OpenFile;
}

export function RoutesWorkspace({ wiring, file }: WorkspaceProps) {
  const [desk, problems, add] = [useDeskStore(), useProblems(wiring), useAdding(wiring)];
  const [view, hasDock, hasPanel] = [
    useDesk((state) => state.view),
    useDesk((state) => state.hasDock),
    useDesk((state) => state.hasPanel),
  ];
  const broken = wiring.files.filter(({ isBroken }) => isBroken).map(({ name }) => name);
  useChecking(file.document);
  useShortcuts();
  const { id, open } = useDelivery();
  const close = useEffectEvent(() => open(undefined));
  useEffect(() => desk.subscribe(({ trial }, before) => trial !== before.trial && close()), [desk]);
  useEffect(() => {
    if (id) desk.setState({ hasPanel: true });
  }, [desk, id]);
  return (
    <Group className="min-h-0 flex-1">
      <Panel minSize={420}>
        <Group orientation="vertical">
          <Panel minSize={160}>
            <div className="flex h-full flex-col">
              <div className="min-h-0 flex-1">
                {view === "yaml" ? (
                  <Suspense fallback={<Loading />}>
                    <RoutesYaml key={file.name} problems={problems} />
                  </Suspense>
                ) : (
                  <RouteMap wiring={wiring}>
                    {canEdit() && (
                      <Button look="primary" icon={Plus} onClick={add.route}>{t`Add the first route`}</Button>
                    )}
                  </RouteMap>
                )}
              </div>
              {broken.length > 0 && (
                <p role="status" className="bg-warn-soft px-3.5 py-1 text-sm">
                  {t`Until the error in ${broken.join(", ")} is mended, messages go by its last good version, if the server has seen one.`}
                </p>
              )}
              <ApplyBar file={file} />
            </div>
          </Panel>
          <Divider level label={t`Resize the lower panel`} />
          <SidePanel
            open={hasDock}
            onOpenChange={(next) => desk.setState({ hasDock: next })}
            size={{ usual: Math.round(innerHeight * 0.33), least: 140, closed: 35 }}
          >
            <RoutesDock wiring={wiring} problems={problems} />
          </SidePanel>
        </Group>
      </Panel>
      <Divider label={t`Resize the inspector`} />
      <SidePanel
        open={hasPanel}
        onOpenChange={(next) => desk.setState({ hasPanel: next })}
        size={{ usual: 340, least: 280 }}
      >
        <aside aria-label={t`Inspector`} className="h-full">
          {id && <DeliveryPanel />}
          <Forms wiring={wiring} file={file} problems={problems} isCovered={id !== undefined} />
        </aside>
      </SidePanel>
    </Group>
  );
}

/** The trial stays mounted beneath the others, so that a sent message's reply outlives a look at its trace. */
function Forms({ wiring, file, problems, isCovered }: WorkspaceProps & { problems: Diagnostic[]; isCovered: boolean }) {
  const [binding, index, broken] = [useFileBinding(problems), useShownRoute(), useDocument((state) => state.broken)];
  const topic = useDesk(({ subject }) => (subject && "topic" in subject ? subject.topic : undefined));
  const topics = at(binding, "topics");
  const form =
    index >= 0 ? (
      <RouteForm key={`${file.name} ${index}`} route={at(at(binding, "routes"), index)} index={index} wiring={wiring} />
    ) : (
      topic !== undefined &&
      at(topics, topic).value !== undefined && <TopicForm key={topic} topics={topics} name={topic} />
    );
  return (
    <>
      {form && !isCovered && (
        <div inert={broken} className="h-full overflow-y-auto">
          {form}
        </div>
      )}
      <div hidden={isCovered || Boolean(form)} data-inspector className="h-full overflow-y-auto">
        <TrialPanel wiring={wiring} />
      </div>
    </>
  );
}
