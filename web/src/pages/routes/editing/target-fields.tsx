import { withoutKeys } from "@signalbox/shared/language/edits/data";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { FLOW_TARGET } from "@signalbox/shared/language/routes";
import { topicPattern } from "@signalbox/shared/language/topics";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { ArrowUp, Wrench, X } from "lucide-react";
import { canEdit } from "../../../api/caller.ts";
import { refreshFiles, useCatalog } from "../../../api/changes.ts";
import { trpc } from "../../../api/client.ts";
import { Button, IconButton, SMALL_BUTTON } from "../../../ui/button.tsx";
import { at, type Binding, set } from "../../../ui/forms/binding.ts";
import { Field } from "../../../ui/forms/field.tsx";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { Select } from "../../../ui/forms/inputs.tsx";
import { showError } from "../../../ui/toast.tsx";
import { overlaps, type Wiring } from "../map/network.ts";

export const namesOf = (value: Json | undefined) => [value ?? []].flat().map(showPlain);
export const oneOrMore = (names: string[]) => (names.length > 1 ? names : names[0]);

const WAYS = [
  { value: "priority", label: t`The first that is available` },
  { value: "load", label: t`The least busy` },
  { value: "broadcast", label: t`Each of them` },
];

/** Whom a route gives its messages to: `to`, `choose` and `broadcast`, which must agree. */
export function TargetFields({ route, wiring }: { route: Binding; wiring: Wiring }) {
  const data = isObject(route.value) ? route.value : {};
  const [names, topic, catalog] = [namesOf(data.to), showPlain(data.topic), useCatalog()];
  const consumes = (agent: Wiring["agents"][number]) => agent.consumes.some((pattern) => overlaps(pattern, topic));
  const options = [
    ...wiring.agents.filter(consumes).map(({ name }) => ({ value: name, group: t`Agents that consume the topic` })),
    ...wiring.flows.map((flow) => ({ value: FLOW_TARGET + flow, group: t`Flows` })),
    ...wiring.agents.filter((agent) => !consumes(agent)).map(({ name }) => ({ value: name, group: t`Other agents` })),
  ];
  const unlisted = options.filter(({ value }) => !names.includes(value));
  const subscribing = useMutation(
    trpc.agents.setConsumes.mutationOptions({ onSuccess: refreshFiles, onError: (error) => showError(error) }),
  );
  const isInYaml = (name: string) => /\.ya?ml$/i.test(catalog?.agents[name]?.file ?? "");
  const deaf = wiring.agents.filter((agent) => names.includes(agent.name) && !consumes(agent) && isInYaml(agent.name));

  function change(next: string[]) {
    const to = oneOrMore(next);
    if (to === undefined) set(route, { ...withoutKeys(data, ["to", "choose"]), broadcast: true });
    else set(route, { ...withoutKeys(data, names.length === 0 ? ["broadcast"] : []), to });
  }

  function choose(way: string) {
    const rest = withoutKeys(data, ["choose", "broadcast"]);
    set(route, { ...rest, ...(way === "broadcast" && { broadcast: true }), ...(way === "load" && { choose: way }) });
  }

  return (
    <>
      <Field
        title={t`To`}
        problems={[...at(route, "to").problems, ...route.problems.filter(({ path }) => path.length === 0)]}
      >
        {(control) => (
          <div className="space-y-1">
            {names.map((name, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a choice keeps the focus when it is changed
              <div key={index} className="flex items-center gap-0.5">
                <Select
                  aria-label={t`Target ${index + 1}`}
                  className="flex-1"
                  value={name}
                  options={options.filter(({ value }) => value === name || !names.includes(value))}
                  onChange={(next) => change(names.with(index, next))}
                />
                {names.length > 1 && (
                  <IconButton
                    small
                    icon={ArrowUp}
                    label={t`Move ${name} up`}
                    disabled={index === 0}
                    onClick={() => change(names.toSpliced(index, 1).toSpliced(index - 1, 0, name))}
                  />
                )}
                <IconButton
                  small
                  icon={X}
                  label={t`Remove ${name}`}
                  onClick={() => change(names.toSpliced(index, 1))}
                />
              </div>
            ))}
            {(canEdit() || names.length === 0) && (
              <Select
                {...control}
                value=""
                options={[
                  {
                    value: "",
                    label:
                      names.length === 0 && data.broadcast ? t`Each agent that consumes the topic` : t`Add a target…`,
                  },
                  ...unlisted,
                ]}
                onChange={(name) => change([...names, name])}
              />
            )}
          </div>
        )}
      </Field>
      {topicPattern.safeParse(topic).success &&
        deaf.map(({ name, consumes: known }) => (
          <Button
            key={name}
            icon={Wrench}
            className={`${SMALL_BUTTON} max-w-full`}
            disabled={subscribing.isPending}
            onClick={() => subscribing.mutate({ name, consumes: [...known, topic] })}
          >
            <span className="truncate">{t`Let ${name} consume ${topic}`}</span>
          </Button>
        ))}
      {(names.length > 1 || data.choose !== undefined) && (
        <Field
          title={t`Who gets a message`}
          problems={[...at(route, "choose").problems, ...at(route, "broadcast").problems]}
        >
          {(control) => (
            <Select
              {...control}
              value={data.broadcast ? "broadcast" : showPlain(data.choose ?? "priority")}
              options={WAYS}
              onChange={choose}
            />
          )}
        </Field>
      )}
    </>
  );
}
