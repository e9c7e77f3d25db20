import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { drizzle } from 'drizzle-orm/node-postgres';
import pg from 'pg';
import { expect, test } from 'vitest';
import { migrate } from '../../src/index.js';

function message(type: string, body: string): Buffer {
  const bytes = Buffer.from(`${type}....${body}`);
  bytes.writeInt32BE(bytes.length - 1, 1);
  return bytes;
}

test('a backend that is terminated as it connects fails the call, and not the process', async () => {
  const packet = Buffer.concat([
    message('R', '\0\0\0\0'),
    message('Z', 'I'),
    message('E', 'SFATAL\0C57P01\0Mgone\0\0'),
  ]);
  const server = createServer((socket) => socket.on('error', () => {}).once('data', () => socket.end(packet)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const pool = new pg.Pool({ host: '127.0.0.1', port: (server.address() as AddressInfo).port, user: 'postgres' });
  // Vitest fails the run on an error event that nobody hears.
  await expect(migrate(drizzle(pool))).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  await pool.end();
  server.close();
});
