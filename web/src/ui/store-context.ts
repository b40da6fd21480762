// biome-ignore-all lint/correctness/noComponentHookFactories: it is called once for each kind of store, as a module loads
import { createContext, use } from "react";
import { type StoreApi, useStore } from "zustand";

/** A store that belongs to one open page: its provider, a selecting hook, and a hook for the store itself. */
export function storeContext<State>(name: string) {
  const Context = createContext<StoreApi<State> | undefined>(undefined);
  function useApi(): StoreApi<State> {
    const store = use(Context);
    if (!store) throw new Error(`The ${name} store has no provider.`);
    return store;
  }
  function useSlice<Slice>(select: (state: State) => Slice): Slice {
    return useStore(useApi(), select);
  }
  return [Context, useSlice, useApi] as const;
}
