import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useRef } from "react";
import { Button } from "./button.tsx";
import { isComposing } from "./forms/typing.ts";

interface DialogProps {
  title: string;
  description?: string;
  /** Left out when the user must choose one of the actions. */
  onClose?(): void;
  /** For a dialog that closes like the others, but has nothing to cancel. */
  onDismiss?(): void;
  /** In place of Cancel. */
  closeLabel?: string;
  wide?: boolean;
  onSubmit?(): void;
  actions: ReactNode;
  children?: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({
  title,
  description,
  onClose,
  onDismiss = onClose,
  closeLabel = t`Cancel`,
  wide,
  onSubmit,
  actions,
  children,
}: DialogProps) {
  const hasText = useRef(false);
  const noteText = () => {
    hasText.current = true;
  };
  return (
    <Radix.Root open onOpenChange={() => onDismiss?.()}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 bg-scrim" />
        <Radix.Content
          className={clsx(
            "floating fixed top-[8vh] left-1/2 -translate-x-1/2 rounded-xl",
            wide ? "w-[min(880px,92vw)]" : "w-[480px]",
          )}
          // Escape first ends a composition, or closes a list of completions.
          onEscapeKeyDown={(event) =>
            (isComposing(event) || (event.target as Element).matches("[aria-autocomplete][aria-controls]")) &&
            event.preventDefault()
          }
          // A stray click must not throw away what was typed.
          onInteractOutside={(event) => hasText.current && event.preventDefault()}
          onInput={noteText}
          onPaste={noteText}
          {...(description ? {} : { "aria-describedby": undefined })}
        >
          <form
            className="flex max-h-[88vh] flex-col"
            onSubmit={(event) => {
              event.preventDefault();
              onSubmit?.();
            }}
          >
            <header className="space-y-1 px-5 pt-5 pb-3">
              <Radix.Title className="wrap-anywhere font-semibold text-[15px]">{title}</Radix.Title>
              {description && <Radix.Description className="wrap-anywhere text-muted">{description}</Radix.Description>}
            </header>
            {children && <div className="space-y-3.5 overflow-y-auto px-5 py-1">{children}</div>}
            <footer className="flex justify-end gap-2 px-5 pt-4 pb-5">
              {onClose && <Button onClick={onClose}>{closeLabel}</Button>}
              {actions}
            </footer>
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
