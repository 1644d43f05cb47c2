// Answers the questions that the rules of protection ask, with as few git commands as it can.
import type { Repository } from "../git/repository.ts";
import type { ChangedFile } from "../kernel/change.ts";
import type { Comparison, Read } from "../kernel/protected/comparison.ts";

/** So that no one answer of git's grows too large to hold. */
const MOST_AT_ONCE = 500;
/** Lets every rule that can go on without git do so, and join the batch. No timer is used, so none can be late. */
const settled = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve));

/** Reads each file of a commit once. Reads that start together share one git command. */
export function readerOf(repository: Repository, commit: string): Read {
  let open: { paths: string[]; texts: Promise<(string | null)[]> } | null = null;
  let earlier: Promise<unknown> = Promise.resolve();

  function newBatch(): NonNullable<typeof open> {
    const paths: string[] = [];
    const texts = earlier.then(settled).then(() => {
      if (open?.paths === paths) open = null;
      return repository.readEach(commit, paths);
    });
    earlier = texts;
    return { paths, texts };
  }

  function read(path: string): Promise<string | null> {
    // Git would take these for paths from its own folder, and stop.
    if (/^(\.\.?(\/|$)|\/)/.test(path)) return Promise.resolve(null);
    if (!open || open.paths.length >= MOST_AT_ONCE) open = newBatch();
    const at = open.paths.push(path) - 1;
    return open.texts.then((texts) => texts[at] ?? null);
  }
  return once(read);
}

function once<Answer>(ask: (question: string) => Answer): (question: string) => Answer {
  const known = new Map<string, Answer>();
  return (question) => {
    const answer = known.get(question) ?? ask(question);
    known.set(question, answer);
    return answer;
  };
}

export const parseYaml = async (text: string): Promise<unknown> => (await import("#yaml")).parseYaml(text);

export function comparisonOf(
  repository: Repository,
  approved: string,
  commit: string,
  files: ChangedFile[],
): Comparison {
  return {
    files,
    approved: readerOf(repository, approved),
    proposed: readerOf(repository, commit),
    search: (pattern, glob) => repository.pathsMatching(approved, pattern, glob),
    exists: once(
      async (path) => (await repository.git(["cat-file", "-e", `${approved}:${path}`], { allow: [1, 128] })).code === 0,
    ),
    isOlder: () => repository.isAncestor(commit, approved),
    parseYaml,
    rustParser: async () => (await import("#rust-parser")).rustParser(),
  };
}
