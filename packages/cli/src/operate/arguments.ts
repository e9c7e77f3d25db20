import { userInfo } from 'node:os';
import { type Duration, parseDuration } from '@semel/contract';
import { InvalidArgumentError, Option } from 'commander';
import { reasonOf } from '../failure.js';

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:\d\d)?)?$/;

export interface OutputOptions {
  readonly json?: boolean;
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON, for scripts');
}

export function actorOption(): Option {
  return new Option('--actor <name>', 'your name in the audit trail (default: your login name)');
}

export function actorOf({ actor }: { readonly actor?: string }): string {
  return actor ?? userInfo().username;
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

export function duration(text: string): Duration {
  try {
    parseDuration(text, 'It');
    return text as Duration;
  } catch (error) {
    throw new InvalidArgumentError(reasonOf(error));
  }
}

/** A date or time, in UTC unless it says otherwise, or a duration before now. */
export function moment(text: string): Date {
  const [, day, time = '00:00', zone = 'Z'] = TIME.exec(text.trim().toUpperCase()) ?? [];
  if (!day && /^[\d.]+ ?[a-z]+$/.test(text.trim())) return new Date(Date.now() - parseDuration(duration(text)));
  const date = new Date(`${day}T${time}${zone.replace('UTC', 'Z')}`);
  if (!Number.isNaN(date.getTime())) return date;
  throw new InvalidArgumentError('Write a date (2027-01-31), a time (2027-01-31T14:30, in UTC) or how long ago (3d).');
}

/** One of `names`, in any letter case, with hyphens or underscores. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((candidate) => candidate === text.trim().toLowerCase().replace(/[- ]/g, '_'));
    if (name) return name;
    throw new InvalidArgumentError(`It must be one of ${names.join(', ')}.`);
  };
}
