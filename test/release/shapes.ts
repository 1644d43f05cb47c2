// Reads what a declaration file exports as shapes: types with their structure alone, and no internal name or path.
import { API, type Checker, ModuleKind, SymbolFlags, type Type, TypeFlags } from "typescript/sync";

/** One alternative of a type. A type is a list of these, with one entry unless it is a union. */
export interface Shape {
  /** Such as `string`, `"done"`, `null`, `array`, `object` or `function`. */
  kind: string;
  /** An index signature is the field `*`. */
  fields?: Map<string, Shape[]>;
  /** What an array, a promise or an iterator holds. */
  item?: Shape[];
  parameters?: Shape[][];
  returns?: Shape[];
}

export interface Export {
  /** Each is empty if the name is not exported in that way. */
  type: Shape[];
  value: Shape[];
}

/** Their members are Node's promise, and not LoopX's. */
const BUILT_IN = ["AbortSignal", "Buffer"];
const CONTAINERS = { Promise: "promise", AsyncIterableIterator: "iterator" };
const UNDEFINED: Shape = { kind: "undefined" };

const PRIMITIVES: [TypeFlags, string][] = [
  [TypeFlags.StringLike, "string"],
  [TypeFlags.NumberLike, "number"],
  [TypeFlags.Null, "null"],
  [TypeFlags.Undefined | TypeFlags.Void, "undefined"],
  [TypeFlags.NonPrimitive, "object"],
];

function shapeReader(checker: Checker): (type: Type) => Shape[] {
  const known = new Map<number, Shape[]>();

  function ofObject(type: Type): Shape {
    const name = type.getSymbol()?.name ?? "";
    if (BUILT_IN.includes(name)) return { kind: name };
    if (Object.hasOwn(CONTAINERS, name))
      return { kind: CONTAINERS[name], item: shapesOf(checker.getTypeArguments(type)[0]) };
    const item = checker.isArrayLikeType(type) && type.getNumberIndexType();
    if (item) return { kind: type.getProperty("push") ? "array" : "readonly array", item: shapesOf(item) };

    const [signature] = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    if (signature)
      return {
        kind: signature.isConstruct ? "class" : "function",
        parameters: checker.getTypeOfSymbol(signature.getParameters()).flatMap((parameter, at, all) => {
          const isSpread = signature.hasRestParameter && at === all.length - 1;
          if (!isSpread) return [shapesOf(parameter)];
          // A spread tuple is as many parameters as it has elements, and a spread array may be left out.
          const elements = checker.getTypeArguments(parameter).map(shapesOf);
          return checker.isTupleType(parameter) ? elements : [[...elements.flat(), UNDEFINED]];
        }),
        returns: shapesOf(signature.getReturnType()),
      };

    const properties = type.getProperties();
    const types = checker.getTypeOfSymbol(properties);
    const fields = new Map(properties.map(({ name }, at) => [name, shapesOf(types[at])]));
    const value = type.getStringIndexType();
    return { kind: "object", fields: value ? fields.set("*", shapesOf(value)) : fields };
  }

  function read(type: Type): Shape[] {
    if (type.isUnionType()) return type.getTypes().flatMap(shapesOf);
    if (type.isLiteralType()) return [{ kind: JSON.stringify(type.value) }];
    if (type.flags & TypeFlags.Never) return [];
    if (type.flags & (TypeFlags.Object | TypeFlags.Intersection)) return [ofObject(type)];
    return [{ kind: PRIMITIVES.find(([flags]) => type.flags & flags)?.[1] ?? "unknown" }];
  }

  function shapesOf(type: Type): Shape[] {
    if (!known.has(type.id)) {
      // The list is known before it is filled, which ends the reading of a type that holds itself.
      const shapes: Shape[] = [];
      known.set(type.id, shapes);
      shapes.push(...read(type));
    }
    return known.get(type.id);
  }
  return shapesOf;
}

/** The exports of each file, by name. One compiler reads them all, with these packages of global types. */
export function exportsOf(files: string[], types = ["node"]): Map<string, Export>[] {
  const api = new API();
  try {
    const options = { strict: true, module: ModuleKind.NodeNext, lib: ["lib.es2023.d.ts"], types };
    const program = api.createProgram(files, options);
    const { checker } = program.getProject();
    const shapesOf = shapeReader(checker);
    const exportOf = (symbol): Export => {
      const own = symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return {
        type: own.flags & SymbolFlags.Type ? shapesOf(checker.getDeclaredTypeOfSymbol(own)) : [],
        value: own.flags & SymbolFlags.Value ? shapesOf(checker.getTypeOfSymbol(own)) : [],
      };
    };
    return files.map((file) => {
      const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
      return new Map(symbols.map((symbol) => [symbol.name, exportOf(symbol)]));
    });
  } finally {
    api.close();
  }
}
