import { t } from "@signalbox/shared/language/words";
import { causesOf, effectsOf } from "@signalbox/shared/trace/cause";
import type { Hop } from "@signalbox/shared/trace/hops";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { Section } from "../../ui/section.tsx";
import { SpanLinks } from "../span-links.tsx";
import { useOpen } from "../use-open.ts";

/** The edge along which one step's output went to another, or else its first. */
export function edgeOf({ span, taken }: SpanRecord, to?: string): Hop["edge"] {
  const edge = taken?.find((each) => each.to === to) ?? taken?.[0];
  return edge && { from: span.name, ...edge };
}

/** The messages before and after one. A request's effects are the calls beneath it, which lead into sub-flows. */
export function Lineage({ record, part }: Pick<Hop, "record" | "part">) {
  const open = useOpen();
  const { span, children } = record;
  const reply = (sender: SpanRecord, to?: string) =>
    open.message({ record: sender, part: "reply", edge: edgeOf(sender, to) });
  const request = (receiver: SpanRecord) => open.message({ record: receiver, part: "request" });
  const causes = causesOf(record);
  const calls = span.kind === "run" ? children.slice(0, 1) : children;
  const results =
    span.kind === "run" ? children.filter((step) => effectsOf(step).includes(record) && step.reply) : children;
  const [sources, effects] =
    part === "reply" ? [[...causes, ...results], effectsOf(record)] : [causes, [...calls, record]];
  return (
    <>
      {sources.length > 0 && (
        <Section title={t`Caused by`}>
          <SpanLinks
            records={sources}
            onOpen={(source) => (source === record.parent ? request(source) : reply(source, span.name))}
          />
        </Section>
      )}
      {effects.length > 0 && (
        <Section title={t`Led to`}>
          <SpanLinks
            records={effects}
            onOpen={(effect) => (effect.parent === record ? request(effect) : reply(effect))}
          />
        </Section>
      )}
    </>
  );
}
