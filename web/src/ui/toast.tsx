import { messageOf } from "@signalbox/shared/language/errors";
import { t } from "@signalbox/shared/language/words";
import { X } from "lucide-react";
import { useEffect } from "react";
import { create } from "zustand";
import { IconButton } from "./button.tsx";
import { SeverityIcon } from "./states.tsx";

interface Toast {
  text: string;
  severity: "error" | "warning";
  /** A point of the window, for a refusal that belongs to a spot. */
  at?: { x: number; y: number };
}

const useToast = create<{ toast?: Toast }>(() => ({}));
const dismiss = () => useToast.setState({ toast: undefined });

export function showError(error: unknown, at?: Toast["at"]): void {
  useToast.setState({ toast: { text: messageOf(error), severity: "error", at } });
}

/** For something that was done, but needs a look. */
export function showWarning(text: string): void {
  useToast.setState({ toast: { text, severity: "warning" } });
}

export function Toaster() {
  const { toast } = useToast();
  useEffect(() => {
    if (!toast) return;
    const timer = setTimeout(dismiss, toast.at ? 5000 : 12_000);
    return () => clearTimeout(timer);
  }, [toast]);
  if (!toast) return null;
  const place = toast.at
    ? { left: Math.min(toast.at.x, innerWidth - 400), top: Math.min(toast.at.y + 16, innerHeight - 100) }
    : { bottom: 24, left: "50%", translate: "-50%" };
  return (
    <div
      role="alert"
      style={place}
      className="floating pointer-events-auto fixed z-60 flex max-w-96 items-start gap-2 py-2 pr-2 pl-3"
    >
      <SeverityIcon severity={toast.severity} className="mt-1" />
      <p className="wrap-anywhere py-0.5">{toast.text}</p>
      <IconButton small icon={X} label={t`Dismiss`} onClick={dismiss} />
    </div>
  );
}
