import { t } from "@signalbox/shared/language/words";
import { toBlob } from "html-to-image";
import { dataUrlOf } from "../../ui/data-url.ts";
import { withWholeFlow } from "../canvas/detail.ts";

const MARGIN = 32;
/** Browsers refuse a larger canvas. */
const MOST = { side: 16_000, pixels: 64_000_000 };

const nextFrame = () => new Promise(requestAnimationFrame);

/** All that is drawn, labels and loops included, in the flow's own coordinates. */
function extentOf(viewport: HTMLElement) {
  const origin = viewport.getBoundingClientRect();
  const zoom = new DOMMatrix(getComputedStyle(viewport).transform).a;
  const parts = viewport.querySelectorAll(".react-flow__node, .react-flow__edge, .react-flow__edgelabel-renderer > *");
  const boxes = [...parts].map((part) => part.getBoundingClientRect()).filter(({ width }) => width > 0);
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  return {
    x: (left - origin.left) / zoom - MARGIN,
    y: (top - origin.top) / zoom - MARGIN,
    width: Math.ceil((Math.max(...boxes.map((box) => box.right)) - left) / zoom) + 2 * MARGIN,
    height: Math.ceil((Math.max(...boxes.map((box) => box.bottom)) - top) / zoom) + 2 * MARGIN,
  };
}

const PAINT = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linecap", "stroke-opacity", "opacity"];

/** The library copies an SVG without the style sheets that paint it, so its paint is written on it meanwhile. */
function inlinePaint(viewport: HTMLElement): () => void {
  const parts = [...viewport.querySelectorAll<SVGElement>("svg:not(.lucide) *")].map((part) => {
    const computed = getComputedStyle(part);
    return { part, own: part.style.cssText, paint: PAINT.map((key) => `${key}:${computed.getPropertyValue(key)}`) };
  });
  for (const { part, own, paint } of parts) part.style.cssText = own + paint.join(";");
  return () => {
    for (const { part, own } of parts) part.style.cssText = own;
  };
}

function styledBy(rule: CSSRule): string[] {
  const own = rule instanceof CSSStyleRule ? [...rule.style] : [];
  return "cssRules" in rule ? [...own, ...[...(rule.cssRules as CSSRuleList)].flatMap(styledBy)] : own;
}

const pageRules = () => [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);

/** Copying styles is most of the work, so only those that a style sheet sets are copied. */
const styledProperties = () => [...new Set(pageRules().flatMap(styledBy))].filter((name) => !name.startsWith("--"));

/** The page's fonts with their files inside. The library's own way needs a `<base>`, which the page's policy forbids. */
async function embeddedFonts(): Promise<string> {
  const faces = pageRules().filter((rule) => rule instanceof CSSFontFaceRule);
  const embedded = faces.map(async ({ cssText }) => {
    const [, url] = /url\("(.*?)"\)/.exec(cssText) ?? [];
    return url ? cssText.replace(url, await dataUrlOf(await (await fetch(url)).blob())) : cssText;
  });
  return (await Promise.all(embedded)).join("\n");
}

/** The whole flow as the canvas draws it, wherever the view is. */
export const canvasPicture = () => withWholeFlow(draw);

async function draw(): Promise<Blob> {
  const fontEmbedCSS = await embeddedFonts();
  // The canvas may just have been shown, and its edges follow its nodes by a frame.
  for (let frames = 0; frames < 3; frames++) await nextFrame();
  const viewport = document.querySelector<HTMLElement>(".react-flow__viewport");
  if (!viewport?.querySelector(".react-flow__node")) throw new Error(t`The flow has no steps to draw.`);
  const { x, y, width, height } = extentOf(viewport);
  const restore = inlinePaint(viewport);
  const picture = await toBlob(viewport, {
    width,
    height,
    fontEmbedCSS,
    includeStyleProperties: styledProperties(),
    pixelRatio: Math.min(2, MOST.side / Math.max(width, height), Math.sqrt(MOST.pixels / (width * height))),
    backgroundColor: getComputedStyle(document.body).backgroundColor,
    style: { transform: `translate(${-x}px, ${-y}px)`, backgroundColor: "transparent" },
  }).finally(restore);
  if (!picture) throw new Error(t`The flow is too large for a picture.`);
  return picture;
}
