// An issue on GitHub: its address, and its text as an agent gets it.
import type { Issue, RepoName } from "../../forge/forge.ts";
import { type Server, serverFor } from "../../forge/server.ts";
import { UsageError } from "../../kernel/refusal.ts";
import { oneLine } from "../../kernel/text.ts";
import { quote, withoutHtmlComments } from "../../kernel/untrusted.ts";

export interface IssueAddress extends Server {
  name: RepoName;
  number: number;
}

export function addressOf(url: string, env: NodeJS.ProcessEnv): IssueAddress {
  const [, host = "", owner = "", repo = "", kind, number] =
    /^(?:https?:\/\/)?(?:www\.)?([\w.:-]+)\/(\w[\w-]*)\/([\w.-]+)\/(issues|pull)\/([1-9]\d{0,9})(?:\/(?:files|commits|checks))?\/?(?:[?#].*)?$/i.exec(
      url.replace(/^[<(]|[>).,]+$/g, ""),
    ) ?? [];
  const example = "For example: loopx issue-fix start https://github.com/OWNER/REPO/issues/123";
  if (kind?.toLowerCase() !== "issues")
    throw new UsageError(
      `${oneLine(url, 200)} is ${kind ? "a pull request, not an issue" : "not the URL of a GitHub issue"}.`,
      example,
    );
  const server = serverFor(host, env);
  // The token is never sent to a host just because a URL names it.
  if (!server) {
    const hint = `For an enterprise server, set GITHUB_API_URL, such as https://${host}/api/v3`;
    throw new UsageError(`${host} is not github.com.`, hint);
  }
  return { ...server, name: { owner, repo }, number: Number(number) };
}

export function quoteIssue({ title, body, author, comments }: Issue): string {
  const said = (who: string, text: string): string => `${who}:\n${withoutHtmlComments(text)}`;
  const parts = [
    said(`${oneLine(title, 300)}\nOpened by ${author}`, body),
    ...comments.map((each) =>
      said(`Comment by ${each.author}${each.by_maintainer ? ", a maintainer" : ""}`, each.body),
    ),
  ];
  return quote(parts.join("\n\n"), 1024 * 1024);
}
