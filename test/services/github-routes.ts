// The REST routes of the stand-in for GitHub that are about acme/shop.
export const USER = "robin";
export const refuse = (status, message, errors) => ({ status, body: { message, errors } });
export const NOT_FOUND = refuse(404, "Not Found");
const invalid = (error) => refuse(422, "Validation Failed", [{ resource: "PullRequest", ...error }]);
export const NOT_PERMITTED = refuse(403, "Resource not accessible by personal access token");
const userOf = (login) => (login === null ? null : { login, type: login.endsWith("[bot]") ? "Bot" : "User" });

/** A route gives a body, or `list` (and the `field` that holds it) for what is paged. */
export function makeRoutes(hub, repos, { canPush, isPrivate, token, storage }) {
  const names = { acme: "shop" };
  const checks = { runs: [], statuses: [] };
  const web = (path) => `${hub.origin}/acme/${names.acme}/${path}`;
  let seconds = 0;
  const tick = () => new Date(Date.UTC(2026, 0, 1, 0, 0, ++seconds)).toISOString().replace(".000", "");
  const writtenBy = (author = "maria", association = "MEMBER") => ({
    user: userOf(author),
    author_association: association,
  });

  const nameOf = (owner, name) => ({ name, full_name: `${owner}/${name}`, owner: userOf(owner) });
  function showRepo(owner) {
    const parent = owner === USER ? ["acme", names.acme] : hub.parent?.split("/");
    // The permissions are a user's, and an installation is not one.
    const isUser = token !== "installation";
    return {
      ...nameOf(owner, names[owner]),
      private: isPrivate,
      archived: owner !== USER && hub.archived,
      allow_forking: hub.allowsForks,
      fork: Boolean(parent),
      parent: parent && nameOf(...parent),
      default_branch: "main",
      clone_url: `${hub.origin}/${owner}/${names[owner]}.git`,
      permissions: { pull: isUser, push: isUser && (owner === USER || canPush) },
    };
  }

  /** An open pull request follows its branch. */
  function headOf(pull) {
    const [owner, branch] = pull.head.split(":");
    const tip = pull.state === "open" && repos.tip(owner, branch);
    if (tip && tip !== pull.sha) {
      repos.git("acme", "fetch", repos.bare(owner), `+refs/heads/${branch}:refs/pull/${pull.number}/head`);
      pull.sha = tip;
    }
    return pull.sha;
  }

  const mergedTree = (pull) => repos.ask("acme", "merge-tree", "--write-tree", `refs/heads/${pull.base}`, headOf(pull));

  /** The first ask after a change only starts the work. */
  function mergeable(pull) {
    const [last, now] = [pull.compared, `${repos.tip("acme", pull.base)} ${headOf(pull)}`];
    pull.compared = now;
    return pull.state === "open" && last === now ? mergedTree(pull) !== null : null;
  }

  const showPull = (pull) => ({
    number: pull.number,
    title: pull.title,
    body: pull.body,
    html_url: web(`pull/${pull.number}`),
    state: pull.state === "open" ? "open" : "closed",
    draft: pull.draft,
    user: userOf(USER),
    head: { label: pull.head, ref: pull.head.split(":")[1], sha: headOf(pull) },
    base: { ref: pull.base },
  });

  function openPull({ json: { title, body = null, base, head: given = "", draft = false } }) {
    if (!hub.canOpenPulls) return NOT_PERMITTED;
    const head = given.includes(":") ? given : `acme:${given}`;
    const [owner, branch] = head.split(":");
    if (!title) return invalid({ field: "title", code: "missing_field" });
    if (!repos.tip("acme", base)) return invalid({ field: "base", code: "invalid" });
    const tip = names[owner] && repos.tip(owner, branch);
    if (!tip) return invalid({ field: "head", code: "invalid" });
    if (hub.pulls.some((each) => each.state === "open" && each.head === head && each.base === base)) {
      return invalid({ code: "custom", message: `A pull request already exists for ${head}.` });
    }
    if (repos.ask("acme", "merge-base", "--is-ancestor", tip, `refs/heads/${base}`) !== null) {
      return invalid({ code: "custom", message: `No commits between ${base} and ${branch}` });
    }
    if (draft && !hub.allowsDrafts) {
      return invalid({ code: "custom", message: "Draft pull requests are not supported in this repository." });
    }
    // Issues and pull requests share their numbers.
    const number = 8 + hub.pulls.length;
    hub.pulls.push({ number, title, body, head, base, draft, state: "open", comments: [], lines: [], reviews: [] });
    return { status: 201, body: showPull(hub.pulls.at(-1)) };
  }

  /** Each kind has its own ids, so they collide. */
  function write(pull, kind, fields) {
    const id = pull[kind].length + 1;
    const html_url = web(`pull/${pull.number}#${kind}-${id}`);
    pull[kind].push({ id, html_url, created_at: tick(), ...fields });
    return pull[kind].at(-1);
  }

  function reply(pull, body, first) {
    if (!body) return refuse(422, "Validation Failed", [{ field: "body", code: "missing_field" }]);
    hub.replies.push({ number: pull.number, threadId: first?.id ?? null, body });
    const by = writtenBy(USER, canPush ? "COLLABORATOR" : "NONE");
    // GitHub wraps a reply in a review of its own, which has no text.
    const review = first && write(pull, "reviews", { body: "", state: "COMMENTED", submitted_at: tick(), ...by });
    const { path, line, side, original_line, original_commit_id } = first ?? {};
    const place = { path, line, side, original_line, original_commit_id };
    const fields = {
      body,
      ...by,
      ...(first && { ...place, in_reply_to_id: first.id, pull_request_review_id: review.id }),
    };
    return { status: 201, body: write(pull, first ? "lines" : "comments", fields) };
  }

  function replyInThread(pull, { json }, id) {
    const first = pull.lines.find((each) => each.id === Number(id) && !each.in_reply_to_id);
    return first ? reply(pull, json.body, first) : NOT_FOUND;
  }

  function fork() {
    if (!hub.allowsForks) return refuse(403, "The repository exists, but forking is disabled.");
    if (token === "fine-grained" || token === "installation") return NOT_PERMITTED;
    return { status: 202, body: makeFork() };
  }

  function makeFork() {
    if (!names[USER]) repos.copy(USER, repos.bare("acme"), "refs/heads/*:refs/heads/*");
    names[USER] ??= hub.forkName;
    return showRepo(USER);
  }

  function listPulls({ query: { head, state = "open" } }) {
    const pulls = hub.pulls.filter((each) => !head || each.head === head).map(showPull);
    return { list: pulls.filter((each) => state === "all" || each.state === state).reverse() };
  }

  function showIssue() {
    const { title, body, state, author } = hub.issue;
    return { body: { number: 7, title, body, state, user: userOf(author), html_url: web("issues/7") } };
  }

  const issueComments = () =>
    hub.issue.comments.map((each, index) => {
      const { body, author = "sam", association = "NONE" } = typeof each === "string" ? { body: each } : each;
      const html_url = web(`issues/7#issuecomment-${index + 1}`);
      return { id: index + 1, body, html_url, created_at: "2025-12-31T00:00:00Z", ...writtenBy(author, association) };
    });

  function latest(kind, field, sha) {
    if (hub.unreadable.includes(kind)) return NOT_PERMITTED;
    const byName = new Map(checks[kind].filter((each) => each.sha === sha).map((each) => [each.name, each.shown]));
    return { field, list: [...byName.values()] };
  }

  const onPull =
    (route) =>
    (request, number, ...rest) => {
      const pull = hub.pulls.find((each) => each.number === Number(number));
      return pull ? route(pull, request, ...rest) : NOT_FOUND;
    };
  const showWholePull = (pull) => ({
    ...showPull(pull),
    merged: pull.state === "merged",
    mergeable: mergeable(pull),
    // Until the merge, GitHub names a test merge here.
    merge_commit_sha: pull.merge_commit_sha ?? "7e57".repeat(10),
  });

  function permissionOf(_, login) {
    if (!canPush) return refuse(403, "Must have push access to view collaborator permission.");
    const role_name = hub.permissions[login] ?? (login === USER ? "write" : isPrivate ? "none" : "read");
    const permission = { maintain: "write", triage: "read" }[role_name] ?? role_name;
    return { body: { permission, role_name, user: userOf(login) } };
  }

  function logOf(_, id) {
    if (hub.unreadable.includes("logs")) return NOT_PERMITTED;
    const location = checks.runs[id - 1]?.logUrl;
    return location ? { status: 302, headers: { location } } : NOT_FOUND;
  }

  function contentsOf(owner, { query: { ref = "main" } }, path) {
    const files = repos.files(owner, ref, decodeURIComponent(path));
    return files.length > 0 ? { body: files.map((file) => ({ type: "file", ...file })) } : NOT_FOUND;
  }

  const gitRoutes = (owner) => ({
    "GET ": () => ({ body: showRepo(owner) }),
    "GET /branches": () => ({ list: repos.branches(owner).map((name) => ({ name })) }),
    "GET /contents/(.+)": (request, path) => contentsOf(owner, request, path),
  });

  const routes = {
    ...gitRoutes("acme"),
    "GET /collaborators/*/permission": permissionOf,
    "GET /actions/jobs/*/logs": logOf,
    "GET /forks": () => ({ list: names[USER] ? [nameOf(USER, names[USER])] : [] }),
    "POST /forks": fork,
    "GET /issues/7": showIssue,
    "GET /issues/7/comments": () => ({ list: issueComments() }),
    "GET /issues/*": onPull((pull) => ({
      body: { ...showPull(pull), pull_request: { url: showPull(pull).html_url } },
    })),
    "GET /issues/*/comments": onPull((pull) => ({ list: pull.comments })),
    "POST /issues/*/comments": onPull((pull, { json }) => reply(pull, json.body)),
    "GET /pulls": listPulls,
    "POST /pulls": openPull,
    "GET /pulls/*": onPull((pull) => ({ body: showWholePull(pull) })),
    "GET /pulls/*/comments": onPull((pull) => ({ list: pull.lines })),
    "POST /pulls/*/comments/*/replies": onPull(replyInThread),
    "GET /pulls/*/reviews": onPull((pull) => ({ list: pull.reviews })),
    "GET /commits/*/check-runs": (_, sha) => latest("runs", "check_runs", sha),
    "GET /commits/*/status": (_, sha) => latest("statuses", "statuses", sha),
    "GET /check-runs/*/annotations": (_, id) => ({ list: checks.runs[id - 1]?.annotations ?? [] }),
  };

  function route(request, path, owner = "acme") {
    if (hub.archived && request.method === "POST" && path !== "/forks") {
      return refuse(403, "Repository was archived so is read-only.");
    }
    for (const [pattern, handle] of Object.entries(owner === USER ? gitRoutes(USER) : routes)) {
      const match = `${request.method} ${path}`.match(`^${pattern.replaceAll("*", "([^/]+)")}$`);
      if (match) return handle(request, ...match.slice(1));
    }
    return NOT_FOUND;
  }

  const newest = () => hub.pulls.at(-1);
  function setState(state) {
    headOf(newest());
    newest().state = state;
  }

  const helpers = {
    /** With a `path`, it is on a line of the head. A `line` of null is the whole file, and `side` is LEFT or RIGHT. */
    comment(body, { author, association, path, line = 1, side = "RIGHT", inReplyTo, review } = {}) {
      const place = path && {
        path,
        side,
        subject_type: line === null ? "file" : "line",
        line: line ?? 1,
        original_line: line ?? 1,
        commit_id: headOf(newest()),
        original_commit_id: headOf(newest()),
        in_reply_to_id: inReplyTo,
        pull_request_review_id: review,
      };
      return write(newest(), path ? "lines" : "comments", { body, ...writtenBy(author, association), ...place });
    },
    /** Each of `comments` has a `body`, and the options of `comment`. */
    review(body, { state = "CHANGES_REQUESTED", author, association, comments = [] } = {}) {
      const review = write(newest(), "reviews", { body, state, ...writtenBy(author, association) });
      for (const { body, ...place } of comments)
        helpers.comment(body, { ...place, author, association, review: review.id });
      return state === "PENDING" ? review : helpers.submit(review, state);
    },
    submit: (review, state = "CHANGES_REQUESTED") => Object.assign(review, { state, submitted_at: tick() }),
    /** `log` is the job's output, without timestamps. An `app` of null makes a check run that names none. */
    failCheck(name, summary = null, options = {}) {
      const { conclusion = "failure", title = null, annotations = [], log, app = "github-actions" } = options;
      const id = checks.runs.length + 1;
      const output = { title, summary, text: null, annotations_count: annotations.length };
      const html_url = web(`runs/${id}`);
      const shown = { id, name, status: "completed", conclusion, html_url, output, app: app && { slug: app } };
      const logUrl = log === undefined ? null : storage.keep(id, log);
      checks.runs.push({ sha: headOf(newest()), name, annotations, shown, logUrl });
      return shown;
    },
    failStatus(name, { state = "failure", description = null } = {}) {
      const shown = { context: name, state, description, target_url: null };
      checks.statuses.push({ sha: headOf(newest()), name, shown });
    },
    /** Returns the new commit of the base branch. */
    merge({ squash = false } = {}) {
      const [pull, tree] = [newest(), mergedTree(newest())];
      if (!tree) throw new Error("The pull request conflicts with its base.");
      const base = `refs/heads/${pull.base}`;
      const rest = squash ? ["-m", `${pull.title} (#${pull.number})`] : ["-p", pull.sha, "-m", `Merge #${pull.number}`];
      pull.merge_commit_sha = repos.git("acme", "commit-tree", tree, "-p", base, ...rest);
      repos.git("acme", "update-ref", base, pull.merge_commit_sha);
      setState("merged");
      return pull.merge_commit_sha;
    },
    /** Commits one file as someone else would, and returns the commit. A new branch starts from main. */
    commitFile: (path, text, { owner = "acme", branch = "main" } = {}) => repos.commitFile(owner, branch, path, text),
    makeFork,
    /** Gives USER a fork, and then changes a workflow in acme/shop. */
    staleFork() {
      makeFork();
      return helpers.commitFile(".github/workflows/ci.yml", `# Changed at ${tick()}\non: push\n`);
    },
    close: () => setState("closed"),
    reopen: () => setState("open"),
    rename(name) {
      names.acme = name;
    },
  };
  return { names, showRepo, route, helpers };
}
