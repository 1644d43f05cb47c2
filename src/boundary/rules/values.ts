// Tells a secret from what people write in its place.
import { isPlaceholder } from "../shapes.ts";

const STAND_IN = new RegExp(
  [
    String.raw`^[$%<[({@#]\D|\$\{|\{\{|%[sv(]|<.*>|\.\.\.|…|xxxx|0{8}|12345678|abcdefgh|^(?:abc|foo|bar)?123\d*$`,
    "example|sample|dummy|fake|placeholder|redacted|change[-_]?(?:me|this|it)|replace|insert|your|not[-_]?a?[-_]?real",
    "(?:^|[-_])(?:test|testing|mock|todo|here)(?:[-_\\d]|$)|^(?:pk|pub)[-_]",
    String.raw`^(?:my|the|some|new|old|test|dev|db)?[-_]?(?:p[a@]ss(?:w[o0]r?d)?|pwd|secret|token|postgres|admin|root|guest)[-_]?\d{0,4}!?$`,
  ].join("|"),
  "i",
);

export function isStandIn(value: string): boolean {
  return isPlaceholder(value) || STAND_IN.test(value);
}

/** Whether the value is a path, a URL, a call or a property, which only says where a secret is. */
export function isReference(value: string): boolean {
  return /^(?:[.~]{1,2}\/|\/[a-z]+\/|[a-z]+:\/\/|arn:)|^[\w$]+(?:\??\.[A-Za-z_$]{2,}\d{0,3})+$|^[\w$.]+[([]|\\[dswu]/.test(
    value,
  );
}

/** Words have long runs of one kind of character, and many vowels. Generated secrets do not. */
export function looksRandom(value: string): boolean {
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  const length = runs.join("").length;
  if (length < 12 || new Set(value).size < 8) return false;
  const letters = value.replace(/[^A-Za-z]/g, "");
  if (letters.length === 0) return false;
  const vowelShare = letters.replace(/[^aeiouy]/gi, "").length / letters.length;
  const isHex = /^(?=.*\d)[\da-f-]{20,}$/i.test(value);
  return (
    isHex ||
    length / runs.length < (/\d/.test(value) ? 3.2 : 2.6) ||
    (runs.length < 8 && /^[^\W_]{20,}$/.test(value) && vowelShare < 0.25)
  );
}

/** People choose passwords, so a password need not look random. */
export function looksLikePassword(value: string): boolean {
  const isName = /^[A-Za-z]+(?:[-_.:/][A-Za-z]+\d{0,3})+$/.test(value);
  return looksRandom(value) || (/[A-Za-z]/.test(value) && /\d/.test(value) && !isName);
}
