import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { HeartPulse, Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { stringify } from "yaml";
import { canEdit } from "../../api/caller.ts";
import { refreshFiles } from "../../api/changes.ts";
import { client, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";
import { TopicsField } from "../../editor/inspector/controls/topic-fields.tsx";
import { retold } from "../../locales/retold.ts";
import { Button, buttonClass, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { formatAgo, formatMoment } from "../../ui/format.ts";
import { bindValue } from "../../ui/forms/binding.ts";
import { Facts, Section } from "../../ui/section.tsx";
import { Notice } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { namesOf } from "../routes/editing/target-fields.tsx";
import { sampleOf } from "../routes/map/network.ts";
import { type Agent, Presence } from "./presence.tsx";

const NAME = "rounded bg-sunken px-1.5 font-mono text-xs leading-[18px]";

function Names({ names, link, children }: { names: string[]; link?(name: string): string; children?: ReactNode }) {
  return (
    <span className="flex flex-wrap items-center gap-1">
      {names.map((name) =>
        link ? (
          <Link key={name} href={link(name)} className={`${NAME} text-accent hover:underline`}>
            {name}
          </Link>
        ) : (
          <code key={name} className={NAME}>
            {name}
          </code>
        ),
      )}
      {names.length === 0 && <span className="text-muted">{t`None`}</span>}
      {children}
    </span>
  );
}

export function AgentDetails({ agent }: { agent: Agent }) {
  const { name, file, kind, description, problem, capacity, in_flight, instances, last_seen } = agent;
  const [isEditing, setEditing] = useState(false);
  const [, navigate] = useLocation();
  const forgetting = useMutation({
    mutationFn: () => client.keys.forget.mutate({ type: "agent", name }),
    async onSuccess() {
      await outdate(queryClient, trpc.agents.list.pathFilter());
      navigate("/agents");
    },
    onError: (error) => showError(error),
  });
  const waiting = agent.waiting + agent.backlog;
  const topics = (
    <Names names={agent.consumes} link={(topic) => `/routes?${new URLSearchParams({ try: sampleOf(topic, "test") })}`}>
      {kind && canEdit() && (
        <IconButton
          small
          icon={Pencil}
          label={t`Change the topics`}
          className="-my-1"
          onClick={() => setEditing(true)}
        />
      )}
    </Names>
  );
  return (
    <article aria-label={name} className="*:last:border-b-0">
      <Section>
        <header>
          <div className="flex items-center gap-3">
            <h2 className="truncate font-semibold text-[15px]">{name}</h2>
            <Presence agent={agent} />
            <Link
              href={`/health?${new URLSearchParams({ agent: name })}`}
              className={`${buttonClass("quiet")} ml-auto`}
            >
              <HeartPulse size={14} />
              {t`Health`}
            </Link>
          </div>
          {description && <p className="wrap-anywhere text-muted">{description}</p>}
        </header>
        {problem && <Notice severity="error">{retold(problem)}</Notice>}
        {agent.shadowed && (
          <Notice severity="warning">{t`A remote agent has this name too. The file gets the calls.`}</Notice>
        )}
        <Facts
          facts={[
            [t`File`, file ?? undefined],
            [t`Kind`, kind ?? undefined],
            [t`Actions`, <Names key="actions" names={agent.actions} />],
            [t`Topics`, topics],
            [t`Offers the tools`, agent.tools.length > 0 ? <Names key="tools" names={agent.tools} /> : undefined],
            [t`Uses the tools`, agent.uses.length > 0 ? <Names key="uses" names={agent.uses} /> : undefined],
            [t`Calls now`, capacity ? t`${in_flight} of at most ${capacity}` : String(in_flight)],
            [t`Waiting`, waiting > 0 ? String(waiting) : undefined],
            [t`Last online`, last_seen ? formatMoment(last_seen) : undefined],
          ]}
        />
        {last_seen && canEdit() && (
          <div className="flex items-center justify-between gap-3 text-muted text-sm">
            {t`Its messages wait until it connects again. If it is gone for good, forget it.`}
            <Button disabled={forgetting.isPending} onClick={() => forgetting.mutate()}>{t`Forget this agent`}</Button>
          </div>
        )}
      </Section>
      {instances.length > 0 && <Instances agent={agent} />}
      <Schema title={t`Input schema`} schema={agent.input_schema} />
      <Schema title={t`Output schema`} schema={agent.output_schema} />
      {isEditing && <TopicsDialog agent={agent} onClose={() => setEditing(false)} />}
    </article>
  );
}

function Schema({ title, schema }: { title: string; schema: unknown }) {
  if (!schema) return null;
  return (
    <Section title={title}>
      <pre className="wrap-anywhere whitespace-pre-wrap rounded-md bg-sunken px-2.5 py-1.5 text-sm">
        {stringify(schema)}
      </pre>
    </Section>
  );
}

function Instances({ agent: { instances, weights } }: { agent: Agent }) {
  const headings = [t`Instance`, t`Version`, t`Agent key`, t`Calls now`, t`Connected`];
  return (
    <Section title={t`Instances`}>
      <table className="w-full text-left text-sm">
        <thead className="text-muted text-xs">
          <tr>
            {headings.map((heading) => (
              <th key={heading} className="pb-1 font-normal">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {instances.map(({ id, label, version, key, in_flight, concurrency, draining, since }) => (
            <tr key={id} className="wrap-anywhere border-t *:py-1 *:pr-2">
              <td>{label ?? id}</td>
              <td>{weights ? t`${version}, weight ${weights[version] ?? 0}` : version}</td>
              <td>{key}</td>
              <td className="tabular-nums">
                {draining ? t`${in_flight}, then it leaves` : `${in_flight} / ${concurrency}`}
              </td>
              <td title={formatMoment(since)}>{formatAgo(since)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

function TopicsDialog({ agent: { name, consumes }, onClose }: { agent: Agent; onClose(): void }) {
  const [topics, setTopics] = useState<Json | undefined>(consumes);
  const saving = useMutation({
    mutationFn: () => client.agents.setConsumes.mutate({ name, consumes: namesOf(topics) }),
    onSuccess() {
      refreshFiles();
      onClose();
    },
  });
  return (
    <Dialog
      title={t`What ${name} consumes`}
      onClose={onClose}
      onSubmit={saving.mutate}
      actions={<Button type="submit" look="primary" disabled={saving.isPending}>{t`Save`}</Button>}
    >
      <TopicsField
        title={t`Topics`}
        description={t`With commas between them. * stands for one word, and ** for any number.`}
        binding={bindValue(
          topics,
          setTopics,
          saving.error ? [{ path: [], severity: "error", message: saving.error.message }] : [],
        )}
      />
    </Dialog>
  );
}
