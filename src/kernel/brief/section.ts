export type Lines = (string | false | null | undefined)[];

/** A section with no lines is left out. */
export function section(title: string, ...lines: Lines): string {
  const body = lines.filter(Boolean).join("\n");
  return body && `## ${title}\n${body}`;
}

export const bullets = (...items: Lines): string[] => items.flatMap((item) => (item ? `- ${item}` : []));
