import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** Stands between a test's processes and its database, and loses what a network can. */
export async function faultyProxy(url) {
  const target = new URL(url);
  const links = new Set();
  let marker: string | undefined;
  const server = createServer((client) => {
    const upstream = connect(Number(target.port), target.hostname);
    const link = { client, upstream, isSilent: false };
    links.add(link);
    let losesAnswer = false;
    client.on("data", (bytes) => {
      if (marker && bytes.includes(marker) && bytes.includes("commit")) [losesAnswer, marker] = [true, undefined];
      if (!link.isSilent) upstream.write(bytes);
    });
    upstream.on("data", (bytes) => {
      if (!losesAnswer) client.write(bytes);
      else if (bytes.includes("COMMIT")) client.destroy();
    });
    client.on("error", () => {}).on("close", () => upstream.destroy());
    upstream.on("error", () => {}).on("close", () => link.isSilent || client.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const { client } of links) client.destroy();
  });
  return {
    url: Object.assign(new URL(url), { port: server.address().port }).href,
    /** The next commit that holds this text is made, and its sender never hears so. */
    loseAnswerTo(text) {
      marker = text;
    },
    hasLostAnswer: () => marker === undefined,
    /** As a failover to another machine: the old sessions end, but nothing says so. New connections work. */
    fallSilent() {
      for (const link of links) {
        link.isSilent = true;
        link.upstream.destroy();
      }
    },
  };
}
