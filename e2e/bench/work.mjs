// What both contestants are given to do.

/** 200 bytes as JSON. */
export const PAYLOAD = { text: "x".repeat(189) };

export const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`);

/** Does `work` `count` times, `atOnce` at a time. Gives the results and the milliseconds that all of it took. */
export async function timed({ count = 1, atOnce = 1 }, work) {
  const results = [];
  let begun = 0;
  const lane = async () => {
    while (begun++ < count) results.push(await work());
  };
  const start = performance.now();
  await Promise.all(Array.from({ length: atOnce }, lane));
  return { ms: performance.now() - start, results };
}
