// The part of the public surface that only types tell, read by the compiler from the library's built declarations.
import { fileURLToPath } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import { type Export, exportsOf, type Shape } from "./shapes.ts";
import { typeLines } from "./type-lines.ts";

const DECLARATIONS = fileURLToPath(new URL(`../../${manifest.exports["."].require.types}`, import.meta.url));
/** The exported types whose values a program makes. LoopX makes the values of the others. */
const TAKEN = /Options$|^AgentResult$|^HostFunction$/;
/** The library's members that are not operations. */
const NO_RESULT = ["events", "close"];

/** Paths such as `.todos[].id`. A key that can be anything is `*`. */
function fieldsOf(shapes: Shape[], above: Shape[] = []): string[] {
  return shapes
    .filter((shape) => !above.includes(shape))
    .flatMap((shape) => {
      const inside = (inner: Shape[]): string[] => fieldsOf(inner, [...above, shape]);
      if (shape.item) return inside(shape.item).map((field) => `[]${field}`);
      return [...(shape.fields ?? [])].flatMap(([name, inner]) =>
        ["", ...inside(inner)].map((field) => `.${name}${field}`),
      );
    });
}

/** Every dry run takes its operation's input and gives the same preview, so one stands for them all. */
function methodsOf({ fields }: Shape, prefix = ""): [path: string, method: Shape][] {
  return [...fields].flatMap(([name, [member]]) => {
    const path = prefix + name;
    if (path.startsWith("dryRun.") && path !== "dryRun.run") return [];
    return member.returns ? [[path, member]] : methodsOf(member, `${path}.`);
  });
}

function resultLines(path: string, { returns }: Shape): string[] {
  if (NO_RESULT.includes(path)) return [];
  const command = path === "dryRun.run" ? "--dry-run" : path.replace(".", " ").replace(/[A-Z]/g, "-$&").toLowerCase();
  return fieldsOf(returns[0].item).map((field) => `result ${command}: ${field}`);
}

/** The lines of types. `client` is described by its methods, and so is not opened wherever else it appears. */
export function exportedTypes(exported: Map<string, Export>, client: Shape[] = []): string[] {
  return [...exported].flatMap(([name, { type, value }]) => [
    ...(type.length > 0 ? typeLines(TAKEN.test(name) ? "takes" : "gives", name, type, client) : []),
    ...(value.length > 0 ? typeLines("gives", `typeof ${name}`, value, client) : []),
  ]);
}

export function typedSurface(): string[] {
  const [exported] = exportsOf([DECLARATIONS]);
  const client = exported.get("LoopX").type;
  const wordsIn = (name: string, field: string): string[] =>
    exported.get(name).type.flatMap(({ fields }) => fields.get(field).map(({ kind }) => JSON.parse(kind)));
  return [
    ...[...exported].flatMap(([name, { type }]) => [
      `export ${name}`,
      ...fieldsOf(type, client).map((field) => `export ${name}: ${field}`),
    ]),
    ...exportedTypes(exported, client),
    ...methodsOf(client[0]).flatMap(([path, method]) => [
      `method ${path}`,
      ...resultLines(path, method),
      ...typeLines("gives", `loopx.${path}`, [method]),
    ]),
    ...wordsIn("Refusal", "code").map((code) => `error ${code}`),
    ...wordsIn("LoopEvent", "type").map((type) => `event ${type}`),
  ];
}
