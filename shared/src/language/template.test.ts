import { expect, test } from "vitest";
import { compileCondition } from "./conditions.ts";
import { liquid } from "./liquid.ts";
import { Template } from "./template.ts";

const variables = {
  payload: {
    empty: "",
    zero: 0,
    no: false,
    none: null,
    list: [1, { a: 2 }],
    text: "你好🌍",
    sized: { size: "XL" },
    bare: { a: 1 },
    path: "a/b?c",
    dots: "..",
    odd: { toString: 1 },
  },
  steps: { "007": "agent", 问候: "hi" },
  message: { created_at: "2024-06-12T10:00:00.000Z" },
  vars: { base: "http://host:1/v1" },
};
const render = (text, isUrl = false) => new Template(text, isUrl).render(variables, (name) => ({ KEY: "k/y" })[name]);

test.each([
  ["{{ payload.list }}", [1, { a: 2 }]],
  [" {{ payload.list }}", ' [1,{"a":2}]'],
  ["{{ payload.none }}", null],
  ["{{ payload.empty | default: 1 }}", ""],
  ["{{ payload.no | default: 1 }}", false],
  ["{{ payload.none | default: 1 }}", 1],
  ["{{ payload.ghost.deeper | default: payload.other }}", null],
  ["{% assign x = ghost | default: other %}{% if x == nil and ghost == nil %}none{% endif %}", "none"],
  ["{{ payload.text.size }} {{ payload.text.last }} {{ payload.list.first }}", "3 🌍 1"],
  ["{{ payload.sized.size }}", "XL"],
  ["{{ steps.007 }} {{ steps.问候 }}", "agent hi"],
  ["{{ 'now' | date: '%Y-%m-%d %H' }}", "2024-06-12 10"],
  ["{{ payload.list | join: ';' | append: payload.bare }}", '1;{"a":2}{"a":1}'],
  ["{% for x in payload.list %}{{ forloop.index }}{{ x }}{% endfor %}", '112{"a":2}'],
  ["{% capture all %}{{ payload.bare }}{% endcapture %}{{ all }}", '{"a":1}'],
  ["{{ payload.list | map: 'a' }}", [null, 2]],
  ["{{ payload.bare | truncate: 6 }} {{ payload.list | strip }}", '{"a... [1,{"a":2}]'],
  ["{{ 'x' | replace: 'x', payload.bare }}", '{"a":1}'],
  ["Bearer {{ secrets.KEY }}", "Bearer k/y"],
])("%s", (text, expected) => expect(render(text)).toEqual(expected));

test.each([
  ["{{ payload.bare.size }}", "undefined variable"],
  ["{{ payload.none.deeper }}", "undefined variable"],
  ["{{ payload.constructor }}", "undefined variable"],
  ["{{ 1 | divided_by: 0 }}", ""],
  ["{{ 1 | plus: payload.odd }}", "a value of the wrong type"],
  ["{{ payload[payload.bare] }}", "a map cannot be a key"],
  ["{{ secrets.OTHER }}", "OTHER is not set"],
  ["{% assign name = 'secrets' %}{{ [name].KEY }}", "undefined variable"],
  ["{% for i in (1..100000000) %}x{% endfor %}", "limit"],
])("%s is a template_error", (text, says) => {
  expect(() => render(text)).toThrow(
    expect.objectContaining({ failure: { code: "template_error", message: expect.stringContaining(says) } }),
  );
});

test.each([
  "{{ secrets.KEY | base64_encode }}",
  "{% if true %}{{ secrets.KEY }}{% endif %}",
  "{{ secrets }}",
  "{{ secrets.KEY.size }}",
  "{{ x | sample }}",
  "{% render 'x' %}",
  "{% liquid include 'x' %}",
  "{{ x",
])("%s does not compile", (text) => {
  expect(() => new Template(text)).toThrow();
});

test("a template that is nested too deeply says so", () => {
  expect(() => new Template("{% if a %}".repeat(20_000))).toThrow("it is nested too deeply");
});

test("a value in a URL is percent-encoded, unless it begins the URL", () => {
  expect(
    render(
      "{{ vars.base }}/{{ payload.path }}/{% echo payload.path %}/{{ payload.path | raw }}?k={{ secrets.KEY }}",
      true,
    ),
  ).toBe("http://host:1/v1/a%2Fb%3Fc/a%2Fb%3Fc/a%2Fb%3Fc?k=k%2Fy");
  expect(() => render("http://host/{{ payload.dots }}", true)).toThrow("would change the URL's path");
});

test.each([
  [{ field: "payload.ghost", equal: null }, false],
  [{ field: "payload.none", equal: null }, true],
  [{ field: "payload.ghost", not_equal: 1 }, true],
  [{ field: "payload.none", exists: false }, true],
  [{ field: "payload.list", contains: { a: 2 } }, true],
  [{ field: "payload.ghost", in: [null] }, false],
  [{ field: "payload.zero", matches: "0" }, false],
  [{ field: 'steps["007"]', matches: "^(a+)+gent$" }, true],
  [{ field: "payload.list[-1].a", gte: "2" }, true],
])("the condition %j is %s", (condition, expected) => {
  const findings = { problem: ({ message }) => expect.fail(message), reference() {} };
  expect(compileCondition(condition, [], findings)(variables)).toBe(expected);
});

test("a variable costs the same however much text stands before it", () => {
  expect(new Template("x".repeat(4_000_000) + "{{ pass }}".repeat(20_000)).references).toHaveLength(20_000);
});

test("no filter makes [object Object] of a map, as its value or as an argument", () => {
  const values = ["payload.bare", "payload.list", "'a b c'", "1"];
  const endings = ["", ...values.flatMap((one) => [`: ${one}`, ...values.map((other) => `: ${one}, ${other}`)])];
  const slips = Object.keys(liquid.filters).filter((name) =>
    values.some((value) =>
      endings.some((ending) => {
        try {
          return /object.{1,3}object/i.test(JSON.stringify(render(`{{ ${value} | ${name}${ending} }}`)));
        } catch (thrown) {
          return /object Object/.test(thrown.message);
        }
      }),
    ),
  );
  expect(slips).toEqual([]);
});
