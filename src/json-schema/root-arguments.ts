import { listOf, type Schema } from "./shape.ts";

export interface RootArguments {
  /** Each name with the schemas that it has in the alternatives. */
  variants: Map<string, Schema[]>;
  required: string[];
}

function argumentsOf(schema: Schema): { properties: [string, Schema][]; required: string[] } {
  const demands = listOf<Schema>(schema.allOf).map(argumentsOf);
  const choices = listOf<Schema>(schema.anyOf ?? schema.oneOf).map(argumentsOf);
  const inEveryChoice = choices[0]?.required.filter((name) => choices.every(({ required }) => required.includes(name)));
  return {
    properties: [
      ...Object.entries((schema.properties ?? {}) as Record<string, Schema>),
      ...[...demands, ...choices].flatMap(({ properties }) => properties),
    ],
    required: [
      ...listOf<string>(schema.required),
      ...demands.flatMap(({ required }) => required),
      ...(inEveryChoice ?? []),
    ],
  };
}

/** The arguments of a root and of its `anyOf`, `oneOf` and `allOf`, which Anthropic and OpenAI refuse at the top. */
export function rootArguments(root: Schema): RootArguments {
  const { properties, required } = argumentsOf(root);
  const variants = new Map<string, Schema[]>();
  for (const [name, part] of properties) variants.set(name, [...(variants.get(name) ?? []), part]);
  // Gemini refuses a required name that has no schema.
  for (const name of required) if (!variants.has(name)) variants.set(String(name), [{}]);
  return { variants, required };
}
