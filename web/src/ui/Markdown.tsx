// Renders Markdown that an agent wrote. It becomes React elements from a fixed list, and never HTML.
import MarkdownIt, { type Token } from "markdown-it";
import { createElement, Fragment, type ReactNode, useMemo } from "react";
import { OutsideLink } from "./OutsideLink.tsx";

// Links, images and references would hide a part of the text, and an entity can spell a control character.
// They stay as they were typed, and only a bare address becomes a link.
const parser = new MarkdownIt({ html: false, linkify: true }).disable(["link", "image", "reference", "entity"]);
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
parser.validateLink = (address) => /^https?:\/\//i.test(address);

const TAGS = new Set("p ul li blockquote strong em s table thead tbody tr th td".split(" "));

function container(token: Token, children: ReactNode[]): ReactNode {
  // A heading is no heading element, so that it joins neither the page's outline nor its look.
  if (token.type === "heading_open") return createElement("p", { className: "heading" }, ...children);
  if (token.type === "link_open") return <OutsideLink url={String(token.attrGet("href"))} />;
  if (token.tag === "ol") return createElement("ol", { start: Number(token.attrGet("start") ?? 1) }, ...children);
  return createElement(TAGS.has(token.tag) && !token.hidden ? token.tag : Fragment, null, ...children);
}

function leaf({ type, content, info, children }: Token): ReactNode {
  switch (type) {
    case "inline":
      return elementsOf(children ?? []);
    case "code_inline":
      return <code>{content}</code>;
    case "fence":
    case "code_block":
      return (
        <pre>
          {info && <span className="language">{info}</span>}
          {content}
        </pre>
      );
    case "softbreak":
    case "hardbreak":
      return <br />;
    case "hr":
      return <hr />;
    default:
      return content;
  }
}

function elementsOf(tokens: Token[]): ReactNode {
  const outer: { token: Token; siblings: ReactNode[] }[] = [];
  let nodes: ReactNode[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      outer.push({ token, siblings: nodes });
      nodes = [];
      continue;
    }
    const opened = token.nesting === -1 ? outer.pop() : undefined;
    const node = opened ? container(opened.token, nodes) : leaf(token);
    nodes = opened?.siblings ?? nodes;
    nodes.push(node);
  }
  return createElement(Fragment, null, ...nodes);
}

const lettersIn = (text: string): number => text.replace(/\P{L}/gu, "").length;

function render(text: string): ReactNode {
  const tokens = parser.parse(text, {});
  // Markdown drops a row's extra cells, and what is nested too deep. Agents would still read those words.
  const isWhole = lettersIn(tokens.map(({ content, info }) => content + info).join("")) >= lettersIn(text);
  return isWhole ? elementsOf(tokens) : <p className="text">{text}</p>;
}

export function Markdown({ text, look = "" }: { text: string; look?: "framed" | "title" | "" }) {
  return <div className={`markdown ${look}`}>{useMemo(() => render(text), [text])}</div>;
}
