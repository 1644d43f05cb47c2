// How far a goal's pull request has come.
import type { Goal } from "../api/types.ts";
import { plural } from "../lib/text.ts";
import type { State } from "../lib/words.ts";
import { OutsideLink } from "../ui/OutsideLink.tsx";
import { Pill, Section } from "../ui/parts.tsx";

type Publication = NonNullable<Goal["publication"]>;

const STATES: Record<Publication["state"], State> = {
  proposed: { tone: "plain", label: "Publication proposed" },
  open: { tone: "live", label: "Pull request open" },
  closed: { tone: "warn", label: "Pull request closed" },
  merged: { tone: "plain", label: "Pull request merged" },
  pushed: { tone: "plain", label: "Pushed" },
  abandoned: { tone: "plain", label: "Publication abandoned" },
};

export function PublicationLine({
  publication: { state, url, branch, base, ignored_count },
}: {
  publication: Publication;
}) {
  return (
    <section className="meta" aria-label="Publication">
      <Pill {...STATES[state]} />
      {url && <OutsideLink url={url} />}
      <span>
        <code>{branch}</code> into <code>{base}</code>
      </span>
      {ignored_count > 0 && <span className="caution">{plural(ignored_count, "comment")} not acted on</span>}
    </section>
  );
}

export function IgnoredComments({ publication: { ignored, ignored_count } }: { publication: Publication }) {
  if (ignored_count === 0) return null;
  return (
    <Section title="Comments that LoopX did not act on">
      {ignored.map(({ author, url, text, why }, at) => (
        <blockquote key={`${at} ${url}`}>
          <span className="muted">
            <OutsideLink url={url}>A comment by {author}</OutsideLink>, left alone because {why}
          </span>
          <p className="text">{text}</p>
        </blockquote>
      ))}
      <p className="muted">
        {ignored_count > ignored.length && `The history has ${ignored_count - ignored.length} earlier ones. `}
        To pass one on to an agent, write it as a comment of your own in the Changes tab.
      </p>
    </Section>
  );
}
