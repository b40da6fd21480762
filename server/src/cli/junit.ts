import { type CaseResult, type FlowTestResult, problemLines, summaryOf } from "@signalbox/shared/flow-tests/results";

/** XML 1.0 cannot hold these at all, not even as references. */
const UNWRITABLE = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const escaped = (text: string, special: RegExp) =>
  text.replace(UNWRITABLE, "\uFFFD").replace(special, (character) => `&#${character.charCodeAt(0)};`);
const content = (lines: string[]) => escaped(lines.join("\n"), /[&<>\r]/g);

function element(name: string, attributes: Record<string, string | number>, inner = ""): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(String(value), /[&<>"\t\n\r]/g)}"`,
  );
  return `<${name}${pairs.join("")}${inner ? `>${inner}</${name}>` : "/>"}`;
}

const children = (elements: string[]) => `\n${elements.map((each) => `${each}\n`).join("")}`;
const seconds = (cases: CaseResult[]) => (cases.reduce((sum, { elapsed_ms }) => sum + elapsed_ms, 0) / 1000).toFixed(3);

/** A file that cannot be read counts as one test with an error. */
const isBroken = ({ ok, cases }: FlowTestResult) => !ok && cases.length === 0;

function totals(results: FlowTestResult[]) {
  const cases = results.flatMap((result) => result.cases);
  const errors = results.filter(isBroken).length;
  return { tests: cases.length + errors, failures: cases.filter(({ ok }) => !ok).length, errors, time: seconds(cases) };
}

function suite(result: FlowTestResult): string {
  const { flow, file } = result;
  const cases = result.cases.map((each) => {
    const { name, line, problems } = each;
    const lines = problems.flatMap((problem) => [`${file}:${problem.line}`, ...problemLines(problem)]);
    const failure = problems[0] && element("failure", { message: problems[0].message }, content(lines));
    return element("testcase", { name, classname: flow, file, line, time: seconds([each]) }, failure);
  });
  if (isBroken(result)) {
    const lines = summaryOf(result);
    const error = element("error", { message: lines[0] ?? "" }, content(lines));
    cases.push(element("testcase", { name: file, classname: flow, file, time: seconds([]) }, error));
  }
  return element("testsuite", { name: flow, ...totals([result]) }, children(cases));
}

export function junitXml(results: FlowTestResult[]): string {
  const suites = element("testsuites", { name: "signalbox", ...totals(results) }, children(results.map(suite)));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${suites}\n`;
}
