// Files that stand in for pipes, since a pipe would not show where one command's output ends.
const { fstatSync, ftruncateSync, mkdtempSync, openSync, readSync, rmSync } = require("node:fs");
const { tmpdir } = require("node:os");
const { join } = require("node:path");

/** A command changes the server's environment, and may have no temporary folder that works. */
const TEMPORARY = tmpdir();

/** Returns their descriptors. The files are deleted at once, so that nothing is left behind. */
function openUnnamed(count) {
  const folder = mkdtempSync(join(TEMPORARY, "loopx-output-"));
  const files = Array.from({ length: count }, (_, at) => openSync(join(folder, String(at)), "a+"));
  rmSync(folder, { recursive: true });
  return files;
}

/** Reads the file, and empties it. */
function takeText(file) {
  const bytes = Buffer.alloc(fstatSync(file).size);
  readSync(file, bytes, 0, bytes.length, 0);
  ftruncateSync(file);
  return bytes.toString();
}

module.exports = { openUnnamed, takeText };
