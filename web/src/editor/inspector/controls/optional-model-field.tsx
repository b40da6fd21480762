import { t } from "@signalbox/shared/language/words";
import { useCatalog } from "../../../api/changes.ts";
import type { ControlProps } from "./control.ts";
import { ModelChoice, ModelField } from "./model-field.tsx";

/** For a step that does part of its work with no model. */
export function OptionalModelField(props: ControlProps) {
  return <ModelChoice {...props} models={useCatalog()?.models} unset={t`No model`} />;
}

export function RankingModelField(props: ControlProps) {
  const { models = [], rerankers = [] } = useCatalog() ?? {};
  if (rerankers.length === 0) return <ModelField {...props} />;
  const usual = rerankers.includes("rerank") ? "rerank" : (rerankers[0] ?? "");
  return <ModelChoice {...props} models={[...rerankers, ...models]} unset={t`Default (${usual})`} />;
}
