import { t } from "@signalbox/shared/language/words";
import { canEdit } from "../../api/caller.ts";
import { retold } from "../../locales/retold.ts";
import { Section } from "../../ui/section.tsx";
import { Segments } from "../../ui/segments.tsx";
import { showError } from "../../ui/toast.tsx";
import { LEVEL_EFFECTS } from "./degrade-banner.tsx";
import { type Report, useGatewayChange } from "./use-health.ts";

// Keys that are whole numbers would be put ahead of the others.
const OPTIONS = { automatic: t`Automatic`, level_0: "0", level_1: "1", level_2: "2", level_3: "3" };

export function DegradeControl({ report: { degrade, settings } }: { report: Report }) {
  const { mutate } = useGatewayChange({ onError: (error) => showError(error) });
  const { level, is_by_hand, automatic } = degrade;
  const { level_1, level_2, level_3 } = settings.degrade;

  function standing() {
    if (!level_1 && !level_2 && !level_3) return t`No level has a threshold, so it changes only by hand.`;
    if (is_by_hand) return t`The thresholds would give level ${automatic.level}.`;
    return automatic.reason ? retold(automatic.reason) : t`No threshold is reached.`;
  }

  return (
    <Section title={t`Degrade level`}>
      {canEdit() && (
        <Segments<string>
          label={t`Degrade level`}
          value={is_by_hand ? `level_${level}` : "automatic"}
          options={OPTIONS}
          onChange={(value) => mutate({ degrade: { level: value === "automatic" ? null : Number(value.at(-1)) } })}
        />
      )}
      <div className="wrap-anywhere space-y-1 text-sm">
        <p>
          <b className="mr-1 font-semibold">{t`Level ${level}.`}</b>
          {LEVEL_EFFECTS[level]}
        </p>
        <p className="text-muted">{standing()}</p>
      </div>
    </Section>
  );
}
