import { joinPath } from "../../command-line.ts";
import { type File, filesAt, foldersUp, operandsOf, optionOf, type Runner, reached, withIncluded } from "./runner.ts";

const FILE = ["-f", "--justfile"];
const FOLDER = ["-d", "--working-directory"];
const RECIPE = /^@?([\w-]+)(?:[^:\n"']|"[^"\n]*"|'[^'\n]*')*:(?!=)(.*)\n((?:[ \t].*\n|\r?\n)*)/gm;

function includedBy({ path, text }: File): string[] {
  const named = [
    ...text.matchAll(/^(?:import\??|mod\?? +[\w-]+|set +dotenv-(?:path|filename) *:=) +["']([^"']+)/gm),
  ].map(([, name = ""]) => name);
  const modules = [...text.matchAll(/^mod\?? +([\w-]+)\s*$/gm)].flatMap(([, name]) =>
    [".just", "/mod.just", "/justfile", "/.justfile"].map((end) => name + end),
  );
  const variables = /^set +dotenv-(load|required)\b(?!.*false)/m.test(text) ? [".env"] : [];
  return [...named, ...modules, ...variables].map((name) => joinPath(path, `../${name}`));
}

export const just: Runner = async ({ folder: start, args }, project) => {
  const named = optionOf(args, ...FILE).map((path) => joinPath(start, path));
  const usual = foldersUp(start).flatMap((folder) =>
    ["justfile", "Justfile", ".justfile"].map((name) => joinPath(folder, name)),
  );
  const first = (await filesAt(named.length > 0 ? named : usual, project)).slice(0, 1);
  const { files, paths } = await withIncluded(first, includedBy, project);
  const [elsewhere] = optionOf(args, ...FOLDER);
  const folder = elsewhere ? joinPath(start, elsewhere) : joinPath(first[0]?.path ?? "", "..");

  const source = files.map(({ text }) => `${text}\n`).join("");
  const values = new Map(
    [...source.matchAll(/^(?:export +|alias +)?([\w-]+) *:= *["']?([^"'\r\n]*)/gm)].map(([, name, value = ""]) => [
      name,
      value,
    ]),
  );
  const recipes = [...source.matchAll(RECIPE)].map(([, name = "", needs = "", body = ""]) => ({ name, needs, body }));
  const wanted = operandsOf(args, ...FILE, ...FOLDER).flatMap((word) => word.split("::"));
  const needsOf = (name: string): string[] => [
    values.get(name) ?? name,
    ...recipes.flatMap((each) => (each.name === name && each.needs.match(/[\w-]+/g)) || []),
  ];
  const names = reached(wanted.length > 0 ? wanted : [recipes[0]?.name ?? ""], needsOf);
  const expand = (body: string): string =>
    body
      .replace(/^\s+[@-]*/gm, "")
      .replace(
        /\{\{\s*(.*?)\s*\}\}/g,
        (_, name) => values.get(name) ?? (name.endsWith("directory()") ? "." : "$UNKNOWN"),
      );
  return {
    settings: [...named, ...paths],
    // Each line has a shell of its own, unless the recipe is a script.
    lines: recipes
      .filter(({ name }) => names.includes(name))
      .flatMap(({ body }) => (/^\s*#!/.test(body) ? [expand(body)] : expand(body).split(/(?<!\\)\n/)))
      .map((text) => ({ text, folder })),
  };
};
