import { t } from "@signalbox/shared/language/words";
import { FileWarning, PanelLeft, PanelRight } from "lucide-react";
import { lazy, Suspense } from "react";
import { Group, Panel } from "react-resizable-panels";
import { Button, IconButton } from "../ui/button.tsx";
import { Divider, SidePanel } from "../ui/side-panel.tsx";
import { Empty, Loading, SeverityIcon } from "../ui/states.tsx";
import { Canvas } from "./canvas/canvas.tsx";
import { PageCommands } from "./canvas/commands/page-commands.tsx";
import { ControlBar } from "./debug/control-bar.tsx";
import { useDocument, useDocumentStore } from "./document/document.ts";
import { ModelNotice } from "./model-notice.tsx";
import { Palette } from "./palette.tsx";
import { showInText, usePanels, usePanelsStore } from "./panels.ts";

const YamlPane = lazy(() => import("./yaml/yaml-pane.tsx"));

/** The document as a picture, as text, or as both. */
export function Views() {
  const [{ view, palette, inspector }, panels] = [usePanels((state) => state), usePanelsStore()];
  const hasPalette = !useDocument((state) => state.readOnly);
  return (
    <div className="flex h-full flex-col">
      <ModelNotice />
      <Group disabled={view === "yaml"} className="min-h-0 flex-1">
        {hasPalette && (
          <>
            <SidePanel
              open={palette}
              onOpenChange={(palette) => panels.setState({ palette })}
              size={{ usual: 176, least: 140 }}
            >
              <Palette />
            </SidePanel>
            <Divider label={t`Resize the palette`} />
          </>
        )}
        <Panel minSize={240} className="relative">
          <Group>
            {view !== "yaml" && (
              <Panel id="canvas" minSize={200} className="relative">
                <Picture />
              </Panel>
            )}
            {view === "split" && <Divider label={t`Resize the YAML pane`} />}
            {view !== "canvas" && (
              <Panel id="yaml" minSize={200}>
                <Suspense fallback={<Loading />}>
                  <YamlPane />
                </Suspense>
              </Panel>
            )}
          </Group>
          {view === "yaml" && <PageCommands />}
          <ControlBar />
          {hasPalette && view !== "yaml" && (
            <IconButton
              icon={PanelLeft}
              label={palette ? t`Hide the palette` : t`Show the palette`}
              className="absolute top-2 left-2 z-10"
              onClick={() => panels.setState({ palette: !palette })}
            />
          )}
          <IconButton
            icon={PanelRight}
            label={inspector ? t`Hide the inspector` : t`Show the inspector`}
            className={view === "canvas" ? "absolute top-2 right-2 z-10" : "absolute top-2 right-3 z-4 bg-panel"}
            onClick={() => panels.setState({ inspector: !inspector })}
          />
        </Panel>
      </Group>
    </div>
  );
}

function Picture() {
  const [document, panels] = [useDocumentStore(), usePanelsStore()];
  const broken = useDocument((state) => state.broken);
  const wasDrawn = useDocument((state) => state.graph !== undefined);
  const mend = (
    <Button onClick={() => showInText(panels, document.getState().diagnostics[0] ?? { line: 1, column: 1 })}>
      {t`Show the error`}
    </Button>
  );
  if (!wasDrawn)
    return (
      <div className="h-full bg-canvas">
        <Empty
          icon={FileWarning}
          title={t`This file cannot be drawn`}
          text={t`It is drawn as soon as its YAML can be read.`}
        >
          {mend}
        </Empty>
      </div>
    );
  return (
    <>
      <Canvas />
      {broken && (
        // Half a typed line is often no YAML, so this waits a moment before it shows.
        <div
          role="status"
          className="pointer-events-none absolute inset-0 z-5 bg-canvas/45 px-11 pt-2 transition-opacity delay-700 starting:opacity-0"
        >
          <div className="floating pointer-events-auto mx-auto flex w-fit items-center gap-2 py-1 pr-1 pl-3 text-sm">
            <SeverityIcon severity="error" />
            {t`The YAML has an error. This is the last good picture.`}
            {mend}
          </div>
        </div>
      )}
    </>
  );
}
