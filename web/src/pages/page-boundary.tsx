import { messageOf } from "@signalbox/shared/language/errors";
import { t } from "@signalbox/shared/language/words";
import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { useLocation } from "wouter";
import { Button } from "../ui/button.tsx";
import { Empty } from "../ui/states.tsx";

type Props = { address: string; children: ReactNode };
type State = { address?: string; fault?: string };

class Boundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(thrown: unknown): State {
    return { fault: messageOf(thrown) };
  }

  static getDerivedStateFromProps({ address }: Props, state: State): State | null {
    return address === state.address ? null : { address, fault: undefined };
  }

  override componentDidCatch(thrown: unknown) {
    reportError(thrown);
  }

  override render() {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <Empty icon={CircleAlert} title={t`This page could not be shown`} text={this.state.fault}>
        <Button onClick={() => location.reload()}>{t`Reload`}</Button>
      </Empty>
    );
  }
}

/** Keeps the rail standing when a page fails, as when its code is gone after an upgrade of the server. */
export function PageBoundary({ children }: { children: ReactNode }) {
  return <Boundary address={useLocation()[0]}>{children}</Boundary>;
}
