import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";

const PARTS = ["kills", "postgres", "temporal"];
const USAGE = `Usage: npm run chaos -- [${PARTS.join("|")}]… [--kills N] [--runners N] [--todos N] [--seed S], each a whole number above 0`;

function settings() {
  const number = { type: "string" };
  const options = { kills: number, seed: number, runners: number, todos: number };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const given = Object.entries(values).map(([name, text]) => {
    if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`--${name} cannot be ${text}`);
    return [name, Number(text)];
  });
  for (const part of positionals) if (!PARTS.includes(part)) throw new Error(`There is no part ${part}`);
  const parts = positionals.length > 0 ? positionals : PARTS;
  return { parts, kills: 500, todos: 1000, seed: 1 + Math.floor(Math.random() * 1e6), ...Object.fromEntries(given) };
}

try {
  const chosen = settings();
  const env = { ...process.env, CHAOS: JSON.stringify(chosen) };
  const files = chosen.parts.map((part) => `${part}.test`);
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--config", "test/chaos/vitest.config.ts", ...files];
  process.exitCode = spawnSync(process.execPath, vitest, { env, stdio: "inherit" }).status ?? 1;
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 2;
}
