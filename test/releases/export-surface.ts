import { join } from "node:path";
import { API, type Checker, SymbolFlags, type Symbol as TsSymbol, type Type, TypeFlags } from "typescript/sync";
import { objectOf, type Schema, type Surface } from "./breaks.ts";

function declarationOf(symbol: TsSymbol | undefined): string {
  return symbol?.declarations[0]?.path ?? "";
}

/** Turns types into schemas. One that `names` holds becomes a `$ref`, except at the top. */
function translator(checker: Checker, names: Map<number, string>): (type: Type) => Schema {
  const underWay = new Set<number>();

  function refer(type: Type): Schema {
    const name = names.get(type.id);
    return name ? { $ref: name } : translate(type);
  }

  function memberOf(name: string, symbol: TsSymbol, isOptional: boolean): [string, Schema, boolean] {
    const schema = refer(checker.getTypeOfSymbol(symbol));
    if (!isOptional || !schema.anyOf) return [name, schema, !isOptional];
    const anyOf = schema.anyOf.filter(({ type }: Schema) => type !== "undefined");
    return [name, anyOf.length === 1 ? anyOf[0] : { anyOf }, false];
  }

  function ofObject(type: Type): Schema {
    const symbol = type.getSymbol();
    const typeArguments = type.isTypeReference() ? checker.getTypeArguments(type) : [];
    if (checker.isArrayType(type)) return { type: "array", items: refer(typeArguments[0]) };
    // A dependency's type counts by its name. The language's own, such as Promise, also count by what they hold.
    if (symbol && !symbol.name.startsWith("__") && declarationOf(symbol).includes("/node_modules/")) {
      const holds = /\/lib\.[\w.]+\.d\.ts$/.test(declarationOf(symbol)) && typeArguments[0];
      return { type: symbol.name, ...(holds && { items: refer(holds) }) };
    }
    const [signature] = [...type.getCallSignatures(), ...type.getConstructSignatures()];
    if (signature) {
      const parameters = signature.getParameters().map((parameter, index) => {
        const node = parameter.valueDeclaration?.resolve();
        return memberOf(`${index}`, parameter, Boolean(node && checker.isOptionalParameter(node as never)));
      });
      return { type: "function", takes: objectOf(parameters), gives: refer(signature.getReturnType()) };
    }
    const members = type
      .getProperties()
      .filter(({ name }) => !name.startsWith("__@"))
      .map((member) => memberOf(member.name, member, Boolean(member.flags & SymbolFlags.Optional)));
    const values = type.getStringIndexType();
    return { ...objectOf(members), ...(values && { additionalProperties: refer(values) }) };
  }

  function translate(type: Type): Schema {
    if (type.flags & (TypeFlags.Any | TypeFlags.Unknown | TypeFlags.TypeParameter) || underWay.has(type.id)) return {};
    if (type.flags & TypeFlags.Boolean) return { type: "boolean" };
    if (type.isLiteralType()) return { type: typeof type.value, const: type.value };
    if (type.isIntrinsicType()) return type.intrinsicName === "void" ? {} : { type: type.intrinsicName };
    underWay.add(type.id);
    const schema = type.isUnionType() ? { anyOf: type.getTypes().map(refer) } : ofObject(type);
    underWay.delete(type.id);
    return schema;
  }
  return translate;
}

/** What the modules of a TypeScript project export. `modules` gives the file of each import specifier. */
export function exportSurface(root: string, modules: Record<string, string>): Surface {
  const api = new API({ cwd: root });
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [join(root, "tsconfig.json")] }).getProjects();
    const exported = Object.entries(modules).flatMap(([specifier, file]) => {
      const module = checker.getSymbolAtLocation(program.getSourceFile(join(root, file))!)!;
      return checker.getExportsOfModule(module).map((alias) => {
        const symbol = alias.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
        // A wire type shares its name with a schema, which is not exported with it.
        const isType = Boolean(symbol.flags & (SymbolFlags.TypeAlias | SymbolFlags.Interface));
        const type = isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
        return { name: alias.name, entry: `${specifier} ${alias.name}`, isType, type };
      });
    });
    const types = exported.filter(({ isType }) => isType);
    const translate = translator(checker, new Map(types.map(({ type, name }) => [type.id, name])));
    return {
      // A type is judged where a value uses it, since only that tells whether callers send or receive it.
      entries: Object.fromEntries(exported.map(({ entry, isType, type }) => [entry, isType ? {} : translate(type)])),
      definitions: Object.fromEntries(types.map(({ name, type }) => [name, translate(type)])),
    };
  } finally {
    api.close();
  }
}
