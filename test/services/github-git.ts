// The git side of the stand-in for GitHub: real bare repositories, and smart HTTP.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";

const env = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "GitHub",
  GIT_AUTHOR_EMAIL: "github@example.com",
  GIT_COMMITTER_NAME: "GitHub",
  GIT_COMMITTER_EMAIL: "github@example.com",
};

const NO_COMMIT = "0".repeat(40);
const packet = (text) => `${(Buffer.byteLength(text) + 4).toString(16).padStart(4, "0")}${text}`;

/** A push starts with a packet for each ref that it updates. */
function updatesIn(bytes) {
  const size = Number.parseInt(bytes.toString("latin1", 0, 4), 16);
  if (!size) return [];
  const [old, commit, ref] = bytes.toString("utf8", 4, size).split(/[ \0\n]/);
  return [...(old === "shallow" ? [] : [{ old, commit, ref }]), ...updatesIn(bytes.subarray(size))];
}

/** What receive-pack answers when it refuses: `remote` on side band 2, and the report on side band 1. */
function refusedPush(updates, { reason, remote }) {
  const report = ["unpack ok\n", ...updates.map(({ ref }) => `ng ${ref} ${reason}\n`)].map(packet).join("");
  const body = `${remote ? packet(`\x02${remote}\n`) : ""}${packet(`\x01${report}0000`)}0000`;
  return { headers: { "content-type": "application/x-git-receive-pack-result" }, body };
}

/** One repository for each owner, whatever GitHub calls it. */
export function bareRepositories(root) {
  const bare = (owner = "acme") => join(root, `${owner}.git`);
  const git = (owner, ...args) =>
    execFileSync("git", args, { cwd: bare(owner), env, encoding: "utf8", stdio: "pipe" }).trim();

  /** Null where git fails. */
  function ask(owner, ...args) {
    try {
      return git(owner, ...args);
    } catch {
      return null;
    }
  }

  function copy(owner, source, refspec) {
    mkdirSync(bare(owner), { recursive: true });
    git(owner, "init", "--bare", "--template=", "--initial-branch=main");
    git(owner, "fetch", source, refspec);
  }

  function serve(owner, rest, { method, query, headers, bytes }) {
    const { stdout } = spawnSync("git", ["http-backend"], {
      input: bytes,
      maxBuffer: 2 ** 28,
      env: {
        ...env,
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: "1",
        GIT_PROTOCOL: headers["git-protocol"] ?? "",
        // With a user it takes pushes. The caller has decided who may make them.
        REMOTE_USER: "user",
        REQUEST_METHOD: method,
        PATH_INFO: `/${owner}.git/${rest}`,
        QUERY_STRING: String(new URLSearchParams(query)),
        CONTENT_TYPE: headers["content-type"] ?? "",
        CONTENT_LENGTH: String(bytes.length),
        HTTP_CONTENT_ENCODING: headers["content-encoding"] ?? "",
      },
    });
    const end = stdout.indexOf("\r\n\r\n");
    const lines = [...String(stdout.subarray(0, end)).matchAll(/^(.+?): (.*)$/gm)];
    const { status = "200", ...given } = Object.fromEntries(
      lines.map(([, name, value]) => [name.toLowerCase(), value]),
    );
    return { status: Number.parseInt(status, 10), headers: given, body: stdout.subarray(end + 4) };
  }

  /**
   * Takes a push, and undoes it if `whyRefused({ ref, commit })` gives `{ reason, remote }` for one of its refs.
   * A hook could not do this, since git words the reason for a hook's refusal itself.
   */
  function receive(owner, request, whyRefused) {
    const updates = updatesIn(request.bytes);
    const answer = serve(owner, "git-receive-pack", request);
    const refusal = updates.map(whyRefused).find(Boolean);
    if (!refusal) return answer;
    for (const { ref, old } of updates) git(owner, "update-ref", ...(old === NO_COMMIT ? ["-d", ref] : [ref, old]));
    return refusedPush(updates, refusal);
  }

  /** The files of a directory, as `{ path, sha }`. */
  const files = (owner, commit, directory) =>
    [...(ask(owner, "ls-tree", commit, `${directory}/`) ?? "").matchAll(/ blob (\w+)\t(.+)/g)].map(([, sha, path]) => ({
      path,
      sha,
    }));
  const branches = (owner) =>
    git(owner, "for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads").split("\n").filter(Boolean);

  function commitFile(owner, branch, path, text) {
    const options = { cwd: bare(owner), env: { ...env, GIT_INDEX_FILE: join(root, "index") }, encoding: "utf8" };
    const run = (args, input) => execFileSync("git", args, { ...options, input }).trim();
    const parent = tip(owner, branch) ?? tip(owner, "main");
    run(["read-tree", parent]);
    run(["update-index", "--add", "--cacheinfo", `100644,${run(["hash-object", "-w", "--stdin"], text)},${path}`]);
    const commit = run(["commit-tree", run(["write-tree"]), "-p", parent, "-m", `Change ${path}`]);
    run(["update-ref", `refs/heads/${branch}`, commit]);
    return commit;
  }

  const tip = (owner, branch) => ask(owner, "rev-parse", "--verify", `refs/heads/${branch}`);
  return { bare, git, ask, copy, serve, receive, tip, files, branches, commitFile };
}
