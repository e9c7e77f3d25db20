export { crashAt, type Place, pauseAt, SimulatedCrash, type Trap } from './boundaries.js';
export { CheckFailed, type CheckReport, checkMutation, type Finding } from './check/check-mutation.js';
export type { CheckOptions } from './check/trial.js';
export { createTestDatabase, type TestDatabase } from './database.js';
export { createFaultyNetwork, type Fault, type FaultyNetwork } from './network.js';
export { advanceTime, databaseTime, drainEffects, purgeExpired } from './time.js';
