// Gradle and Maven. A build file also lists the dependencies, so only what it says about tests is protected.
import { joinPath } from "../../command-line.ts";
import { insertion, removal, type Span, spliced } from "../splice.ts";
import type { Part, Runner } from "./runner.ts";

const GRADLE_TESTS =
  /^[ \t]*(?:(?:tasks\.)?(?:test|check)\b(?=\s*[{.])|tasks\.(?:withType|named|getByName)\b.*\b[tT]est\b|.*\bexcludedTaskNames\b).*/gm;
const MAVEN_SWITCHES =
  /<(skipTests|skipITs|maven\.test\.\w[\w.]*|testFailureIgnore|test|(?:excludedG|g)roups|surefire\.(?:ex|in)cludes\w*|testSourceDirectory)>[^<]*<\/\1>/g;
const MAVEN_PLUGINS =
  /(?<=<artifactId>maven-(?:surefire|failsafe)-plugin<\/artifactId>(?:\s*<version>[^<]*<\/version>)?)(?!\s*<version>).*?(?=<\/plugin>)/gs;

const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ start: index, end: index + found.length }));

/** Each statement about tests, to the end of its braces. */
function gradleTests(script: string): Span[] {
  return spansOf(script, GRADLE_TESTS).map(({ start, end: lineEnd }) => {
    let [end, depth] = [start, 0];
    for (; end < script.length && (end < lineEnd || depth > 0); end++)
      depth += Number(script[end] === "{") - Number(script[end] === "}");
    return { start, end };
  });
}

/** The owner's spans take the places of the proposed ones. If that cannot be done, all the file is reset. */
function partOf(files: string[], find: (text: string) => Span[]): Part {
  const written = (text: string): string[] => find(text).map(({ start, end }) => text.slice(start, end));
  const meaning = (text: string): string => written(text).join("").replace(/\s/g, "");
  return {
    files,
    asApproved(_, [approved, proposed]) {
      // A new subproject has no tests of the owner's.
      if (approved === "" || meaning(approved) === meaning(proposed)) return proposed;
      const [owners, spans] = [written(approved), find(proposed)];
      const text = spliced(
        proposed,
        spans.flatMap((span, at) => [insertion(span.start, owners[at] ?? ""), removal(span)]),
      );
      return meaning(text) === meaning(approved) ? text : approved;
    },
  };
}

/** A wrapper may fetch another version of its tool, but from the same place. */
function wrapperOf(path: string): Part {
  const places = (text: string): string =>
    (text.match(/^\s*\w+Url\b.*/gm) ?? [])
      .join()
      .replace(/(?<=[-/])\d+(\.\d+)+(-rc-\d+)?(?=[-/]|\.jar)|-(bin|all)\b/g, "");
  return {
    files: [path],
    asApproved: (_, [approved, proposed]) => (places(approved) === places(proposed) ? proposed : approved),
  };
}

export const gradle: Runner = ({ folder }) => ({
  settings: [joinPath(folder, "gradle/wrapper/*.jar")],
  parts: [
    partOf([joinPath(folder, "**/*.gradle{,.kts}")], gradleTests),
    wrapperOf(joinPath(folder, "gradle/wrapper/*.properties")),
  ],
});

export const maven: Runner = ({ folder }) => ({
  settings: [joinPath(folder, ".mvn/{maven.config,jvm.config,extensions.xml,wrapper/*.jar}")],
  parts: [
    partOf([joinPath(folder, "**/pom.xml")], (pom) =>
      [...spansOf(pom, MAVEN_SWITCHES), ...spansOf(pom, MAVEN_PLUGINS)].sort((a, b) => a.start - b.start),
    ),
    wrapperOf(joinPath(folder, ".mvn/wrapper/*.properties")),
  ],
});
