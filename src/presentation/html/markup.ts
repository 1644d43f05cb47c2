// Markup in which every value is text, unless it is itself markup made here.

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
