import { webhookInput } from "@signalbox/shared/compiler/triggers";
import type { Json } from "@signalbox/shared/language/json";
import type { Webhook } from "@signalbox/shared/language/triggers";
import { t } from "@signalbox/shared/language/words";
import { useMutation, useQuery } from "@tanstack/react-query";
import { LoaderCircle, Play, Radio, X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useCatalog } from "../../api/changes.ts";
import { client, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";
import { retold } from "../../locales/retold.ts";
import { Payload } from "../../run/payload.tsx";
import { useRun } from "../../run/run-store.ts";
import { Button, IconButton, SMALL_BUTTON } from "../../ui/button.tsx";
import { formatMoment } from "../../ui/format.ts";
import { Help } from "../../ui/forms/field.tsx";
import { Failed, Loading, Notice } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";

/** The request may reach any server, so the page asks rather than waits to be told. */
const POLL_MS = 700;

interface Address {
  flow: string;
  name: string;
}

/** Catches the next request to a webhook, published or not. `webhook` is undefined while its settings have an error. */
export function SampleCatcher({ flow, name, webhook }: Address & { webhook: Webhook | undefined }) {
  const address = { flow, name };
  const { data: state } = useQuery(
    trpc.triggers.catching.queryOptions(address, {
      enabled: webhook !== undefined,
      refetchInterval: ({ state }) => (state.data?.is_listening ? POLL_MS : false),
    }),
  );
  const refreshing = {
    onSuccess: () => outdate(queryClient, trpc.triggers.catching.pathFilter()),
    onError: (error: unknown) => showError(error),
  };
  const listen = useMutation(trpc.triggers.listen.mutationOptions(refreshing));
  const stop = useMutation(trpc.triggers.stopListening.mutationOptions(refreshing));
  const discard = useMutation(trpc.triggers.discardSample.mutationOptions(refreshing));

  // Whoever mends a setting after a refusal expects the next request to be judged by it.
  const follow = useEffectEvent(() => webhook && state?.is_listening && listen.mutate({ flow, webhook }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: it is to run when the settings change
  useEffect(() => void follow(), [JSON.stringify(webhook)]);

  const catchButton = (label: string) => (
    <Button
      icon={Radio}
      disabled={!webhook || listen.isPending}
      onClick={() => webhook && listen.mutate({ flow, webhook })}
    >
      {label}
    </Button>
  );

  function content() {
    if (state?.is_listening)
      return (
        <>
          <div className="flex h-7 items-center gap-1.5 text-sm">
            <LoaderCircle size={14} className="animate-spin text-accent" />
            <span className="flex-1">{t`Waiting for a request…`}</span>
            <Button look="quiet" className={SMALL_BUTTON} onClick={() => stop.mutate(address)}>
              {t`Stop waiting`}
            </Button>
          </div>
          {state.refusal ? (
            <Notice severity="warning">{`${t`A request was refused.`} ${retold(state.refusal)}`}</Notice>
          ) : (
            <Help description={t`Send one to the address above within 10 minutes, with the secret or the signature.`} />
          )}
        </>
      );
    if (!state?.caught_at)
      return (
        <>
          {catchButton(t`Catch a sample request`)}
          <Help description={t`It works before the flow is published, and the sample can be a run's input.`} />
        </>
      );
    return (
      <>
        <div className="flex h-6 items-center justify-between gap-2 text-sm">
          <span className="truncate font-medium">{t`Caught ${formatMoment(state.caught_at)}`}</span>
          <IconButton
            small
            icon={X}
            className="-mr-1"
            label={t`Discard the sample`}
            onClick={() => discard.mutate(address)}
          />
        </div>
        <Sample address={address} webhook={webhook} caughtAt={state.caught_at} again={catchButton(t`Catch another`)} />
      </>
    );
  }
  return (
    <div aria-live="polite" className="-mx-2.5 space-y-1.5 border-t px-2.5 pt-2.5">
      {content()}
    </div>
  );
}

interface SampleProps {
  address: Address;
  webhook: Webhook | undefined;
  caughtAt: number;
  again: ReactNode;
}

function Sample({ address, webhook, caughtAt, again }: SampleProps) {
  const vars = useCatalog()?.vars ?? {};
  const launcher = useRun((state) => state.launcher);
  const { data, error, refetch } = useQuery({
    queryKey: ["webhook sample", address, caughtAt],
    queryFn: async () => ({ payload: (await client.triggers.sample.query(address)).request as Json }),
    staleTime: Infinity,
  });
  if (error) return <Failed title={t`The sample could not be loaded`} error={error} onRetry={refetch} />;
  if (!data) return <Loading />;
  function startOn(request: Json) {
    try {
      launcher?.start(webhook ? webhookInput(webhook, request, vars) : request);
    } catch (thrown) {
      showError(thrown);
    }
  }
  return (
    <>
      <div className="flex flex-wrap gap-1.5">
        {launcher && (
          <Button icon={Play} onClick={() => startOn(data.payload)}>
            {t`Use as input`}
          </Button>
        )}
        {again}
      </div>
      <div aria-live="off">
        <Payload carried={data} name={webhook?.input === undefined ? "input" : "payload"} />
      </div>
    </>
  );
}
