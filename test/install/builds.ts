// Made once for all the tests: this build as a tarball and installed, its source as a git repository, and a later release.
import { execFile, execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchPath } from "../support/project.ts";

const CHECKOUT = join(import.meta.dirname, "../..");
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

function edit(path, pattern, replacement) {
  const text = readFileSync(path, "utf8");
  if (!pattern.test(text)) throw new Error(`${path} no longer has ${pattern}`);
  writeFileSync(path, text.replace(pattern, replacement));
}

export default async function setup({ provide }) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "loopx-builds-")));
  // npm 10 runs `prepare` whatever it is told.
  const pack = (from) =>
    join(
      folder,
      run(from, "npm", "pack", "--silent", "--ignore-scripts", "--script-shell=true", "--pack-destination", folder),
    );

  // The user's own, so that nothing is downloaded twice.
  const setting = (key) => [`npm_config_${key}`, run(CHECKOUT, "npm", "config", "get", key)];
  const network = Object.entries(process.env).filter(([name]) =>
    /^(NODE_EXTRA_CA_CERTS|\w+_proxy|npm_config_registry)$/i.test(name),
  );
  const npm = {
    ...Object.fromEntries([...network, ...["cache", "userconfig"].map(setting)]),
    npm_config_prefer_offline: "true",
  };

  const [tarball, prefix] = [pack(CHECKOUT), join(folder, "prefix")];
  const env = { ...npm, HOME: folder, PATH: scratchPath(join(folder, "bin")) };
  // This runs while the later release is built.
  const installing = promisify(execFile)(join(CHECKOUT, "install.sh"), ["--prefix", prefix, tarball], { env });

  const source = join(folder, "source");
  for (const file of run(CHECKOUT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0"))
    if (file && existsSync(join(CHECKOUT, file))) cpSync(join(CHECKOUT, file), join(source, file));
  run(source, "git", "init");
  run(source, "git", "add", ".");
  run(source, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "This release");
  run(source, "git", "tag", "first");

  // Its migration fails on a project in which two todos have the same text.
  const step = "CREATE TABLE labels (id TEXT PRIMARY KEY); CREATE UNIQUE INDEX todos_by_text ON todos (text);";
  edit(join(source, "src/store/migrations.ts"), /^\];$/m, `  "${step}",\n];`);
  edit(join(source, "package.json"), /"version": ".*"/, '"version": "99.0.0"');
  edit(join(source, "src/features/skills/prompts.ts"), /^description: /m, "description: Later. ");
  symlinkSync(join(CHECKOUT, "node_modules"), join(source, "node_modules"));
  run(source, process.execPath, "scripts/build.mjs");
  const later = pack(source);
  await installing;

  provide("builds", {
    tarball,
    prefix,
    gitUrl: `git+file://${source}#first`,
    later,
    npm,
  });
  return () => rmSync(folder, { recursive: true, force: true });
}
