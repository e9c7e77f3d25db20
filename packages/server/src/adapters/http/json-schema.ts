import type { Schema } from '@semel/contract';
import type { StandardJSONSchemaV1 } from '@standard-schema/spec';

export type JsonSchema = Record<string, unknown>;
export type Side = 'input' | 'output';

/** The forms in which `jsonResponse` writes what JSON has no type for. */
const FORMS: Readonly<Record<string, JsonSchema | undefined>> = {
  date: { type: 'string', format: 'date-time' },
  bigint: { type: 'string', pattern: '^-?\\d+$' },
  set: { type: 'array' },
  map: { type: 'array', items: { type: 'array', minItems: 2, maxItems: 2 } },
  bytes: { type: 'string', contentEncoding: 'base64' },
};
const NOT_SENDABLE: JsonSchema = { not: {}, description: 'The schema takes a value that JSON cannot carry.' };

interface ZodSite {
  readonly zodSchema: { readonly _zod: { def: { type: string; coerce?: boolean }; bag: { Class?: unknown } } };
}

/** Inputs reach their schema unconverted, so a plain form is accepted only by a schema that coerces. */
function formOf(kind: string, isAccepted: boolean): JsonSchema {
  const form = FORMS[kind];
  return form && !isAccepted ? NOT_SENDABLE : { ...form };
}

/** The standard leaves it to each library to say how a Date or a bigint is described, and without that they throw. */
function libraryOptions(vendor: string, side: Side): Record<string, unknown> | undefined {
  const isOutput = side === 'output';
  if (vendor === 'zod') {
    const unrepresentable = ({ zodSchema: { _zod } }: ZodSite) =>
      formOf(_zod.bag.Class === Uint8Array ? 'bytes' : _zod.def.type, isOutput || _zod.def.coerce === true);
    return { unrepresentable };
  }
  if (vendor === 'arktype') {
    const date = () => formOf('date', isOutput);
    const domain = (site: { domain: string }) => formOf(site.domain, isOutput);
    return { fallback: { date, domain, default: (site: { base: JsonSchema }) => site.base } };
  }
  return undefined;
}

/** A schema as JSON Schema that stands at the pointer `at` of a larger document. One that has none allows anything. */
export function toJsonSchema(schema: Schema, side: Side, at: string): JsonSchema {
  const { vendor, jsonSchema } = schema['~standard'] as Schema['~standard'] & Partial<StandardJSONSchemaV1.Props>;
  if (!jsonSchema) return { description: `This ${vendor} schema does not implement Standard JSON Schema.` };
  try {
    const { $schema, ...converted } = jsonSchema[side]({
      target: 'draft-2020-12',
      libraryOptions: libraryOptions(vendor, side),
    });
    return JSON.parse(JSON.stringify(converted), (name, value) =>
      name === '$ref' && typeof value === 'string' && value.startsWith('#') ? at + value.slice(1) : value,
    );
  } catch (error) {
    return {
      description: `This ${vendor} schema has no JSON Schema: ${error instanceof Error ? error.message : error}`,
    };
  }
}
