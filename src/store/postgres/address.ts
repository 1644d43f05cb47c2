import { UsageError } from "../../kernel/refusal.ts";

export interface Address {
  /** The URL without its password, which is safe to store and to show. */
  url: string;
  password: string | null;
}

/** A project's name in a database. It can be put between quotes in SQL without escaping. */
export const PROJECT_NAME = /^[a-z0-9][a-z0-9_-]{0,49}$/;

const EXAMPLE = "Write it as postgres://USER:PASSWORD@HOST:5432/DATABASE";

/** No message quotes the text, since any part of it may be the password. */
export function parseAddress(text: string, source: string): Address {
  const given = text.trim();
  if (!/^postgres(ql)?:\/\//i.test(given)) throw new UsageError(`${source} is not a PostgreSQL URL.`, EXAMPLE);
  const url = URL.canParse(given) ? new URL(given) : null;
  // A password with / ? or # in it spills into these parts.
  if (!url || url.hash || url.pathname.includes("@") || /^[^=]*@/.test(url.search) || /%(?![\da-f]{2})/i.test(given))
    throw new UsageError(
      `${source} cannot be read as a URL.`,
      `${EXAMPLE}, with %2F for /, %3F for ?, %23 for # and %25 for %.`,
    );
  const password = url.searchParams.get("password") || decodeURIComponent(url.password) || null;
  url.password = "";
  if (url.searchParams.has("password")) url.searchParams.delete("password");
  return { url: url.href, password };
}

/** Compares host, port and database name, and ignores the user and the other options. */
export function isSameDatabase(a: string, b: string): boolean {
  const [first, second] = [a, b].map((text) => {
    const { hostname, port, pathname, searchParams } = new URL(text);
    return `${searchParams.get("host") ?? hostname.toLowerCase()} ${port || 5432} ${pathname}`;
  });
  return first === second;
}
