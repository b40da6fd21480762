import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { CornerDownRight } from "lucide-react";
import { use, useDeferredValue, useMemo } from "react";
import { CompletingInput, type CompletingInputProps } from "./completing-input.tsx";
import { TextInput } from "./inputs.tsx";
import { type Known, suggestNames } from "./name-input.tsx";
import { type Preview, TemplateHelpContext } from "./template-help.ts";

interface TemplateInputProps extends Omit<CompletingInputProps, "suggest" | "takesTemplates"> {
  /** What to preview, when that is not the text itself. */
  previewed?: Json;
  /** Names to offer while the text is no template. */
  known?: Known[];
}

/** Completes and previews where templates are rendered, and is a plain text field anywhere else. */
export function TemplateInput({ previewed, known, className, ...props }: TemplateInputProps) {
  const help = use(TemplateHelpContext);
  if (!help) return <TextInput {...props} className={className} />;
  return (
    <div className={clsx("min-w-0 space-y-1", className)}>
      <CompletingInput
        {...props}
        takesTemplates
        suggest={(text, caret) => help.suggest(text, caret) ?? (known && suggestNames(known, text))}
      />
      <TemplatePreview value={previewed === undefined ? props.value : previewed} />
    </div>
  );
}

function TemplatePreview({ value }: { value: Json }) {
  const [help, settled] = [useDeferredValue(use(TemplateHelpContext)), useDeferredValue(value)];
  return <PreviewLine preview={useMemo(() => help?.preview(settled), [help, settled])} />;
}

export function PreviewLine({ preview }: { preview: Preview | undefined }) {
  if (!preview) return null;
  const { outcome, text, source } = preview;
  return (
    <div data-preview={outcome} title={source} className="flex gap-1 pl-0.5 text-muted text-xs">
      <CornerDownRight size={11} role="img" aria-label={t`Preview`} className="mt-0.5" />
      <p
        className={clsx(
          "wrap-anywhere line-clamp-6 min-w-0 whitespace-pre-wrap",
          outcome === "value" && "rounded bg-sunken px-1 font-mono text-ink",
          outcome === "fault" && "text-warn",
        )}
      >
        {text}
      </p>
    </div>
  );
}
