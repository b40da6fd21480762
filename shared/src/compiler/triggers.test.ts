import { expect, test } from "vitest";
import { compileFlow } from "./compile.ts";
import { addNeeds, noNeeds } from "./needs.ts";

const SECRET = 'secret: "{{ secrets.HOOK }}"';
const found = (triggers, rest = "") =>
  compileFlow(`workflow: f\ntriggers: [${triggers}]\n${rest}steps: [{ id: a }]\n`).diagnostics.map(
    ({ severity, path, message }) => `${severity} ${path.slice(1).join(".")} ${message}`,
  );

test.each([
  "",
  '{ cron: "0 9 * * MON-FRI", timezone: Asia/Kolkata, missed: skip, input: { day: "{{ payload.date }} {{ vars.x }}" } }',
  '{ cron: "@hourly" }, { cron: "*/5 * * * * *", timezone: UTC }, { cron: "0 0 29 2 *" }',
  `{ webhook: { ${SECRET} } }, { webhook: { ${SECRET}, name: pay, signature: stripe, tolerance: 1m, wait: 5s } }`,
  `{ webhook: { ${SECRET}, signature: hmac, header: X-Shop-Hmac, delivery_id: headers.X-Shop-Id, wait: true } }`,
])("[%s] is accepted without a word", (triggers) => expect(found(triggers)).toEqual([]));

test.each([
  ['{ cron: "61 * * * *" }', /^error 0.cron .*minute: 61/],
  ['{ cron: "0 9 * *" }', /^error 0.cron .*Give minute, hour/],
  ['{ cron: "" }', /^error 0.cron /],
  ['{ cron: "2030-01-01T09:00:00" }', /^error 0.cron .*not a cron expression/],
  ['{ cron: "0 0 30 2 *" }', /^error 0.cron .*never comes/],
  ['{ cron: "@daily", timezone: Europe/Berlinn }', /^error 0.timezone .*Did you mean "Europe\/Berlin"/],
  ['{ cron: "@daily", timezone: CST }', /^error 0.timezone .*such as Europe/],
  ['{ cron: "@daily", input: "{{ secrets.KEY }}" }', /^error 0.input .*only vars/],
  ["{ timezone: UTC }", /^error 0 .*needs cron or webhook/],
  [`{ cron: "@daily", webhook: { ${SECRET} } }`, /^error 0.cron .*two triggers/],
  ["{ webhook: {} }", /^error 0.webhook.secret .*required/],
  ["{ webhook: { secret: hunter22 } }", /^warning 0.webhook.secret .*Move it to .env/],
  ['{ webhook: { secret: "{{ vars.key }}" } }', /^error 0.webhook.secret .*secrets.NAME/],
  [`{ webhook: { ${SECRET} } }, { webhook: { ${SECRET} } }`, /^error 1.webhook .*has this address/],
  [`{ webhook: { ${SECRET}, signature: github, tolerance: 1m } }`, /^error 0.webhook.tolerance /],
  [`{ webhook: { ${SECRET}, signature: github, header: X-Mine } }`, /^error 0.webhook.header /],
  [`{ webhook: { ${SECRET}, delivery_id: event_id } }`, /^error 0.webhook.delivery_id /],
])("[%s] is reported", (triggers, pattern) => expect(found(triggers)).toEqual([expect.stringMatching(pattern)]));

test("a schedule's input must meet the flow's schema", () => {
  expect(found('{ cron: "@daily" }', "input: { type: object, required: [city] }\n")).toEqual([
    expect.stringMatching(/^error 0.input Every run .*"city"/),
  ]);
});

test("a webhook is warned of an input that no request can meet", () => {
  const input = "input: { required: [body, city, unit], properties: { unit: { default: C } } }\n";
  expect(found(`{ webhook: { ${SECRET} } }`, input)).toEqual([
    expect.stringMatching(/^warning 0.webhook .*requires city, .*payload.body.city/),
  ]);
});

test("a bundle needs a webhook's secret", () => {
  const needs = noNeeds();
  addNeeds(needs, { triggers: [{ webhook: { secret: "{{ secrets.HOOK }}" } }] }, { agents: {}, flows: [] });
  expect([...needs.secrets]).toEqual(["HOOK"]);
});

test("a required name that is no text is one problem, and none of the webhook's", () => {
  expect(found(`{ webhook: { ${SECRET} } }`, "input: { required: [{ a: 1 }] }\n")).toEqual([
    expect.stringContaining("must be text"),
  ]);
});
