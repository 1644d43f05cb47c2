// All that would leave this machine, beside the buttons that let it.
import type { Gate, Output } from "../api/types.ts";
import { Link } from "../lib/router.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Markdown } from "../ui/Markdown.tsx";
import { OutsideLink } from "../ui/OutsideLink.tsx";
import { Section } from "../ui/parts.tsx";
import { GateEvidence } from "./GateEvidence.tsx";

interface Props {
  gate: Gate;
  draft: NonNullable<Output<"gate show">["draft"]>;
}

export function PublicationReview({ gate, draft: { subjects: commits, opening, replies } }: Props) {
  return (
    <div className="stack loose">
      {commits.length > 0 && (
        <Section title="Commits" aside={<Link to={`/goals/${gate.goal_id}/changes`}>Comment on the changes</Link>}>
          <ul className="card rows" aria-label="Commits">
            {commits.map((subject, at) => (
              <li key={`${at} ${subject}`} className="row">
                {subject}
              </li>
            ))}
          </ul>
        </Section>
      )}
      {opening && (
        <Section title="The pull request">
          <strong>{opening.title}</strong>
          <Markdown text={opening.body} look="framed" />
        </Section>
      )}
      {replies.length > 0 && (
        <Section title="Replies">
          {replies.map(({ url, body }, at) => (
            <div key={`${at} ${url}`} className="stack tight">
              <p className="muted">
                To <OutsideLink url={url} />
              </p>
              <Markdown text={body} look="framed" />
            </div>
          ))}
        </Section>
      )}
      {(opening || replies.length > 0) && (
        <details>
          <summary className="muted">
            <Icon name="chevron" /> The exact text
          </summary>
          <pre className="text folded">{gate.question}</pre>
        </details>
      )}
      <GateEvidence gate={gate} />
    </div>
  );
}
