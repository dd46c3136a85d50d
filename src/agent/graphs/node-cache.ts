// A node's cache is keyed by its input alone, so it would give one tenant the results of another.
import { Pregel } from "@langchain/langgraph/pregel";

const KEY = "__deephost_no_cache";

// A subgraph, or a graph that a node calls, cannot be copied without its cache. Each graph takes its settings for a run
// from this method. The patch does nothing outside a graph that has the key in its config.
const libraryDefaults = Pregel.prototype._defaults;
Pregel.prototype._defaults = function (config) {
  const defaults = libraryDefaults.call(this, config);
  if (!this.cache || !config.configurable?.[KEY]) return defaults;
  return defaults.map((setting) => (setting === this.cache ? undefined : setting)) as typeof defaults;
};

/** What to put in `configurable`, so that no graph beneath it uses the cache that it was compiled with. */
export const NO_NODE_CACHE = { [KEY]: true };
