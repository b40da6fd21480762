import { capsOf } from "./keys.ts";

export function KeyCaps({ keys }: { keys: string }) {
  return (
    <span className="flex shrink-0 gap-0.5">
      {capsOf(keys).map((cap) => (
        <kbd
          key={cap}
          className="h-[18px] min-w-[18px] rounded border bg-canvas px-1 text-center font-sans text-muted text-xs"
        >
          {cap}
        </kbd>
      ))}
    </span>
  );
}
