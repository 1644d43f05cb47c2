// The task runners that LoopX knows, by the names of their programs. A runner's files count only if the check runs it.
import { joinPath } from "../../command-line.ts";
import { dotted, type Key, stringsAt, tableOf, valuesAsApproved } from "../tables.ts";
import { just } from "./just.ts";
import { gradle, maven } from "./jvm.ts";
import { make } from "./make.ts";
import { mise } from "./mise.ts";
import { invoke, nox, poe, tox } from "./python.ts";
import { operandsOf, optionOf, type Part, type Runner, reached } from "./runner.ts";
import { taskfile } from "./taskfile.ts";

const valuesIn = (files: string[], keys: Key[]): Part => ({
  files,
  asApproved: (path, texts, isSame) => valuesAsApproved(path, texts, () => keys, isSame),
});

/** The tasks in `lib/tasks` are mostly the application's own code. */
const rake: Runner = ({ folder, args }) => ({
  settings: [
    ...optionOf(args, "-f", "--rakefile"),
    "Rakefile.rb",
    "rakelib/*.rake",
    "{lib/,}tasks/{test,spec,ci}*.rake",
  ].map((path) => joinPath(folder, path)),
});

const composer: Runner = async ({ folder, args }, { approved }) => {
  const [verb = "", script = ""] = operandsOf(args);
  if (/^(install|i|update|validate)$/.test(verb)) return {};
  const path = joinPath(folder, "composer.json");
  const manifest = tableOf(path, await approved(path));
  const stepsOf = (name: string): string[] => stringsAt(manifest, "scripts", name);
  const names = reached([/^run(-script)?$/.test(verb) ? script : verb], (name) =>
    stepsOf(name).flatMap((step) => /(?<=^@)\S+/.exec(step) ?? []),
  );
  return {
    parts: [
      valuesIn(
        [path],
        [
          ...names.map((name) => ["scripts", name]),
          ...dotted("config.bin-dir config.vendor-dir scripts.pre-command-run"),
        ],
      ),
    ],
    lines: names.flatMap(stepsOf).map((step) => ({ text: step.replace(/^@/, ""), folder })),
  };
};

/** A project that is new has no target of the owner's to weaken. */
const nx: Runner = ({ args }) => {
  const targets = args.flatMap((word) => word.split(/[:=,]/)).filter((word) => /^\w/.test(word));
  const part = valuesIn(
    ["**/project.json", "**/package.json"],
    targets.flatMap((name) => [
      ["targets", name],
      ["nx", "targets", name],
    ]),
  );
  return {
    parts: [
      {
        ...part,
        asApproved: (path, texts, isSame) => (texts[0] === "" ? texts[1] : part.asApproved(path, texts, isSame)),
      },
    ],
  };
};

const wireit: Runner = ({ folder }) => ({ parts: [valuesIn([joinPath(folder, "package.json")], [["wireit"]])] });

export const RUNNERS = new Map<string, Runner>(
  Object.entries({
    ...{ make, gmake: make, mise, just, task: taskfile, "go-task": taskfile, rake, composer, nx, wireit },
    ...{ tox, nox, poe, poethepoet: poe, invoke, inv: invoke },
    ...{ gradle, gradlew: gradle, mvn: maven, mvnw: maven },
  }),
);
