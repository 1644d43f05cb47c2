// Keeps connections open from one command to the next, as a connection pooler would. A new one makes PostgreSQL fork
// and read its catalogue again. The tests of several machines, which cut connections, run without this.
const DRIVER = require.resolve("../../../dist/pg.cjs");
const driver = require(DRIVER);

const pools = new Map();

function Pool(config) {
  const key = JSON.stringify(config);
  if (!pools.has(key)) {
    const pool = new driver.Pool(config);
    // Each command adds an error listener, and one must stay for the idle connections.
    pool.end = async () => void pool.removeAllListeners("error").on("error", () => {});
    pools.set(key, pool);
  }
  return pools.get(key);
}

require.cache[DRIVER].exports = { ...driver, Pool };
