// A small disk of a test's own, in a private mount namespace. It needs no root, and is gone when its holder is.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { CLI, needs } from "./project.ts";

const SIZE_KB = 4096;
const PRIVATELY = ["--user", "--map-root-user", "--mount"];

function needsMounts(context) {
  needs(context, "unshare", "nsenter", "mount");
  const { status, stderr } = spawnSync("unshare", [...PRIVATELY, "mount", "-t", "tmpfs", "none", "/mnt"]);
  if (status !== 0 && process.env.CI) throw new Error(`CI needs private mounts: ${stderr}`);
  if (status !== 0) context.skip("needs private mounts");
}

/** Moves a folder onto it. From then on commands run where the disk is mounted; the test's own process never sees it. */
export async function smallDisk(context, p, folder) {
  needsMounts(context);
  mkdirSync(folder, { recursive: true });
  // The shell stays in the old folder while the new one covers it.
  const setUp = `cd "$1" && mount -t tmpfs -o size=${SIZE_KB}k none "$1" && cp -a . "$1" && cd / && echo && read _`;
  const holder = spawn("unshare", [...PRIVATELY, "sh", "-c", setUp, "sh", folder], { stdio: ["pipe", "pipe", 2] });
  onTestFinished(() => void holder.stdin.end());
  await Promise.race([once(holder.stdout, "data"), once(holder, "exit")]);
  if (holder.exitCode !== null) throw new Error("The disk could not be mounted.");

  const enter = [`--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"];
  const sh = (script) => execFileSync("nsenter", [...enter, "sh", "-c", script], { encoding: "utf8", stdio: "pipe" });
  const env = Object.entries(p.env).map((pair) => pair.join("="));
  const inProject = [...enter, "env", "-i", `--chdir=${p.dir}`, ...env];
  p.ownProcesses = true;
  p.cli = (...args) =>
    spawnSync("nsenter", [...inProject, process.execPath, CLI, ...args.map(String)], {
      encoding: "utf8",
      timeout: 50_000,
    });

  const filler = `'${join(folder, "filler")}'`;
  /** Shell code, for hosts and checks too. It is bounded, so that it could never fill a real disk. */
  const fills = (freeKb = 0) =>
    `head -c ${freeKb}k /dev/zero > ${filler}.spare; head -c ${SIZE_KB}k /dev/zero > ${filler} 2> /dev/null; rm ${filler}.spare`;
  return {
    sh,
    fills,
    fill: (freeKb) => sh(fills(freeKb)),
    free: () => sh(`rm -f ${filler}`),
    remount: (mode) => sh(`mount -o remount,bind,${mode} '${folder}'`),
  };
}
