import { create } from "zustand";
import { persist } from "zustand/middleware";

export type Theme = "system" | "light" | "dark";

export const useTheme = create(persist<{ theme: Theme }>(() => ({ theme: "system" }), { name: "signalbox.theme" }));

function apply({ theme }: { theme: Theme }): void {
  document.documentElement.dataset.theme = theme;
}

apply(useTheme.getState());
useTheme.subscribe(apply);
