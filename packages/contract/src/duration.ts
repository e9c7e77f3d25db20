const UNIT_MS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 } as const;
const LONGEST_MS = 36_500 * UNIT_MS.d;

/** A length of time with its unit, such as `'250ms'`, `'5s'`, `'15m'`, `'24h'` or `'400d'`. */
export type Duration = `${number}${keyof typeof UNIT_MS}`;

/** Reads a duration as whole milliseconds. `what` names the setting in the error. */
export function parseDuration(text: string, what = 'The duration'): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) ?(ms|s|m|h|d)$/.exec(typeof text === 'string' ? text.trim() : '') ?? [];
  if (!unit) {
    throw new TypeError(
      `${what} is ${JSON.stringify(text)}. Write a number and a lower-case unit (ms, s, m, h or d), such as '30s' or '7d'.`,
    );
  }
  const ms = Math.round(Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]);
  if (ms < 1 || ms > LONGEST_MS) throw new RangeError(`${what} is '${text}'. It must be between 1ms and 36500d.`);
  return ms;
}

/** Writes milliseconds in the largest unit that holds them exactly. */
export function formatDuration(ms: number): Duration {
  const unit = (['d', 'h', 'm', 's'] as const).find((name) => ms >= UNIT_MS[name] && ms % UNIT_MS[name] === 0) ?? 'ms';
  return `${ms / UNIT_MS[unit]}${unit}`;
}
