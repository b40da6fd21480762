import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const color = (name: string) => `var(--color-${name})`;
const tint = (name: string, percent: number) => `color-mix(in srgb, ${color(name)} ${percent}%, transparent)`;
const wavy = (name: string) => ({
  backgroundImage: "none",
  textDecoration: `underline wavy ${color(name)} 1px`,
  textUnderlineOffset: "3px",
  textDecorationSkipInk: "none",
});
const button = {
  padding: "1px 8px",
  border: `1px solid ${color("line-strong")}`,
  borderRadius: "6px",
  background: color("raised"),
  color: color("ink"),
  fontSize: "12px",
  fontWeight: "500",
};

const surfaces = EditorView.theme({
  "&": { height: "100%", color: color("ink"), fontSize: "12px" },
  "&.cm-focused, .cm-content:focus-visible": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", lineHeight: "18px" },
  ".cm-content": { padding: "6px 0", caretColor: color("ink") },
  ".cm-placeholder": { color: color("muted") },
  ".cm-gutters": { background: color("panel"), color: color("muted"), border: "none" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "32px" },
  ".cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLineGutter": { color: color("ink") },
  ".cm-foldPlaceholder": { background: color("sunken"), border: "none", color: color("muted"), padding: "0 4px" },
  "&.cm-focused .cm-matchingBracket": { background: tint("accent", 18) },
  ".cm-searchMatch": { background: tint("warn", 22) },
  ".cm-searchMatch-selected": { background: tint("warn", 45) },
  ".cm-specialChar": { color: color("bad") },
  ".cm-lintRange-active": { background: tint("warn", 22) },
  ".cm-lintRange-error": wavy("bad"),
  ".cm-lintRange-warning": wavy("warn"),
  ".cm-tooltip": {
    border: `1px solid ${color("line")}`,
    borderRadius: "8px",
    background: color("raised"),
    boxShadow: "var(--shadow-float)",
    color: color("ink"),
    fontFamily: "var(--font-sans)",
  },
  ".cm-tooltip-hover": { maxWidth: "380px", overflow: "hidden" },
  ".cm-tooltip-section:not(:first-child)": { borderTop: `1px solid ${color("line")}` },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { padding: "4px", maxHeight: "220px", fontFamily: "var(--font-mono)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "2px 8px", borderRadius: "5px", lineHeight: "18px" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": { background: color("accent-soft"), color: color("ink") },
  ".cm-completionMatchedText": { textDecoration: "none", color: color("accent") },
  ".cm-completionDetail": { marginLeft: "12px", color: color("muted"), font: "12px var(--font-sans)" },
  ".cm-tooltip.cm-completionInfo": { margin: "0 4px", padding: "6px 10px", maxWidth: "280px" },
  ".cm-diagnostic": { padding: "8px 10px", marginLeft: "0", overflowWrap: "anywhere" },
  ".cm-diagnostic-error": { borderLeft: `3px solid ${color("bad")}` },
  ".cm-diagnostic-warning": { borderLeft: `3px solid ${color("warn")}` },
  ".cm-diagnosticText": { display: "block" },
  ".cm-diagnosticAction": { ...button, margin: "6px 6px 0 0" },
  ".cm-panels": { background: color("panel"), color: color("ink"), zIndex: "5" },
  ".cm-panels-top": { borderBottom: `1px solid ${color("line")}` },
  ".cm-panels-bottom": { borderTop: `1px solid ${color("line")}` },
  ".cm-panel.cm-panel-lint ul [aria-selected], .cm-panel.cm-panel-lint ul:focus [aria-selected]": {
    background: color("accent-soft"),
    color: color("ink"),
  },
  ".cm-panel.cm-search": { padding: "6px 24px 4px 8px" },
  ".cm-panel.cm-search label": {
    display: "inline-flex",
    alignItems: "center",
    verticalAlign: "middle",
    fontSize: "12px",
  },
  ".cm-textfield": { ...button, background: color("panel"), fontWeight: "400" },
  ".cm-button, .cm-button:active": button,
});

const syntax = HighlightStyle.define([
  { tag: [tags.definition(tags.propertyName), tags.keyword], color: color("accent") },
  { tag: [tags.string, tags.regexp], color: color("good") },
  { tag: [tags.number, tags.bool, tags.null, tags.labelName, tags.typeName], color: color("warn") },
  { tag: [tags.comment, tags.meta], color: color("muted"), fontStyle: "italic" },
  { tag: [tags.punctuation, tags.separator], color: color("muted") },
]);

export const theme = [surfaces, syntaxHighlighting(syntax)];
