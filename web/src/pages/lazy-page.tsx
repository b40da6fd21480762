// biome-ignore-all lint/correctness/noComponentHookFactories: it is called once for each page, as a module loads
import { type ComponentType, useEffect, useState } from "react";
import { Loading } from "../ui/states.tsx";

/**
 * A page whose code is fetched when it is first needed, and at once if `address` is the one being opened. React's own
 * `lazy` would hold the page back for up to 300 ms after its code had come.
 */
export function lazyPage<Props extends object>(address: RegExp, load: () => Promise<ComponentType<Props>>) {
  let Loaded: ComponentType<Props> | undefined;
  async function fetchCode() {
    Loaded = await load();
  }
  if (address.test(location.pathname)) fetchCode().catch(() => {});
  return function LazyPage(props: Props) {
    const [outcome, setOutcome] = useState<{ fault?: unknown }>();
    const isMissing = !Loaded;
    useEffect(() => {
      if (isMissing)
        fetchCode().then(
          () => setOutcome({}),
          (fault) => setOutcome({ fault }),
        );
    }, [isMissing]);
    if (outcome?.fault) throw outcome.fault;
    return Loaded ? <Loaded {...props} /> : <Loading />;
  };
}
