// Which step a runner is at, as seen from outside: from the database, and from marks that the host and the check leave.
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";

/** Each with roughly how long it lasts, in milliseconds. */
export const STEPS = {
  "start-up": 80,
  trial: 60,
  "1 reconcile": 60,
  "2 decide and claim": 3,
  "3 prepare": 80,
  "4 host": 120,
  "5 snapshot": 50,
  "5 checks": 100,
  "6 write back": 10,
  "7 publish": 30,
  "final checks": 300,
};

/** Close it at each kill: while any connection is open, SQLite has no need to recover its log. */
export function observe(p, orphans) {
  const db = new DatabaseSync(join(p.dir, ".loopx/state/loopx.db"), { readOnly: true, timeout: 30_000 });
  const query = db.prepare(`
    SELECT tried, (SELECT "commit" FROM branches) IS tip AS published, turns.id AS turn, began,
      (SELECT group_concat(role) FROM presences WHERE runner ->> 'pid' = :pid) AS roles
    FROM goals LEFT JOIN turns ON outcome IS NULL AND runner ->> 'pid' = :pid`);
  return {
    close: () => db.close(),
    turnOf: (pid) => query.get({ pid }).turn,
    stepOf(pid) {
      const { tried, published, turn, began, roles } = query.get({ pid });
      const queued = roles?.includes("queue");
      if (!roles) return "start-up";
      if (!turn && queued) return tried ? "final checks" : "trial";
      if (!turn) return published ? "2 decide and claim" : "7 publish";
      if (orphans.has(turn)) return "1 reconcile";
      if (!began) return "3 prepare";
      if (p.told(`checked-${turn}`)) return "6 write back";
      if (queued) return "5 checks";
      return p.told(`finished-${turn}`) ? "5 snapshot" : "4 host";
    },
  };
}
