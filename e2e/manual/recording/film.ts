import gifenc from "gifenc";
import { PNG } from "pngjs";

const { GIFEncoder, quantize, nearestColorIndex } = gifenc;
const SHORTEST_FRAME_MS = 70;
const LAST_FRAME_MS = 3000;
const UNCHANGED = 255;
const KEEP_BENEATH = 1;
const EXACT_COLOURS = 100;

const rgb = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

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
    // They are encoded side by side, and may arrive out of order.
    return frames.sort((one, other) => one.at - other.at);
  };
}

/** The commonest colours stay exact, or what is wiped from a plain background would leave a ghost. */
function paletteOf(pixels: Uint32Array) {
  const counts = new Map();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colours = [...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one));
  const rare = new Uint8Array(Uint32Array.from(colours.slice(EXACT_COLOURS)).buffer);
  const palette = colours.slice(0, EXACT_COLOURS).map(rgb);
  if (rare.length > 0) palette.push(...quantize(rare, UNCHANGED - EXACT_COLOURS));
  return { palette, places: new Map(colours.map((pixel) => [pixel, nearestColorIndex(palette, rgb(pixel))])) };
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
    const isChanged = (pixel, place) => pixel !== before?.[place];
    const { palette, places } = paletteOf(pixels.filter(isChanged));
    const indexed = new Uint8Array(
      pixels.map((pixel, place) => (isChanged(pixel, place) ? places.get(pixel) : UNCHANGED)),
    );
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
