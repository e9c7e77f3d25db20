import type { Schema } from '@semel/contract';
import type { StandardJSONSchemaV1 } from '@standard-schema/spec';
import type { Effect } from '../effects/define.js';
import type { StoredEffect } from '../store/effects.js';
import { ActionRefused } from './action-error.js';
import { type EffectAction, effectActions } from './effect-actions.js';

/** An action that an effect allows as it stands. */
export interface OfferedAction {
  readonly action: EffectAction;
  /** Present where the action takes a value: the provider's answer, or the details of a refusal. */
  readonly value: {
    readonly required: boolean;
    /** The JSON to fill in, where the schema can describe itself. */
    readonly template: string | null;
  } | null;
}

interface JsonSchema {
  readonly type?: unknown;
  readonly properties?: Record<string, JsonSchema>;
}

function placeholder({ type, properties }: JsonSchema): unknown {
  if (!properties) return `<${type ?? 'value'}>`;
  return Object.fromEntries(Object.entries(properties).map(([name, field]) => [name, placeholder(field)]));
}

function templateOf(schema: Schema): string | null {
  const { jsonSchema } = schema['~standard'] as Partial<StandardJSONSchemaV1.Props>;
  try {
    return jsonSchema ? JSON.stringify(placeholder(jsonSchema.input({ target: 'draft-07' }))) : null;
  } catch {
    // The standard lets a schema throw where JSON cannot describe it.
    return null;
  }
}

function schemaFor(action: EffectAction, definition: Effect): Schema | undefined {
  if (action === 'record_happened') return definition.output;
  const needsDetails = action === 'record_did_not_happen' && definition.whenNotHappened === undefined;
  return action === 'record_refused' || needsDetails ? definition.refusal : undefined;
}

export function offerActions(effect: StoredEffect, definition: Effect | undefined): OfferedAction[] {
  return effectActions(effect, definition).map((action) => {
    const schema = definition && schemaFor(action, definition);
    return { action, value: schema ? { required: effect.step !== null, template: templateOf(schema) } : null };
  });
}

/** Reads the value that an operator typed for an action. */
export function parseActionValue({ value }: OfferedAction, typed = ''): unknown {
  const text = typed.trim().replace(/^'(.*)'$/s, '$1');
  if (text === '' && !value?.required) return undefined;
  if (!value) throw new ActionRefused('invalid', 'This action takes no value.');
  if (text === '' || text === value.template) {
    throw new ActionRefused(
      'invalid',
      `Give the value as JSON, filled in from the provider's records: ${value.template ?? 'see its schema'}.`,
    );
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new ActionRefused('invalid', `The value is not JSON: ${(error as Error).message}.`);
  }
}
