import type { ReactNode } from 'react';
import type { Product } from '../api.js';
import { formatCents } from '../money.js';

const MUG = 'M38 20h40v34a10 10 0 0 1-10 10H48a10 10 0 0 1-10-10zM78 27h4a11 11 0 0 1 0 22h-4v-5h4a6 6 0 0 0 0-12h-4z';
const SHAPES: Record<string, string> = {
  TEAPOT:
    'M46 64c-6-4-9-10-9-16-7-2-9-12-15-19h8c3 3 4 8 9 9 3-7 9-12 17-13v-2a4 4 0 1 1 8 0v2c6 1 11 4 14 8h8a12 12 0 0 1 0 24h-5c-2 3-4 5-7 7zM81 38c2 4 2 9 2 14h3a7 7 0 0 0 0-14z',
  'SOLD-OUT': 'M26 32h68c0 13-9 23-22 27v5H48v-5c-13-4-22-14-22-27z',
};

interface ProductChoiceProps {
  readonly product: Product;
  readonly chosen: boolean;
  readonly onChoose: () => void;
}

export function ProductChoice({
  product: { sku, name, cents, stock },
  chosen,
  onChoose,
}: ProductChoiceProps): ReactNode {
  return (
    <label className="product" data-sku={sku}>
      <input type="radio" name="product" checked={chosen} onChange={onChoose} />
      <svg viewBox="0 0 120 80" aria-hidden="true">
        <ellipse cx="60" cy="65" rx="32" ry="3" opacity="0.15" />
        <path d={SHAPES[sku] ?? MUG} fillRule="evenodd" />
      </svg>
      <strong>{name}</strong>
      <small>
        {formatCents(cents)} · {stock === 0 ? 'sold out' : stock > 99 ? 'in stock' : `${stock} left`}
      </small>
    </label>
  );
}
