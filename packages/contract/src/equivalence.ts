import { refuseUnknownOptions } from './policy.js';
import { canonicalize } from './values/canonical.js';
import { copyData } from './values/copy.js';
import { isPlainObject } from './values/write.js';

type Leaf =
  string | number | boolean | bigint | Date | Uint8Array | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>;

/** Every path into `T` with the type found there. `*` stands for each item of an array or record. */
type Places<T, Prefix extends string = '', Depth extends unknown[] = []> = Depth['length'] extends 8
  ? never
  : T extends Leaf | null | undefined
    ? never
    : T extends readonly (infer Item)[]
      ? Place<Item, `${Prefix}*`, Depth>
      : string extends keyof T
        ? Place<T[string & keyof T], `${Prefix}*`, Depth>
        : { [Name in keyof T & string]-?: Place<T[Name], `${Prefix}${Name}`, Depth> }[keyof T & string];

type Place<T, Path extends string, Depth extends unknown[]> =
  { path: Path; value: NonNullable<T> } | Places<T, `${Path}.`, [...Depth, 0]>;

type PathOf<P, Value = unknown> = P extends { path: infer Path extends string; value: Value } ? Path : never;
type ValueAt<P, Path> = P extends { path: Path; value: infer Value } ? Value : never;

/** Which differences between two payloads do not count. Every field counts unless it is named here. */
export interface Equivalence<Input> {
  /** Fields that are left out, such as `'traceId'` or `'lines.*.label'`. */
  readonly ignore?: readonly PathOf<Places<Input>>[];
  /** Arrays whose order does not count. How often an item occurs still does. */
  readonly unordered?: readonly PathOf<Places<Input>, readonly unknown[]>[];
  /** Pure functions that give the form to compare. They are not called for `null` or `undefined`. */
  readonly normalize?: { readonly [Path in PathOf<Places<Input>>]?: (value: ValueAt<Places<Input>, Path>) => unknown };
}

/** `Equivalence` once its paths have been checked. */
export interface EquivalenceRules {
  readonly ignore?: readonly string[];
  readonly unordered?: readonly string[];
  readonly normalize?: Readonly<Record<string, ((value: never) => unknown) | undefined>>;
}

interface Rule {
  ignore?: boolean;
  unordered?: boolean;
  normalize?: (value: never) => unknown;
  readonly inside: Map<string, Rule>;
}

/** Gives the canonical text of what a parsed input means. Equivalent inputs give equal texts. */
export type Meaning = (input: unknown) => string;

/** Types check the paths of a TypeScript contract. In any other, `ignore: 'id'` would ignore the fields i and d. */
export function checkEquivalence(rules: EquivalenceRules, what: string): void {
  refuseUnknownOptions(rules, ['ignore', 'unordered', 'normalize'], what);
  const { ignore = [], unordered = [], normalize = {} } = rules;
  const isPath = (path: unknown) => typeof path === 'string' && !path.split('.').includes('');
  for (const [name, paths] of Object.entries({ ignore, unordered })) {
    if (!Array.isArray(paths) || !paths.every(isPath)) {
      throw new TypeError(`${what}.${name} must be an array of paths, such as ['lines.*.label'].`);
    }
  }
  const isNormaliser = ([path, change]: [string, unknown]) => isPath(path) && typeof change === 'function';
  if (!isPlainObject(normalize) || !Object.entries(normalize).every(isNormaliser)) {
    throw new TypeError(`${what}.normalize must map paths to functions.`);
  }
}

export function compileEquivalence(rules: EquivalenceRules = {}): Meaning {
  // A normaliser gets a copy of plain data, since `list.sort()` would otherwise edit the handler's input.
  const normalisers = Object.entries(rules.normalize ?? {}).map(([path, change]) => [
    path,
    change && ((value: unknown) => change(copyData(value) as never)),
  ]);
  return compileDataRules({ ...rules, normalize: Object.fromEntries(normalisers) });
}

/** `compileEquivalence` for a client, whose rules have no normaliser: its bundle can leave the copying out. */
export function compileDataRules(rules: EquivalenceRules): Meaning {
  const { ignore = [], unordered = [], normalize = {} } = rules;
  const root: Rule = { inside: new Map() };
  for (const path of ignore) ruleAt(root, path).ignore = true;
  for (const path of unordered) ruleAt(root, path).unordered = true;
  for (const [path, change] of Object.entries(normalize)) ruleAt(root, path).normalize = change;
  // With the rules mixed in, a payload under today's rules never matches another one under yesterday's.
  const prefix = canonicalize([new Set(ignore), new Set(unordered), new Set(Object.keys(normalize))]);
  return (input) => prefix + canonicalize(apply(root, input ?? {}), undefined, 'The input');
}

function ruleAt(root: Rule, path: string): Rule {
  let rule = root;
  for (const name of path.split('.')) {
    const next = rule.inside.get(name) ?? { inside: new Map() };
    rule.inside.set(name, next);
    rule = next;
  }
  return rule;
}

/** Copies only what a rule touches; the input itself is never changed. */
function apply(rule: Rule | undefined, value: unknown): unknown {
  if (rule?.ignore) return undefined;
  if (!rule || value === undefined || value === null) return value;
  const normal = rule.normalize ? rule.normalize(value as never) : value;
  const result = rule.inside.size === 0 ? normal : applyInside(rule.inside, normal);
  if (!rule.unordered || !Array.isArray(result)) return result;
  return result
    .map((item) => ({ item, text: canonicalize(item, undefined, 'An item of the input') }))
    .sort((a, b) => (a.text < b.text ? -1 : a.text > b.text ? 1 : 0))
    .map(({ item }) => item);
}

function applyInside(inside: Map<string, Rule>, value: unknown): unknown {
  const each = inside.get('*');
  if (Array.isArray(value)) return value.map((item) => apply(each, item));
  if (!isPlainObject(value)) return value;
  const copy = { ...value };
  for (const name of each ? Object.keys(copy) : inside.keys()) {
    if (Object.hasOwn(copy, name)) copy[name] = apply(inside.get(name) ?? each, copy[name]);
  }
  return copy;
}
