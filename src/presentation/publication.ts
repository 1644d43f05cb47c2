// A goal's way to a pull request.
import { oneLine, plural } from "../kernel/text.ts";
import type { GoalView } from "../operations/views.ts";
import { type Line, lines, paint } from "./layout.ts";

const IGNORED_SHOWN = 3;

type Publication = NonNullable<GoalView["publication"]>;

function stateOf({ state, url, branch, base }: Publication): Line {
  switch (state) {
    case "proposed":
      return `proposed, from ${branch} into ${base}`;
    case "pushed":
      return `none was opened; the branch ${branch} is pushed`;
    case "abandoned":
      return url && `${url} is no longer followed`;
    default:
      return `${state}: ${url}`;
  }
}

/** With `all`, every comment that is kept of those that were not acted on. */
export function publicationLines({ id, publication }: GoalView, all: boolean): Line {
  if (!publication) return null;
  const { ignored, ignored_count } = publication;
  const shown = all ? ignored : ignored.slice(-IGNORED_SHOWN);
  return lines(
    stateOf(publication),
    ignored_count > 0 &&
      paint.yellow(
        `${plural(ignored_count, "comment")} not acted on.${publication.state === "open" ? ' To pass one on: loopx goal comment "…"' : ""}`,
      ),
    ...shown.map(
      ({ author, text, why, url }) =>
        `  ${author}: "${oneLine(text, all ? 200 : 60)}", because ${why}\n    ${paint.dim(url)}`,
    ),
    shown.length < ignored_count && paint.dim(`  For earlier ones: loopx history --goal-id ${id}`),
  );
}
