import { useEffect, useState } from "react";

const PAUSE_MS = 200;

/** The text as it was at the last pause in typing, since each search may call a model. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), text ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
