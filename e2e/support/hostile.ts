import { expect, type Page } from "@playwright/test";

const LONG = "W".repeat(90);
const OVERRIDE = "\u202e";

/** An id takes only letters, digits, _ and -, so the worst one is long. */
export const longName = (place: string) => `${place}_${LONG}`.slice(0, 100);

/** It begins with the name of its place, so that the test can tell that it has arrived. Its addresses are the page's own. */
export const hostile = (place: string) =>
  [
    `@${place}`,
    `"'></textarea><img data-injected src=/leak onerror=ran()><script data-injected>ran()</script>`,
    "[link](javascript:ran()) ![picture](/leak)",
    `${LONG}${LONG} ${OVERRIDE}fdp.exe`,
  ].join(" ");

/** Runs in the page. Gives a line for each thing that people's text has made of itself, other than text. */
function inspect([long, override]: string[]) {
  const faults: string[] = [];
  const tell = (what: string, element: Element) =>
    faults.push(`${what}: ${element.cloneNode().outerHTML.slice(0, 160)}`);
  for (const element of document.querySelectorAll("[data-injected], body script, iframe, object, embed"))
    tell("an injected element", element);
  for (const element of document.querySelectorAll("[href]:not(.react-flow__attribution a), [src]")) {
    const address = new URL(element.getAttribute("href") ?? element.getAttribute("src"), location.href);
    if (address.origin !== location.origin || address.pathname === "/leak") tell("an injected address", element);
  }

  for (const control of document.querySelectorAll(
    "body:not(:has([role=dialog])) main > header :is(a, button:enabled)",
  )) {
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) tell("out of reach", control);
  }

  /** The first box that a text sticks out of, unless it is cut with an ellipsis or is code that scrolls. */
  function spilledFrom(text: Node) {
    const range = new Range();
    range.selectNode(text);
    let { right } = range.getBoundingClientRect();
    for (let box = text.parentElement; box; box = box.parentElement) {
      const { display, textOverflow, overflowX, position } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      const edge = box.getBoundingClientRect().right;
      const isCut =
        overflowX !== "visible" && (textOverflow === "ellipsis" || box.matches("pre, .cm-scroller, .sr-only"));
      if (isCut) right = Math.min(right, edge);
      if (right > edge + 12) return box;
      if (position === "fixed" || box.matches(".react-flow__node, .react-flow__edgelabel-renderer > *")) break;
    }
    return undefined;
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const [parent, words] = [text.parentElement, text.textContent];
    if (!parent.checkVisibility() || parent.closest("textarea, option")) continue;
    const box = words.includes(long) && spilledFrom(text);
    if (box) tell(`"${words.slice(0, 20)}" sticks out of`, box);
    const { display, unicodeBidi } = getComputedStyle(parent);
    if (words.includes(override) && display === "inline" && unicodeBidi === "normal")
      tell(`"${words.slice(0, 20)}" turns its neighbours round from`, parent);
  }
  return faults;
}

/** Collects whatever runs, is fetched or breaks the policy, from before the first page loads. */
export async function watch(page: Page) {
  const faults: string[] = [];
  await page.exposeFunction("ran", (what = "A script ran.") => faults.push(what));
  await page.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) =>
      window.ran(`${event.violatedDirective}: ${event.blockedURI}`),
    ),
  );
  page.on("dialog", (dialog) => faults.push(`A dialog opened: ${dialog.message()}`));
  page.on("request", (request) => {
    const [{ origin, pathname }, own] = [
      new URL(request.url()),
      URL.canParse(page.url()) && new URL(page.url()).origin,
    ];
    if (pathname === "/leak" || (own !== "null" && origin !== own)) faults.push(`A request went to ${request.url()}`);
  });
  return {
    faults,
    /** Waits until the text of each place shows, and then inspects the whole page. */
    async look(stop: string, ...places: string[]) {
      for (const place of places) await expect(page.locator("body"), stop).toContainText(place);
      await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
      const found = await page.evaluate(inspect, [LONG.slice(0, 60), OVERRIDE]);
      faults.push(...[...new Set(found)].map((fault) => `${stop}: ${fault}`));
    },
  };
}
