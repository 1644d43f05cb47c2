// Every rule, applied to one text or one path.
import type { ScanConfig } from "../config.ts";
import { matchPatterns } from "../patterns.ts";
import { type Hit, inOrder, Secrets } from "../secrets.ts";
import { SHAPES } from "../shapes.ts";
import { CREDENTIALS } from "./credentials.ts";
import { personalPaths } from "./home.ts";
import { NETWORK } from "./network.ts";
import type { RuleHit } from "./rule.ts";
import { TRANSCRIPTS } from "./transcripts.ts";
import { isStandIn } from "./values.ts";

const DETECTORS = [...CREDENTIALS, personalPaths, ...NETWORK, ...TRANSCRIPTS];
const SHAPES_ALONE = new Secrets();
const SHAPE_NAMES = new Set(SHAPES.map(({ name }) => name));
const RULE_OF_SHAPE = new Map([
  ["private key", "private-key"],
  ["password in a URL", "url-password"],
]);

/** `file` is used only in the error message for a project's pattern that takes too long. */
export function hitsIn(text: string, { secrets = SHAPES_ALONE, patterns }: ScanConfig, file: string): RuleHit[] {
  const known = secrets.hits(text).map((hit) => ({ ...hit, rule: RULE_OF_SHAPE.get(hit.name) ?? "credential" }));
  return [...known, ...DETECTORS.flatMap((detect) => detect(text)), ...matchPatterns(patterns, text, file)].sort(
    inOrder,
  );
}

/** Recognises the sample token from jwt.io, which tutorials and tests copy. */
function isSampleToken(token: string): boolean {
  return Buffer.from(token.split(".")[1] ?? "", "base64url").includes('"sub":"1234567890","name":"John Doe"');
}

/** A `.env` is often a copy of `.env.example`, whose placeholders are then among this machine's values. */
export function isHarmless({ rule, name, value }: Hit & { rule: string }): boolean {
  if (name === "JSON web token") return isSampleToken(value);
  const isGuess = rule === "url-password" || (rule === "credential" && !SHAPE_NAMES.has(name) && !name.includes(" "));
  return isGuess && isStandIn(value);
}

export function isLoopState(path: string): boolean {
  return /(?:^|\/)(?:\.loopx\/|\.codex\/goals\/|ACTIVE_GOAL_STATE\.md$)/i.test(path);
}
