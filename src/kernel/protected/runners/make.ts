import { joinPath } from "../../command-line.ts";
import { includesOf, recipesOf } from "../../makefile.ts";
import { NAMED_LIKE_A_CHECK } from "../shell-scripts.ts";
import { type File, filesAt, operandsOf, optionOf, type Runner, withIncluded } from "./runner.ts";

const FILE = ["-f", "--file", "--makefile"];
const FOLDER = ["-C", "--directory"];
const INCLUDE_FOLDER = ["-I", "--include-dir"];

const joined = (files: File[]): string => files.map(({ text }) => text).join("\n");

export const make: Runner = async ({ folder: start, args }, project) => {
  const folder = optionOf(args, ...FOLDER).reduce(joinPath, start);
  const inFolder = (path: string): string => joinPath(folder, path);
  const named = optionOf(args, ...FILE).map(inFolder);
  const found = await filesAt(
    named.length > 0 ? named : ["GNUmakefile", "makefile", "Makefile"].map(inFolder),
    project,
  );
  const first = named.length > 0 ? found : found.slice(0, 1);
  const words = operandsOf(args, ...FILE, ...FOLDER, ...INCLUDE_FOLDER).filter((word) => !/^\d+$|^\$/.test(word));

  const places = ["", ...optionOf(args, ...INCLUDE_FOLDER)];
  const includedBy = (_: File, all: File[]): string[] =>
    includesOf(joined(all), words)
      // A compiler writes these, to say which headers a source needs.
      .filter((name) => !/\.(d|dep)$|^\.depend$/.test(name))
      .flatMap((name) => places.map((place) => inFolder(joinPath(place, name))));
  const { files, paths } = await withIncluded(first, includedBy, project);
  const recipes = recipesOf(joined(files), words);
  // Pattern rules and conditions hide which recipes run, so all those of the makefile itself count too.
  const written = joined(first).match(/(?<=^\t[@+-]*)[^@+-].*/gm) ?? [];
  const lines = [
    written.join("\n").replace(/\$\(PY\w*\)/g, "python"),
    ...(recipes?.lines.map(({ text }) => text) ?? []),
  ];
  // What a build leaves behind is made again from its sources, unless it is itself the check.
  const targets = recipes?.skippable.filter(({ name, isBuilt }) => !isBuilt || NAMED_LIKE_A_CHECK.test(name)) ?? [];
  return {
    settings: [...named, ...paths],
    targets: targets.map(({ name }) => inFolder(name)),
    lines: lines.map((text) => ({ text, folder })),
  };
};
