const MAX_NAME_LENGTH = 200;

/**
 * DEMO ONLY: `Authorization: Bearer ada` signs anyone in as ada, with no secret.
 * A real app verifies a session or a token here, because the scope of every key comes from this name.
 */
export function demoCustomer(authorization: string | null | undefined): string | undefined {
  const name = /^bearer +(\S.*)$/i.exec(authorization?.trim() ?? '')?.[1];
  return name && name.length <= MAX_NAME_LENGTH ? name : undefined;
}
