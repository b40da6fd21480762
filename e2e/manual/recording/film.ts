import gifenc from "gifenc";
import { PNG } from "pngjs";

const { GIFEncoder, quantize, applyPalette } = gifenc;
const SHORTEST_FRAME_MS = 70;
const LAST_FRAME_MS = 3000;
const UNCHANGED = 255;
const KEEP_BENEATH = 1;

/** Collects what Chromium paints, until the function that it gives is called. That gives the frames. */
export async function film(page) {
  const frames = [];
  const session = await page.context().newCDPSession(page);
  session.on("Page.screencastFrame", ({ data, metadata, sessionId }) => {
    frames.push({ png: Buffer.from(data, "base64"), at: metadata.timestamp * 1000 });
    session.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await session.send("Page.startScreencast", { format: "png" });
  return async () => {
    await session.send("Page.stopScreencast");
    return frames;
  };
}

/** A GIF at the speed of the recording. Each frame holds only the pixels that changed, which keeps it small. */
export function asGif(painted) {
  const frames = [];
  for (const [index, frame] of painted.entries()) {
    const next = painted[index + 1]?.at ?? Number.POSITIVE_INFINITY;
    if (next - (frames.at(-1)?.at ?? 0) >= 2 * SHORTEST_FRAME_MS) frames.push(frame);
  }
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const [index, { png, at }] of frames.entries()) {
    const { width, height, data } = PNG.sync.read(png);
    const pixels = new Uint32Array(new Uint8Array(data).buffer);
    const changed = [...pixels.keys()].filter((place) => pixels[place] !== before?.[place]);
    const colours = new Uint8Array(Uint32Array.from(changed, (place) => pixels[place]).buffer);
    const palette = changed.length > 0 ? quantize(colours, UNCHANGED) : [];
    const indexed = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (const [order, colour] of applyPalette(colours, palette).entries()) indexed[changed[order]] = colour;
    gif.writeFrame(indexed, width, height, {
      palette: Array.from({ length: 256 }, (_, colour) => palette[colour] ?? [0, 0, 0]),
      delay: index + 1 < frames.length ? frames[index + 1].at - at : LAST_FRAME_MS,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_BENEATH,
    });
    before = pixels;
  }
  gif.finish();
  return gif.bytes();
}
