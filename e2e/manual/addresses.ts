export const USUAL_ADDRESS = "http://127.0.0.1:4400";

/** Points an example at the test's own servers, `{ written: own }`. An address that is not among them is refused. */
export function withOwnAddresses(text, addresses) {
  return text.replace(/\b(?:https?|wss?|postgres|redis):\/\/[^\s"'`/,}]+/g, (origin) => {
    if (addresses[origin]) return addresses[origin];
    if (Object.values(addresses).includes(origin)) return origin;
    throw new Error(`The test has no server to stand for ${origin}.`);
  });
}
