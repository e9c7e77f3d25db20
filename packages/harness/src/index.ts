export * from './parts.js';
export { describeDrivers, describeWith, testWith } from './testing/gates.js';
