// Opening the review of a change to 3,000 files, beside that of a change to one.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { launchChromium } from "../../test/browser/chromium.mjs";
import { median } from "../measure.mjs";

const FILES = 3000;
const ROUNDS = 7;

/** Runs in the page, whose clock starts at the navigation. Playwright's own waits look only twice a second. */
async function firstLineDrawnAt() {
  while (!document.querySelector(".diff-line")) await new Promise(requestAnimationFrame);
  return performance.now();
}

async function openingMs(browser, project, files) {
  project.agent(`node -e 'for (let n = 0; n < ${files}; n++) {
    fs.mkdirSync("part" + (n % 50), { recursive: true });
    fs.writeFileSync("part" + (n % 50) + "/module" + n + ".js", ("export const id = " + n + ";\\n").repeat(20));
  }'`);
  const { turn } = project.json("turn", "run-once");
  assert.equal(turn.outcome, "done");
  const words = [project.command, "dashboard", "--no-open", "--port", "0", "--json"];
  const server = spawn(process.execPath, words, {
    cwd: project.cwd,
    env: project.env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const { url } = JSON.parse(await once(server.stdout, "data"));
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(url);
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      await page.goto("about:blank");
      await page.goto(new URL(`/goals/${turn.goal_id}/changes`, url).href);
      times.push(await page.evaluate(firstLineDrawnAt));
    }
    await page.close();
    return median(times);
  } finally {
    if (server.kill()) await once(server, "close");
  }
}

export async function review({ newProject }) {
  const browser = await launchChromium();
  try {
    const [one, many] = [await openingMs(browser, newProject(), 1), await openingMs(browser, newProject(), FILES)];
    const detail = `${many.toFixed(0)} ms over ${one.toFixed(0)} ms`;
    return [{ name: "a review of 3,000 files, over one", value: many / one, unit: "×", target: 4, detail }];
  } finally {
    await browser.close();
  }
}
