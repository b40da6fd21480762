import AxeBuilder from "@axe-core/playwright";
import { fill } from "../shared/src/language/words.ts";
import { expect, test } from "./support/test.ts";
import { TOURS } from "./support/tour.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [place, tour] of Object.entries(TOURS))
  test(`axe finds nothing serious in ${place}, in either theme`, { tag: "@slow" }, async ({ page, server, open }) => {
    test.slow();
    const findings: string[] = [];
    async function look(stop: string) {
      for (const colorScheme of ["dark", "light"] as const) {
        await page.emulateMedia({ colorScheme });
        // A colour halfway through its transition belongs to neither theme.
        await page.waitForFunction(() => !document.getAnimations().some((one) => one instanceof CSSTransition));
        // The pages have no frames, and a theme changes nothing but colours.
        const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
        if (await page.getByRole("dialog").count()) axe.include('[role="dialog"]');
        if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
        for (const { id, impact, nodes } of (await axe.analyze()).violations)
          if (impact === "serious" || impact === "critical")
            findings.push(...nodes.map((node) => `${stop}, ${colorScheme}: ${id} ${node.html} ${node.failureSummary}`));
      }
    }
    await tour({ page, server, open, say: (text, ...values) => fill(text, values), look });
    expect(findings).toEqual([]);
  });
