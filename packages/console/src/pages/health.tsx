import type { Check } from '@semel/server';
import type { FC } from 'hono/jsx';
import type { Operator } from '../access.js';
import { Card, Layout, Table } from '../parts/layout.js';
import { Badge, Text } from '../parts/text.js';

export const HealthPage: FC<{ operator: Operator; checks: readonly Check[] }> = ({ operator, checks }) => (
  <Layout title="Health" operator={operator}>
    <h1>Health</h1>
    <Card title="Checks">
      <Table
        columns={['Check', 'Result', 'Finding']}
        rows={checks.map(({ name, level, message }) => [
          name,
          <Badge of={level} />,
          message.split('`').map((part, at) => (at % 2 === 0 ? <Text of={part} /> : <kbd>{part}</kbd>)),
        ])}
        empty=""
      />
    </Card>
  </Layout>
);
