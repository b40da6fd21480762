import { comparison } from "../rows.mjs";
import { inTurns } from "../stage.mjs";
import { largeFlow } from "../support.mjs";

async function opening(stage, name, flow, text) {
  const medianOf = await inTurns(await stage.show(flow, text), (address) =>
    stage.withPage(async (page) => ({ [name]: await stage.timed(() => stage.open(page, address)) })),
  );
  return comparison(medianOf, [name]);
}

export async function open(stage) {
  const flow = largeFlow(1000);
  return [
    ...(await opening(stage, "Open 1,000 steps", flow, flow.text)),
    ...(await opening(stage, "Open them with no `layout`", flow, flow.withoutLayout)),
  ];
}
