import Table from 'cli-table3';
import type { Figure } from './figure.js';

export const CAVEAT =
  'node-idempotency and Powertools are not atomic with the write. Powertools runs without payload validation.';

function number(value: number): string {
  return value.toLocaleString('en-US', value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}

export function asText({ title, rows, verdicts }: Figure): string {
  const table = new Table({
    head: ['', 'median', 'lowest', 'highest'],
    colAligns: ['left', 'right', 'right', 'right'],
    style: { head: [], border: [], compact: true },
  });
  table.push(...rows.map(({ name, median, lowest, highest }) => [name, ...[median, lowest, highest].map(number)]));
  const lines = verdicts.map(({ target, value, met }) => `  ${met ? 'met   ' : 'MISSED'} ${target}: ${number(value)}`);
  return [title, table.toString(), ...lines, ''].join('\n');
}

const [WIDTH, LABELS, BARS, LINE] = [740, 195, 470, 24];

/** Bars of the medians, with a line from the lowest round to the highest. */
export function asChart(figures: readonly Figure[]): string {
  const parts: string[] = [];
  let y = 0;
  for (const { title, rows } of figures) {
    y += 34;
    parts.push(`<text x="12" y="${y - 6}" font-weight="600">${title}</text>`);
    const most = Math.max(...rows.map((row) => row.highest));
    const x = (value: number) => Math.round(LABELS + (BARS * value) / most);
    for (const { name, median, lowest, highest } of rows) {
      parts.push(
        `<text x="${LABELS - 8}" y="${y + 16}" text-anchor="end">${name}</text>`,
        `<rect x="${LABELS}" y="${y + 3}" width="${x(median) - LABELS}" height="17" fill="${name === 'Semel' ? '#1f6f5c' : '#b6bfc7'}"/>`,
        `<path d="M${x(lowest)} ${y + 11.5}H${x(highest)}" stroke="#111"/>`,
        `<text x="${x(highest) + 6}" y="${y + 16}">${number(median)}</text>`,
      );
      y += LINE;
    }
  }
  y += LINE;
  parts.push(`<text x="12" y="${y}" fill="#555">${CAVEAT}</text>`);
  const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 12}" font-family="sans-serif" font-size="13"`;
  return `<svg ${frame}>\n<title>Semel beside its peers</title>\n<rect width="100%" height="100%" fill="#fff"/>\n${parts.join('\n')}\n</svg>\n`;
}
