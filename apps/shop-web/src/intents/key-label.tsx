import type { ReactNode } from 'react';

/** Keys made close together begin alike, so the end is the part to show. */
export function KeyLabel({ value }: { value: string }): ReactNode {
  return (
    <code className="key" title={value}>
      key …{value.slice(-8)}
    </code>
  );
}
