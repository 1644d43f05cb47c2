// Reads /proc, where a process may be gone at any moment. It is CommonJS so that plain Node can load it too.
const { readFileSync, readlinkSync } = require("node:fs");

function attempt(read) {
  try {
    return read();
  } catch {
    return "";
  }
}

const procFile = (pid, name) => attempt(() => readFileSync(`/proc/${pid}/${name}`, "utf8"));
const procLink = (pid, name) => attempt(() => readlinkSync(`/proc/${pid}/${name}`));

module.exports = { attempt, procFile, procLink };
