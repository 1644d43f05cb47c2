// Reads the JUnit XML files that the check itself writes.

import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { TestResult } from "../../kernel/tests/results.ts";
import { plain, someOf } from "../../kernel/text.ts";
import { findFiles, isFile } from "./find-files.ts";
import { MESSAGE_CHARS } from "./hooks/protocol.ts";
import { type Reader, type ReaderContext, Unreadable } from "./reader.ts";
import { ReportFiles } from "./report-files.ts";

type Attributes = Record<string, string | undefined>;

/** Node writes terminal escapes as they are, and others as references. XML allows neither. */
const CONTROL_REFERENCE = /&#(?:x0*(?:1?[0-9a-f])|0*(?:[12]?\d|3[01]));/gi;
const WHITESPACE_REFERENCE = /^&#(?:x0*[9ad]|0*(?:9|10|13));$/i;
const ESCAPE_REFERENCE = /&#(?:x0*1b|0*27);/gi;

const withoutControls = (xml: string): string =>
  plain(xml.replace(/\r\n?/g, "\n").replace(ESCAPE_REFERENCE, "\x1b")).replace(CONTROL_REFERENCE, (reference) =>
    WHITESPACE_REFERENCE.test(reference) ? reference : "",
  );

function identify(test: Attributes, suites: Attributes[]): Pick<TestResult, "file" | "name"> {
  const path = test.file || suites.findLast((suite) => suite.file)?.file;
  // Node gives every test the class "test", and names its suites by nesting them.
  const owners = test.classname && test.classname !== "test" ? [test.classname] : suites.map(({ name }) => name);
  const file = path || owners[0] || ".";
  const name = test.name || "(no name)";
  return { file, name: [...owners.filter((owner) => owner && owner !== file && owner !== name), name].join(" > ") };
}

async function parse(ctx: ReaderContext, files: ReportFiles, path: string): Promise<TestResult[]> {
  const { SaxesParser } = await import("#xml");
  const parser = new SaxesParser();
  const tests: TestResult[] = [];
  const suites: Attributes[] = [];
  let test: TestResult | undefined;
  let failure: { summary: string; body: string } | undefined;
  let isJunit = false;

  parser.on("error", (error) => {
    throw new Unreadable(`The test report ${path} is not valid XML: ${error.message}`);
  });
  parser.on("opentag", ({ name: tag, attributes }) => {
    isJunit ||= /^test(suites?|case)$/.test(tag);
    if (tag === "testsuite") suites.push(attributes);
    else if (tag === "testcase") {
      const didNotRun = /^(notrun|skipped|disabled)$/.test(attributes.status ?? "");
      test = { ...identify(attributes, suites), status: didNotRun ? "skipped" : "passed", message: null };
    } else if (test?.status === "passed" && tag === "skipped") test.status = "skipped";
    else if (test && test.message === null && (tag === "failure" || tag === "error")) {
      test.status = attributes.message === "collection failure" ? "unloadable" : "failed";
      failure = { summary: attributes.message ?? "", body: "" };
    }
  });
  const onText = (text: string): void => {
    if (failure && failure.body.length < MESSAGE_CHARS) failure.body += text;
  };
  parser.on("text", onText);
  parser.on("cdata", onText);
  parser.on("closetag", ({ name: tag }) => {
    if (tag === "testsuite") suites.pop();
    else if (test && failure) {
      const { summary, body } = failure;
      test.message = body
        .trimStart()
        .slice(0, summary.length + 100)
        .includes(summary)
        ? body
        : `${summary}\n${body}`;
      failure = undefined;
    } else if (test && tag === "testcase") {
      tests.push(ctx.tidy(test));
      test = undefined;
    }
  });

  // Each piece ends with a tag, so that no reference or escape is cut in two.
  let held = "";
  let isFirst = true;
  const onPiece = (piece: string): void => {
    const end = piece.lastIndexOf(">") + 1;
    if (end > 0) {
      const xml = withoutControls(held + piece.slice(0, end));
      parser.write(isFirst ? xml.trimStart() : xml);
      [held, isFirst] = ["", false];
    }
    held += piece.slice(end);
  };
  files.read(join(ctx.root, path), `The test report ${path}`, onPiece);
  parser.write(withoutControls(held)).close();
  if (!isJunit) throw new Unreadable(`The test report ${path} is not JUnit XML.`);
  return tests;
}

/** This changes whenever the file is written, even with the same content and a restored time. */
function versionOf(path: string): string {
  const stat = isFile(path) ? lstatSync(path, { bigint: true }) : undefined;
  return `${stat?.ino} ${stat?.ctimeNs} ${stat?.size}`;
}

export const readJunit: Reader = (ctx) => {
  const { root, reportGlobs } = ctx;
  const before = new Map(findFiles(root, reportGlobs).map((path) => [path, versionOf(join(root, path))]));
  return {
    async finish() {
      const paths = findFiles(root, reportGlobs);
      if (paths.length === 0) throw new Unreadable(`The check wrote no test report at ${someOf(reportGlobs)}.`);
      // Maven leaves the reports of deleted tests in place, so old files beside new ones are only left out.
      const fresh = paths.filter((path) => before.get(path) !== versionOf(join(root, path)));
      if (fresh.length === 0) throw new Unreadable(`The check did not rewrite ${someOf(paths, 3)}, which is stale.`);
      const files = new ReportFiles();
      const reports: TestResult[][] = [];
      for (const path of fresh) reports.push(await parse(ctx, files, path));
      return { tests: reports.flat(), stopped: false, reach: "none" };
    },
  };
};
