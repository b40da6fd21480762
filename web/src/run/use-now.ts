import { useEffect, useReducer } from "react";

/** The time, with a new render ten times a second while something is going on. */
export function useNow(ticking: boolean): number {
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(tick, 100);
    return () => clearInterval(timer);
  }, [ticking]);
  return Date.now();
}
