// The program that the watchdog starts once its runner is dead.
import { endProcessTree } from "./process-tree.ts";

const [runnerId, since, ...sessions] = process.argv.slice(2);
if (runnerId) {
  void endProcessTree({ mark: runnerId, since: Number(since), sessions: new Set(sessions.map(Number)) });
}
