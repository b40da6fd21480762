import { t } from "@signalbox/shared/language/words";
import {
  ChartNoAxesColumn,
  ChevronDown,
  CloudOff,
  CloudUpload,
  CodeXml,
  type LucideIcon,
  Undo2,
  Zap,
} from "lucide-react";
import { type ComponentType, lazy, Suspense, useState } from "react";
import { useLocation } from "wouter";
import { versionsAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { Button } from "../../ui/button.tsx";
import { Menu, MenuItem } from "../../ui/menu.tsx";
import type { OpenFile } from "../document/open-file.ts";
import { useShowTriggers } from "../triggers/show.ts";
import { usePublication, useRollBack } from "./publications.ts";
import { UnpublishDialog } from "./unpublish-dialog.tsx";

export interface ServicePanelProps {
  name: string;
  file: OpenFile;
  onClose(): void;
}

type Panel = ComponentType<ServicePanelProps>;

const PublishDialog = lazy(async () => ({ default: (await import("./publish-dialog.tsx")).PublishDialog }));
const UseFlowDialog = lazy(async () => ({ default: (await import("../calling/use-flow-dialog.tsx")).UseFlowDialog }));

/** The ways in which others reach the flow. Each opens a panel, which is loaded when it is chosen. */
const PANELS: { icon: LucideIcon; title: string; Panel: Panel }[] = [
  { icon: CodeXml, title: t`Use this flow`, Panel: UseFlowDialog },
];

/** Publish, and beside it the menu of all else that concerns the flow as a service. */
export function ServiceMenu({ name, file }: { name: string; file: OpenFile }) {
  const [, navigate] = useLocation();
  const [open, setOpen] = useState<{ Panel: Panel }>();
  const { version: live, replaced } = usePublication(name) ?? {};
  const rollBack = useRollBack();
  const showTriggers = useShowTriggers();
  const trigger = canEdit() ? (
    <Button
      aria-label={t`More for callers`}
      title={t`More for callers`}
      icon={ChevronDown}
      className="-ml-px rounded-l-none px-1.5!"
    />
  ) : (
    <Button>
      {t`For callers`}
      <ChevronDown size={14} />
    </Button>
  );
  return (
    <div className="flex shrink-0">
      {canEdit() && (
        <Button
          icon={CloudUpload}
          // The palette has a kind called Publish.
          aria-label={t`Publish the flow`}
          data-command=""
          className="rounded-r-none"
          onClick={() => setOpen({ Panel: PublishDialog })}
        >
          {t`Publish`}
        </Button>
      )}
      <Menu trigger={trigger}>
        {PANELS.map(({ icon, title, Panel }) => (
          <MenuItem key={title} icon={icon} onSelect={() => setOpen({ Panel })}>
            {title}
          </MenuItem>
        ))}
        <MenuItem icon={Zap} onSelect={() => showTriggers()}>
          {t`Triggers`}
        </MenuItem>
        <MenuItem icon={ChartNoAxesColumn} onSelect={() => navigate(versionsAddress(name))}>
          {t`Versions`}
        </MenuItem>
        {canEdit() && live !== undefined && (
          <>
            <hr className="-mx-1 my-1" />
            {replaced && (
              <MenuItem icon={Undo2} onSelect={() => rollBack.mutate({ name, version: replaced })}>
                {t`Roll back to v${replaced}`}
              </MenuItem>
            )}
            <MenuItem icon={CloudOff} danger onSelect={() => setOpen({ Panel: UnpublishDialog })}>
              {t`Unpublish`}
            </MenuItem>
          </>
        )}
      </Menu>
      <Suspense>{open && <open.Panel name={name} file={file} onClose={() => setOpen(undefined)} />}</Suspense>
    </div>
  );
}
