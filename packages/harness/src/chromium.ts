import type { Browser } from 'playwright-core';
import { closeOnce } from './cleanup.js';
import { findChromium } from './processes/programs.js';

const OFFLINE = ['--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'];

/** The machine's own Chromium, headless. */
export async function launchChromium(args: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set CHROMIUM to its path.');
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', ...OFFLINE, ...args] });
  closeOnce(() => browser.close());
  return browser;
}
