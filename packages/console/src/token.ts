import { hash, randomBytes, timingSafeEqual } from 'node:crypto';
import { parse, serialize } from 'hono/utils/cookie';
import type { Authorize, Operator } from './access.js';

export interface TokenAccess {
  /** Open the console once with `?token=` and this. */
  readonly token: string;
  readonly authorize: Authorize;
}

/** Lets in whoever has a random token that lasts as long as this process. It is meant for loopback. */
export function tokenAccess(operator: Operator): TokenAccess {
  const token = randomBytes(24).toString('base64url');
  const digest = hash('sha256', token, 'buffer');
  const isToken = (given = '') => timingSafeEqual(hash('sha256', given, 'buffer'), digest);
  // Cookies ignore ports, so two consoles on one machine need two names.
  const cookie = `semel_${randomBytes(4).toString('hex')}`;
  return {
    token,
    authorize(request) {
      if (isToken(new URL(request.url).searchParams.get('token') ?? undefined)) {
        const stored = serialize(cookie, token, { httpOnly: true, sameSite: 'Strict' });
        return new Response(null, { status: 303, headers: { location: './', 'set-cookie': stored } });
      }
      return isToken(parse(request.headers.get('cookie') ?? '', cookie)[cookie]) ? operator : null;
    },
  };
}
