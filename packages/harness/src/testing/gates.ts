import { describe, type TestFunction, test } from 'vitest';
import { DRIVERS, type Driver } from '../postgres/drivers.js';
import { adviceFor, LEFT_OUT, type Need } from './needs.js';

function gate(needs: Need | readonly Need[], name: string, register: () => unknown): void {
  const advice = adviceFor(needs);
  if (advice === '') register();
  else {
    test.runIf(process.env.CI)(name + LEFT_OUT + advice, () => {
      throw new Error(`No test may be left out in CI: ${advice}.`);
    });
  }
}

/** A suite that needs a program. Without it the suite is listed as left out, or fails when CI is set. */
export function describeWith(needs: Need | readonly Need[], name: string, suite: () => void): void {
  gate(needs, name, () => describe(name, suite));
}

export function testWith(needs: Need | readonly Need[], name: string, body: TestFunction, timeoutMs?: number): void {
  gate(needs, name, () => test(name, body, timeoutMs));
}

/** The same suite once on each driver. */
export function describeDrivers(name: string, suite: (driver: Driver) => void): void {
  for (const driver of DRIVERS) {
    describeWith(driver === 'pglite' ? [] : 'postgres', `${name} on ${driver}`, () => suite(driver));
  }
}
