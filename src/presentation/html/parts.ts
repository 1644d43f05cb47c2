import { STYLE } from "./style.ts";

/** Markup in which every value has been escaped. Only the `html` tag makes it. */
export interface Html {
  readonly markup: string;
}

export type Part = Html | string | number | false | null | undefined | Part[];

function markupOf(part: Part): string {
  if (part === false || part === null || part === undefined) return "";
  if (Array.isArray(part)) return part.map(markupOf).join("");
  if (typeof part === "object") return part.markup;
  return String(part).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: strings.map((string, at) => string + markupOf(parts[at])).join("") };
}

export type Tone = "good" | "warn" | "bad" | "busy" | "quiet";
export type Label = [words: string, tone: Tone];

interface Row {
  id?: string;
  title: Part;
  label?: Label;
  detail?: Part;
  facts: Part[];
}

interface Frame {
  title: string;
  nav: Html | null;
  body: Html;
  footer: Html;
  /** CSS to add to the shared style. */
  style?: Html;
}

export const badge = ([words, tone]: Label): Html => html`<span class="badge ${tone}">${words}</span>`;

export function facts(parts: Part[]): Html {
  return html`<p class="facts">${parts.filter(Boolean).map((part) => html`<span>${part}</span> `)}</p>`;
}

export function row({ id, title, label, detail, facts: parts }: Row): Html {
  return html`<li${id && html` id="${id}"`}><div class="head"><p class="title">${title}</p>${label && badge(label)}</div>
${detail && html`<p class="detail">${detail}</p>`}${facts(parts)}</li>\n`;
}

export function rows(items: Html[], remark: string | false): Html {
  return html`<ul class="rows">${items}${remark && html`<li class="remark">${remark}</li>`}</ul>`;
}

/** Makes a self-contained page. Its policy lets nothing run or load, should any text ever get through as markup. */
export function frame({ title, nav, body, footer, style }: Frame): string {
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · LoopX</title><style>${{ markup: STYLE }}${style}</style></head>
<body><header><div><strong>LoopX</strong>${nav}</div></header>
<main>${body}</main>
<footer>${footer}</footer></body></html>
`.markup;
}
