// Reaching a destination: git, and GitHub's API if it is there.

import type { AnswerCache, Forge, Repo } from "../../forge/forge.ts";
import type { Server } from "../../forge/server.ts";
import { Transport } from "../../git/transport.ts";
import type { ProjectRuntime } from "../../project/runtime.ts";
import type { Destination } from "../../store/publications.ts";
import { tokenFor } from "./token.ts";

export interface GitHubAccess {
  forge: Forge;
  /** `remote` is the owner's name for that repository, if they have one. */
  transport(repo: Repo, remote: string | null): Transport;
  caution: string | null;
}

export async function gitHubAt(rt: ProjectRuntime, server: Server, cache: AnswerCache = {}): Promise<GitHubAccess> {
  const { token, caution } = await tokenFor(rt, server);
  const { github } = await import("#github");
  return {
    forge: github({ apiUrl: server.api_url, token, signal: rt.signal, cache }),
    transport: ({ clone_url: url }, remote) => new Transport(rt, { remote, withToken: { url, token } }),
    caution,
  };
}

export interface Access {
  /** Null for a remote that is not on GitHub. */
  github: { forge: Forge; repo: Repo } | null;
  /** To the repository that has the base. */
  base: Transport;
  /** To the one that gets the branch. On GitHub, that is `from`. */
  head(from: Repo | null): Transport;
}

export async function accessTo(rt: ProjectRuntime, destination: Destination, cache?: AnswerCache): Promise<Access> {
  const { github, base_remote, push_remote } = destination;
  const plain = (remote: string | null): Transport => new Transport(rt, { remote, withToken: null });
  if (!github) return { github: null, base: plain(base_remote), head: () => plain(push_remote) };
  const { forge, transport } = await gitHubAt(rt, github, cache);
  return {
    github: { forge, repo: github.repo },
    base: transport(github.repo, base_remote),
    head: (from) => transport(from ?? github.repo, push_remote),
  };
}
