import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

/** A slow network in front of any server on loopback. It counts a round trip each time a client speaks after an answer. */
export class DelayProxy {
  roundTrips = 0;
  readonly #delayMs: number;

  constructor(delayMs: number) {
    this.#delayMs = delayMs;
  }

  /** Gives `url` with the proxy's port in it. */
  async inFrontOf(url: string): Promise<string> {
    const target = new URL(url);
    const port = Number(target.port);
    const server = createServer({ noDelay: true }, (client) => {
      const upstream = connect({ host: '127.0.0.1', port, noDelay: true });
      let wasAnswered = true;
      client.on('data', (chunk) => {
        if (wasAnswered) this.roundTrips++;
        wasAnswered = false;
        upstream.write(chunk);
      });
      upstream.on('data', (chunk) =>
        setTimeout(() => {
          wasAnswered = true;
          client.write(chunk);
        }, this.#delayMs),
      );
      client.on('error', () => {}).on('close', () => upstream.destroy());
      upstream.on('error', () => {}).on('close', () => client.destroy());
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    target.port = `${(server.address() as AddressInfo).port}`;
    return target.href;
  }
}
