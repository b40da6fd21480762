import clsx from "clsx";
import { type ReactNode, useEffect, useState } from "react";
import { Panel, Separator, usePanelRef } from "react-resizable-panels";

interface SidePanelProps {
  open: boolean;
  onOpenChange(open: boolean): void;
  /** In pixels. */
  size: { usual: number; least: number; closed?: number };
  children: ReactNode;
}

/** A panel that is resized and collapsed by its divider, or by `open`. */
export function SidePanel({ open, onOpenChange, size: { usual, least, closed = 0 }, children }: SidePanelProps) {
  const panel = usePanelRef();
  const [initial] = useState(open ? usual : closed);
  useEffect(() => {
    if (!open) panel.current?.collapse();
    else if (panel.current?.isCollapsed()) panel.current.resize(usual);
  }, [open, usual, panel]);
  return (
    <Panel
      panelRef={panel}
      collapsible
      collapsedSize={closed}
      defaultSize={initial}
      minSize={least}
      maxSize="65%"
      groupResizeBehavior="preserve-pixel-size"
      style={{ overflow: "hidden" }}
      onResize={({ inPixels }, _, before) => before && onOpenChange(inPixels > closed + 2)}
    >
      {(open || closed > 0) && children}
    </Panel>
  );
}

export function Divider({ level, label }: { level?: boolean; label: string }) {
  return (
    <Separator
      aria-label={label}
      className={clsx(
        "bg-line outline-none focus-visible:bg-accent data-[separator=active]:bg-accent data-[separator=hover]:bg-accent",
        level ? "h-px" : "w-px",
      )}
    />
  );
}
