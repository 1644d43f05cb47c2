// A scan as SARIF 2.1.0, for code scanning. It has no snippets, since those would be the secrets.
import manifest from "../../package.json" with { type: "json" };
import type { ScanResult } from "./file-scanner.ts";
import type { Finding } from "./findings.ts";
import { RULES } from "./rules/rule.ts";

const advice = new Map<string, string>(Object.entries(RULES));
const adviceFor = (rule: string): string => advice.get(rule) ?? "It matches one of the patterns in loopx.toml.";
const artifactAt = (file: string) => ({ uri: file.toWellFormed().split("/").map(encodeURIComponent).join("/") });

/** Allowed findings are left out, as not every reader honours a suppression. */
export function sarifOf({ findings, unreadable }: ScanResult): object {
  const ids = [...new Set([...advice.keys(), ...findings.map(({ rule }) => rule)])];
  const rules = ids.map((id) => ({
    id,
    shortDescription: { text: adviceFor(id).split(". ", 1)[0] },
    fullDescription: { text: adviceFor(id) },
    help: { text: `${adviceFor(id)} If it is harmless, say why in a comment: loopx-allow ${id}: REASON` },
  }));
  const resultOf = ({ file, line, rule, what, note }: Finding) => ({
    ruleId: rule,
    ruleIndex: ids.indexOf(rule),
    level: "error",
    message: { text: `Found: ${what}. ${note ?? adviceFor(rule)}` },
    locations: [{ physicalLocation: { artifactLocation: artifactAt(file), region: { startLine: line } } }],
  });
  const toolExecutionNotifications = unreadable.map((file) => ({
    level: "error",
    message: { text: "It could not be read." },
    locations: [{ physicalLocation: { artifactLocation: artifactAt(file) } }],
  }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "loopx", version: manifest.version, rules } },
        invocations: [{ executionSuccessful: unreadable.length === 0, toolExecutionNotifications }],
        results: findings.map(resultOf),
      },
    ],
  };
}
