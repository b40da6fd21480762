import { Agent, request } from "node:http";

/** Calls the API over kept-alive connections. `fetch` would cost more than a short run does. */
export function apiClient(address, token) {
  const { hostname, port } = new URL(address);
  const shared = {
    hostname,
    port,
    agent: new Agent({ keepAlive: true }),
    headers: { authorization: `Bearer ${token}` },
  };
  return (method, path, body) =>
    new Promise((resolve, reject) => {
      const onResponse = (response) => {
        const chunks = [];
        response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
        response.on("end", () => {
          const text = Buffer.concat(chunks).toString();
          if (response.statusCode < 300) resolve(JSON.parse(text));
          else reject(new Error(`${method} ${path} answered ${response.statusCode}: ${text}`));
        });
      };
      request({ ...shared, method, path: `/api/v1${path}` }, onResponse)
        .on("error", reject)
        .end(JSON.stringify(body));
    });
}
