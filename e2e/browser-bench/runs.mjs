/** One step that waits `ms` for each of `input.items`, `concurrency` at a time. An item is one span and four events. */
export const itemsFlow = (name, ms, concurrency) => `workflow: ${name}
steps:
  - { id: begin, next: each }
  - { id: each, target: wait, with: { for: ${ms}ms }, for_each: { items: "{{ input.items }}", concurrency: ${concurrency} }, next: end }
  - { id: end, payload: done }
`;

export const items = (count) => ({ items: Array.from({ length: count }, (_, index) => index) });

export const tokenOf = (server) => new URL(server.address).searchParams.get("token");

export async function call(server, path, body) {
  const headers = { authorization: `Bearer ${tokenOf(server)}` };
  const options = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  const response = await fetch(`${server.origin}/api/v1${path}`, options);
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

export async function finishedRun(server, flow, input) {
  const report = await call(server, `/flows/${flow}/runs`, { input, wait: true, timeout: "5m" });
  if (report.status !== "succeeded") throw new Error(`A run of ${flow} is ${report.status}.`);
  return report;
}

/** Runs in the page. Gives the time of the first frame after one in which `count` elements match. */
export function shownAt([selector, count]) {
  return new Promise((resolve) => {
    function look() {
      if (document.querySelectorAll(selector).length >= count) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    }
    look();
  });
}

/** Milliseconds from the start of the navigation, with an empty cache. */
export async function timeToShow(page, address, selector, count = 1) {
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(shownAt, [selector, count]);
}

export function ratioRow(work, ours, other, otherName, most, format) {
  const ratio = ours / other;
  return {
    work,
    ours: format(ours),
    other: `${format(other)}, ${otherName}`,
    ratio,
    target: `≤ ${most}×`,
    met: ratio <= most,
  };
}

export const ROUNDS = { warmUps: 1, rounds: Number(process.env.SIGNALBOX_BENCH_ROUNDS ?? 5) };
