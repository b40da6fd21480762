// Loaded into the server, since what a heap holds after a collection cannot be seen from outside.
function report() {
  const { rss } = process.memoryUsage();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  const code = require("node:v8").getHeapCodeStatistics();
  const { user, system } = process.cpuUsage();
  process.send({
    rss,
    heap: heapUsed + external,
    code: code.code_and_metadata_size + code.bytecode_and_metadata_size,
    handles: process.getActiveResourcesInfo().length,
    cpu: user + system,
  });
}

if (require("node:worker_threads").isMainThread) process.on("message", report).on("disconnect", () => process.exit());
