import { drizzle } from 'drizzle-orm/postgres-js';
import { createDesk } from '../../server/test/admin/desk.js';

const desk = createDesk(drizzle(process.env.APP_DATABASE ?? ''), {
  onCall: (key) => console.log(`provider got ${key}`),
});
desk.provider.error = undefined;

export const { semel } = desk;
