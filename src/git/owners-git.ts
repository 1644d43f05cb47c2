// What a workspace has of the owner's repository beside its files: their refs, their conversions and their promisor.
import { join } from "node:path";
import { oneLine } from "../kernel/text.ts";
import { readIfThere, replaceFile } from "../process/files.ts";
import type { Checkout } from "./checkout.ts";
import { readConfig, type Setting } from "./config.ts";
import { type Conversions, conversionsOf, isConfigured } from "./conversions.ts";
import { requireFilters } from "./filters.ts";
import { entries } from "./git.ts";
import { promisorIn, workspacePromisors } from "./partial-clone.ts";
import type { Repository } from "./repository.ts";

export interface OwnersView {
  conversions: Conversions;
  /** Branches, tags and remote-tracking branches, as the lines of a `packed-refs` file. */
  refs: string;
  /** Why those are out of date, if they are. */
  refsFault: string | null;
  /** The remotes from which a workspace's git fetches what a partial clone lacks. */
  promisors: Setting[];
}

/** A turn fills workspaces several times in a row, and the owner's repository seldom changes meanwhile. */
const REUSE_MS = 2000;
/** Under this prefix, the copies of the owner's refs keep their objects from being pruned. */
const COPIES = " refs/owner/";
const IS_COPY = / refs\/owner\/(heads|remotes|tags)\//;

export class OwnersGit {
  readonly checkout: Checkout;
  readonly #repository: Repository;
  #latest: { view: Promise<OwnersView>; until: number } | undefined;

  constructor(checkout: Checkout, repository: Repository) {
    this.checkout = checkout;
    this.#repository = repository;
  }

  view(): Promise<OwnersView> {
    if (this.#latest && performance.now() < this.#latest.until) return this.#latest.view;
    const latest = { view: this.#read(), until: Infinity };
    this.#latest = latest;
    return latest.view.finally(() => {
      latest.until = performance.now() + REUSE_MS;
    });
  }

  /** Refuses to work from this commit if a filter that it needs is broken, and returns what else the owner should know. */
  async vet(commit: string, isShared: boolean): Promise<string[]> {
    const { conversions, refsFault } = await this.view();
    const filters = await requireFilters(this.#repository, conversions, commit);
    const locked = filters.filter((name) => !isConfigured(conversions, name));
    const cautions = [
      ...locked.map(
        (name) =>
          `The git filter ${name} is not set up here. Agents see its files as they are stored, and no change to one lands.`,
      ),
      isShared &&
        filters.includes("lfs") &&
        "New LFS objects stay on the machine that made them, so run this goal on one machine.",
      refsFault && `Workspaces lack your tags and branches: ${oneLine(refsFault, 300)}`,
    ];
    return cautions.flatMap((caution) => caution || []);
  }

  /** Why a filter that this commit needs cannot be used now. Null if all work. */
  async whyFiltersFail(commit: string): Promise<string | null> {
    return requireFilters(this.#repository, await conversionsOf(this.checkout), commit).then(
      () => null,
      (error: Error) => error.message,
    );
  }

  async #read(): Promise<OwnersView> {
    const { checkout } = this;
    const config = readConfig(checkout);
    const [conversions, promisor, refsFault] = await Promise.all([
      conversionsOf(checkout, config),
      config.then(promisorIn),
      this.#copyRefs().then(
        () => null,
        (error: Error) => error.message,
      ),
    ]);
    const promisors = promisor ? workspacePromisors(checkout.path, promisor) : [];
    return { conversions, promisors, refsFault, refs: this.#packed().copies.replaceAll(COPIES, " refs/") };
  }

  get #file(): string {
    return join(this.#repository.path, "packed-refs");
  }

  /** If someone runs `git gc` in the repository, LoopX's other refs are packed into the same file. */
  #packed(): { copies: string; others: string } {
    const lines = readIfThere(this.#file)?.match(/^\w+ .*\n/gm) ?? [];
    const [copies, others] = [lines.filter((ref) => IS_COPY.test(ref)), lines.filter((ref) => !IS_COPY.test(ref))];
    return { copies: copies.join(""), others: others.join("") };
  }

  /** The refs are written as one file, so that they change at once and no lock is left behind. */
  async #copyRefs(): Promise<void> {
    const args = ["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/remotes", "refs/tags"];
    const refs = (await entries(this.checkout.git(args), "\n")).filter((ref) => !/ refs\/heads\/loopx(\/|$)/.test(ref));
    const [had, wanted] = [this.#packed().copies, refs.map((ref) => `${ref.replace(" refs/", COPIES)}\n`).join("")];
    if (had === wanted) return;
    const idsIn = (text: string): string[] => text.match(/^\w+/gm) ?? [];
    const here = new Set(idsIn(had));
    const fresh = [...new Set(idsIn(wanted))].filter((id) => !here.has(id));
    if (fresh.length > 0) await this.#repository.fetchFrom(this.checkout, fresh);
    replaceFile(this.#file, wanted + this.#packed().others, join(this.#repository.path, `ref.${process.pid}`));
  }
}
