// @photostructure/sqlite closes a file only once its statements are garbage-collected, or the process exits. In a
// process that lives on, the write-ahead log would be merged and deleted at some random moment of a test.
const { existsSync } = require("node:fs");
const driver = require("@photostructure/sqlite");

/** One statement for each database keeps its log in place, until the test deletes it. */
const held = new Map();

function DatabaseSync(path, ...options) {
  const db = new driver.DatabaseSync(path, ...options);
  const close = db.close.bind(db);
  const value = () => {
    for (const other of held.keys()) if (!existsSync(other)) held.delete(other);
    try {
      // As after an exit, the main file then holds every commit.
      const checkpoint = db.prepare("PRAGMA wal_checkpoint(PASSIVE)");
      checkpoint.all();
      held.set(path, checkpoint);
    } catch {
      // The test has damaged the database, and the command has already said so.
    }
    close();
  };
  return Object.defineProperty(db, "close", { value });
}

require.cache[require.resolve("@photostructure/sqlite")].exports = { ...driver, DatabaseSync };
