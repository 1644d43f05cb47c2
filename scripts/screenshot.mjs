// Regenerates docs/workspace.png from the demo. The page shows the project folder's name, and no path.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { launchChromium } from "../test/browser/chromium.mjs";

const home = mkdtempSync(join(tmpdir(), "loopx-screenshot-"));
const env = { PATH: process.env.PATH, HOME: home };
const command = (...words) => [resolve("dist/loopx.cjs"), ...words, "--json", "--project", join(home, "receipt")];

execFileSync(process.execPath, command("demo"), { env });
const server = spawn(process.execPath, command("dashboard", "--no-open", "--port", "0"), {
  env,
  stdio: ["ignore", "pipe", "inherit"],
});
const listening = once(server.stdout, "data");
let browser;
try {
  const { url } = JSON.parse(await listening);
  browser = await launchChromium();
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    deviceScaleFactor: 1.5,
    locale: "en-GB",
  });
  await page.goto(url);
  // The demo's best moment: the agent says that all tests pass, and the check says otherwise.
  await page.goto(new URL("/goals/receipt/turns", url).href);
  await page.getByRole("link", { name: /Failed/ }).click();
  await page.getByText("Attempts at this todo").waitFor();
  // The check's log has paths of this machine. The verdict names the failing test too.
  await page.locator("details[open] > summary", { hasText: "Failed" }).click();
  await page.locator(".test-message").waitFor();
  await page.mouse.move(0, 0);
  if ((await page.locator("body").innerText()).includes(home))
    throw new Error("The page shows a path of this machine.");
  await page.screenshot({ path: "docs/workspace.png" });
  console.log("Wrote docs/workspace.png");
} finally {
  await browser?.close();
  if (server.kill()) await once(server, "close");
  rmSync(home, { recursive: true, force: true });
}
