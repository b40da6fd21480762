import { test as base, expect } from "@playwright/test";
import { Designer } from "./designer.ts";
import { Server } from "./server.ts";

interface Fixtures {
  server: Server;
  designer: Designer;
  /** Starts the server on the files written so far, signs in, and goes to a page. */
  open(path: string): Promise<void>;
  /** Writes one flow and opens it. */
  openFlow(name: string, text: string): Promise<void>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = new Server();
    await use(server);
    await server.dispose();
  },
  designer: ({ page }, use) => use(new Designer(page)),
  open: async ({ page, server }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
    await use(async (path) => {
      await server.start();
      await page.goto(server.address.replace("/?", `${path}?`));
    });
    expect(faults).toEqual([]);
  },
  openFlow: ({ server, open, designer }, use) =>
    use(async (name, text) => {
      server.write(`flows/${name}.yaml`, text);
      await open(`/flows/${name}`);
      await designer.saved();
    }),
});

export { expect };
