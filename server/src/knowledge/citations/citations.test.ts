import { expect, test } from "vitest";
import { splitClaims } from "./claims.ts";
import { Rules } from "./rules.ts";

const PASSAGES = ["a1b2c3d4", "e5f6a7b8", "returns#3"].map((id, at) => ({ id, content: "", source: `doc${at}.md` }));
const split = (answer) =>
  splitClaims(answer, PASSAGES).map(({ text, citations }) =>
    [text, ...citations.map(({ number, cited }) => number ?? `?${cited}`)].join(" @"),
  );

test.each([
  ["[1]", "1"],
  ["[1, 2]", "1 @2"],
  ["[1][3][1]", "1 @3"],
  ["[1], [2]", "1 @2"],
  ["[1–3]", "1 @2 @3"],
  ["【1】", "1"],
  ["【1、2】", "1 @2"],
  ["［２，３］", "2 @3"],
  ["[^2]", "2"],
  ["[[2]]", "2"],
  ["[2](https://example.com/a)", "2"],
  ["【2†source】", "2"],
  ["[Source 2]", "2"],
  ["(Sources 1 and 2)", "1 @2"],
  ["（来源：3）", "3"],
  ["[e5f6a7b8]", "2"],
  ["(returns#3)", "3"],
  ["[id: a1b2c3d4, e5f6a7b8]", "1 @2"],
  ["a1b2c3d4", "1"],
  ["[doc1.md]", "2"],
  ["[4]", "?4"],
  ["[0]", "?0"],
  ["[ffff0000]", "?ffff0000"],
])("%s cites %s, before or after the full stop", (marker, cited) => {
  expect(split(`It is free ${marker}. So is this.`)).toEqual([`It is free. @${cited}`, "So is this."]);
  expect(split(`退货免费。${marker}换货也是。`)).toEqual([`退货免费。 @${cited}`, "换货也是。"]);
});

test.each([
  ["Wait thirty (30) days [sic], or use `list[1]`.", ["Wait thirty (30) days [sic], or use list[1]."]],
  ["See [form B2](https://example.com) [1].", ["See form B2. @1"]],
  [
    "Dr. Lee pays 4.50 EUR, e.g. by card, at 9 a.m. on Jan. 5 [1]. See example.com [2]!",
    ["Dr. Lee pays 4.50 EUR, e.g. by card, at 9 a.m. on Jan. 5. @1", "See example.com! @2"],
  ],
  ['It says "Stop. Then wait." [1] Go on [2].', ['It says "Stop. Then wait." @1', "Go on. @2"]],
  [
    "手册写道“先断电。再拆灯。”[1]保修两年[2]；运费自理[3]。",
    ["手册写道“先断电。再拆灯。” @1", "保修两年； @2", "运费自理。 @3"],
  ],
  [
    "Yes. It is free. It is fast [1]. It is blue. Anything else?",
    ["Yes. It is free. @1", "It is fast. @1", "It is blue."],
  ],
  ["It is free.\n\nIt is\nfast [1].", ["It is free.", "It is fast. @1"]],
  [
    "# Returns\r\nThe steps [2]:\r\n1. **Pack** it.\r\n2. Send it [1].\r\n\r\nDone.",
    ["Pack it. @2", "Send it. @1", "Done."],
  ],
  ["[1] It is free. [2] It is fast.", ["It is free. @1", "It is fast. @2"]],
  ["## Refunds take 90 days", ["Refunds take 90 days"]],
  ["| Item | Years |\n|---|---|\n| Lamp | 2 [1] |\n```\nrun(1)\n```", ["Lamp | 2 @1"]],
  ["It is free [1].\n\nSources:\n[1] Handbook 2024\n- [2] Other\nIt is gold.", ["It is free. @1", "It is gold."]],
  ["退货免费。\n换货也免费。\n来源：[1]、[2]", ["退货免费。 @1 @2", "换货也免费。 @1 @2"]],
  [" [1] \n", []],
])("the claims of %j", (answer, claims) => {
  expect(split(answer)).toEqual(claims);
});

function faults(claim, content, more = {}) {
  const passages = [{ content, ...more }];
  return splitClaims(`${claim} [1]`, passages).flatMap((each) => new Rules(passages).faultsOf(each));
}

test.each([
  ["It takes 30 days.", "within thirty days"],
  ["It takes twenty-five days.", "２５天内"],
  ["It costs 1,200.50 EUR.", "€1200.5"],
  ["It costs 1200.5 EUR.", "1.200,50 €"],
  ["It costs 4.90.", "4,90 €"],
  ["It is 12000.", "12\u202f000"],
  ["We sold 1.5 million.", "售出150万件"],
  ["售出一百五十万件。", "1,500,000 sold"],
  ["共三亿五千万元。", "350 million"],
  ["运费两百五元，押金一千零一元。", "250，1001"],
  ["收取百分之十五，重三点五公斤。", "15% and 3.5kg"],
  ["二〇二四年三月五日生效。", "from 2024-03-05"],
  ["From March 5th, 2024.", "05.03.2024"],
  ["Two hundred and five, or a dozen.", "205 or 12"],
  ["It takes 3 to 5 days.", "3-5 days"],
  ["Open 9 am to 5:30 pm, Monday to Friday.", "周一至周五 09:00-17:30"],
  ["下午五点关门。", "closes at 17:00"],
  ["The warranty is 1 year.", "for a year"],
  ["One of the first things is a label.", "Print the label."],
  ["万一损坏，一般十分方便，请查一下第三方的一个页面。", "损坏可以换。"],
  ["Ask Zoë Müller's team at Help@Example.com about RMA-12.", "ZOE MULLER, help@example.com, rma12"],
  ["Return Window: it is short.", "short"],
  ["According to Passage 1, it is free.", "free"],
  ["It ships from Shanghai.", "从上海发货"],
  ['It says "keep the box … for returns".', "Keep the\nbox, please, for returns."],
  ["负责人是王芳，见《退货 政策》。", "退货政策：请找王芳。"],
])("the rules find nothing in %j against %j", (claim, passage) => {
  expect(faults(claim, passage)).toEqual([]);
});

test.each([
  ["It takes 60 days.", "30 days or 160", "number 60"],
  ["It takes 3 days.", "30 days, 0.3 or 3.5", "number 3"],
  ["It takes sixty days.", "30 days", "number sixty"],
  ["It lasts one year.", "two years", "number one"],
  ["保修三年。", "保修十三年", "number 三"],
  ["保修一年。", "统一保修两年", "number 一"],
  ["需要十分钟。", "需要五分钟", "number 十"],
  ["It is 5 million.", "5 thousand", "number 5 million"],
  ["Keep it at -5 degrees.", "at 5 degrees", "number -5"],
  ["It closes at 5 pm.", "It opens at 5 am.", "number 5 pm"],
  ["It begins in April.", "in June", "number April"],
  ["Card 12345678901234567891.", "12345678901234567892", "number 12345678901234567891"],
  ["Use form RMA-12.", "form RMA-123, 12 pages", "name RMA-12"],
  ["Write to help@example.com.", "selfhelp@example.com", "name help@example.com"],
  ["Ask Dr. Ann about it.", "Ask Anna.", "name Ann"],
  ["DHL brings it.", "UPS brings it.", "name DHL"],
  ["由DHL配送。", "由顺丰配送。", "name DHL"],
  ["负责人是李强。", "负责人是王芳。", "name 李强"],
  ["仓库位于杭州市。", "仓库位于苏州市。", "name 杭州"],
  ['It says "always free".', "It is free, not always.", "quotation “always free”"],
  ["手册说「永久免费」。", "首次免费", "quotation “永久免费”"],
])("%j against %j fails on the %s", (claim, passage, fault) => {
  expect(faults(claim, passage)).toEqual([`The ${fault} is not in the cited text.`]);
});

test("a passage's heading, source and page count, but its page is no other number", () => {
  const where = { heading: "Nordlys lamps", source: "Handbook.pdf", page: 7 };
  expect(faults("The Handbook says on page 7 that Nordlys is dimmable.", "It dims.", where)).toEqual([]);
  expect(faults("It takes 7 days.", "It takes days.", where)).toHaveLength(1);
});
