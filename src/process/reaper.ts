// The program that the watchdog starts once its runner is dead.
import { endProcessTree } from "./process-tree.ts";

// Each word after the first two is a session id, or the path of a folder with its slashes and spaces escaped.
const [runnerId, since, ...words] = process.argv.slice(2);
const sessions = new Set(words.map(Number).filter(Number.isInteger));
const folders = words.filter((word) => word.startsWith("%2F")).map(decodeURIComponent);
if (runnerId) void endProcessTree({ mark: runnerId, since: Number(since), sessions, folders });
