import type { Child, FC } from 'hono/jsx';

const INVISIBLE = /([^\P{Cc}\n]|\p{Bidi_Control})/u;
const AGE_UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
] as const;

/** Stored text. JSX escapes its markup; this shows its control characters, which could hide or reorder the rest. */
export const Text: FC<{ of: string }> = ({ of }) => (
  <bdi>
    {of
      .split(INVISIBLE)
      .map((part, at) =>
        at % 2 === 0 ? part : <mark>U+{part.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}</mark>,
      )}
  </bdi>
);

export const Code: FC<{ of: string | null }> = ({ of }) =>
  of === null ? (
    <span class="soft">none</span>
  ) : (
    <code>
      <Text of={of} />
    </code>
  );

export const Block: FC<{ title: string; of: string | null | undefined }> = ({ title, of }) =>
  of ? (
    <figure class="block">
      <figcaption>{title}</figcaption>
      <pre>
        <Text of={of} />
      </pre>
    </figure>
  ) : null;

export const Time: FC<{ of: number | null }> = ({ of }) => {
  if (of === null) return <span class="soft">–</span>;
  const iso = new Date(of).toISOString();
  return <time datetime={iso}>{iso.slice(0, 19).replace('T', ' ')}</time>;
};

export const Badge: FC<{ of: string }> = ({ of }) => <span class={`badge ${of}`}>{words(of)}</span>;

export const Fact: FC<{ name: string; hint?: string; children: Child }> = ({ name, hint, children }) => (
  <div>
    <dt>
      {name} {hint && <small>{hint}</small>}
    </dt>
    <dd>{children}</dd>
  </div>
);

export function words(name: string): string {
  return name.replaceAll('_', ' ');
}

export function count(number: number): string {
  return number.toLocaleString('en');
}

export function age(ms: number): string {
  const [unit, size] = AGE_UNITS.find(([, unitMs]) => ms >= 2 * unitMs) ?? ['s', 1000];
  return `${Math.floor(ms / size)} ${unit}`;
}
