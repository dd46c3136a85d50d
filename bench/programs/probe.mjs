// Preloaded into each server: it reports the memory in use when asked, and ends with the benchmark.
process.on("message", () => {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  process.send({ heap: heapUsed + external, rss });
});
process.on("disconnect", () => process.exit());
process.channel?.unref();
