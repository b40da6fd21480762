import { createContext, type ReactNode, use } from "react";

const LockedContext = createContext(false);

export const useIsLocked = () => use(LockedContext);

interface LockedProps {
  when: boolean;
  className?: string;
  children: ReactNode;
}

/** Shows a form for reading only: its fields take nothing, and its buttons are left out. */
export function Locked({ when, className = "", children }: LockedProps) {
  return (
    <fieldset disabled={when} className={`min-w-0 ${className}`}>
      <LockedContext value={when}>{children}</LockedContext>
    </fieldset>
  );
}
