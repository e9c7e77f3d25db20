import { indexedDbJournal } from '@semel/client';
import { timeJournal } from './journal.js';

Object.assign(globalThis, { timeIndexedDb: (waiting: number) => timeJournal(indexedDbJournal(), waiting) });
