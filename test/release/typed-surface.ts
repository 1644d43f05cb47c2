// The part of the public surface that only types tell, read by the compiler from the built declarations.
import { fileURLToPath } from "node:url";
import { API, type Checker, ModuleKind, SymbolFlags, type Type, TypeFlags } from "typescript/sync";

const declarations = (name: string): string => fileURLToPath(new URL(`../../dist/types/${name}.d.ts`, import.meta.url));
const INDEX = declarations("index");
const REFUSAL = declarations("kernel/refusal");
/** The library's members that are not operations. */
const NO_RESULT = /^(dryRun\.|events$|close$)/;

const alternativesOf = (type: Type): readonly Type[] => (type.isUnionType() ? type.getTypes() : [type]);

function membersOf(checker: Checker, type: Type): [name: string, type: Type][] {
  return type.getProperties().map((property) => [property.name, checker.getTypeOfSymbol(property)]);
}

/** Paths such as `.todos[].id`. A key that can be anything is `*`. */
function fieldReader(checker: Checker): (type: Type) => string[] {
  const known = new Map<number, string[]>();
  const under = (path: string, type: Type): string[] => [path, ...fieldsOf(type).map((field) => path + field)];
  function read(type: Type): string[] {
    if (type.isUnionType()) return type.getTypes().flatMap(fieldsOf);
    if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection))) return [];
    // An AbortSignal's members are Node's promise, and not LoopX's.
    if (["AbortSignal", "Buffer"].includes(type.getSymbol()?.name ?? "")) return [];
    const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (item) return fieldsOf(item).map((field) => `[]${field}`);
    const value = type.getStringIndexType();
    return [
      ...(value ? under(".*", value) : []),
      ...membersOf(checker, type).flatMap(([name, member]) => under(`.${name}`, member)),
    ];
  }
  function fieldsOf(type: Type): string[] {
    // Empty while it is being read, which ends a type that holds itself.
    if (!known.has(type.id)) known.set(type.id, []).set(type.id, read(type));
    return known.get(type.id) ?? [];
  }
  return fieldsOf;
}

export function typedSurface(): string[] {
  const api = new API();
  try {
    const program = api.createProgram([INDEX, REFUSAL], { strict: true, module: ModuleKind.NodeNext, types: ["node"] });
    const { checker } = program.getProject();
    const fieldsOf = fieldReader(checker);
    const exportsOf = (file: string): Map<string, Type> => {
      const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
      const own = (symbol) => (symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
      return new Map(symbols.map((symbol) => [symbol.name, checker.getDeclaredTypeOfSymbol(own(symbol))]));
    };
    const methodsOf = (type: Type, prefix: string): string[] =>
      membersOf(checker, type).flatMap(([name, member]) => {
        const path = prefix + name;
        const [signature] = member.getCallSignatures();
        if (!signature) return methodsOf(member, `${path}.`);
        if (NO_RESULT.test(path) && path !== "dryRun.run") return path.startsWith("dryRun.") ? [] : `method ${path}`;
        const command =
          path === "dryRun.run" ? "--dry-run" : path.replace(".", " ").replace(/[A-Z]/g, "-$&").toLowerCase();
        const result = checker.getAwaitedType(checker.getReturnTypeOfSignature(signature));
        return [`method ${path}`, ...fieldsOf(result).map((field) => `result ${command}: ${field}`)];
      });

    const exported = exportsOf(INDEX);
    return [
      ...[...exported].flatMap(([name, type]) => [
        `export ${name}`,
        ...(name === "LoopX" ? methodsOf(type, "") : fieldsOf(type).map((field) => `export ${name}: ${field}`)),
      ]),
      ...alternativesOf(exportsOf(REFUSAL).get("RefusalCode")).map(({ value }) => `error ${value}`),
    ];
  } finally {
    api.close();
  }
}
