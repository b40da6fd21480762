import { t } from "@signalbox/shared/language/words";
import { Check, Copy } from "lucide-react";
import { useEffect, useState } from "react";
import { IconButton } from "./button.tsx";
import { showError } from "./toast.tsx";

export function CopyButton({ label, text, className }: { label: string; text(): string; className?: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1200);
    return () => clearTimeout(timer);
  }, [copied]);
  async function copy() {
    try {
      await navigator.clipboard.writeText(text());
      setCopied(true);
    } catch {
      showError(t`The browser did not allow copying. It allows it only on localhost and over HTTPS.`);
    }
  }
  return <IconButton small icon={copied ? Check : Copy} label={label} onClick={copy} className={className} />;
}

export function Copyable({ text, label }: { text: string; label: string }) {
  return (
    <div className="flex items-start gap-1 rounded-md bg-sunken py-1 pr-1 pl-2.5">
      <pre className="wrap-anywhere min-w-0 flex-1 whitespace-pre-wrap py-[3px] text-sm">{text}</pre>
      <CopyButton label={label} text={() => text} />
    </div>
  );
}
