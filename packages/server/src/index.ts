export type { RunDirectly, RunKey } from './adapters/direct.js';
export { createHttpHandler, type HttpHandler, type HttpHandlerOptions } from './adapters/http/handler.js';
export type { OpenApiOptions } from './adapters/http/openapi.js';
export type { Problem } from './adapters/http/responses.js';
export { type SemelErrorShape, withSemel } from './adapters/trpc/errors.js';
export type { KeyProcedures, SemelProcedure, WithoutDatabases } from './adapters/trpc/types.js';
export { ActionRefused } from './admin/action-error.js';
export type { Admin } from './admin/admin.js';
export {
  type EffectDetail,
  effectLabel,
  type OperationDetail,
  type RunDetail,
  type StepDetail,
} from './admin/detail.js';
export type { Check } from './admin/doctor.js';
export type { EffectAction, EffectActionRequest, ResolveOptions, ResolveResult } from './admin/effect-actions.js';
export { type OperationFilter, type OperationPage, SEARCHABLE_STATES, type SearchableState } from './admin/find.js';
export { type OfferedAction, parseActionValue } from './admin/offers.js';
export type { OperationActionRequest } from './admin/operation-actions.js';
export type { ReviewItem, ReviewPage } from './admin/review.js';
export type { Stats } from './admin/stats.js';
export type { OperationSummary } from './admin/summary.js';
export { ACTION_WORDING } from './admin/wording.js';
export type { Effect, EffectOptions, Finding, ProviderCall, Recovery, Resolution, SendCall } from './effects/define.js';
export { defineEffect } from './effects/define.js';
export type { Handler, HandlerOptions } from './engine/atomic.js';
export type { TransactionInfo } from './engine/core.js';
export type { EffectResult } from './engine/effect-step.js';
export type { Answer, Fail } from './engine/outcome.js';
export type { SteppedDefinition, SteppedHandlerOptions } from './engine/stepped.js';
export type { Step } from './engine/steps.js';
export type { EnqueueOptions, TransactionTools } from './engine/workspace.js';
export type { Operation, OperationKey } from './model/address.js';
export { BOUNDARY_CHANNEL, type Boundary, type BoundaryEvent } from './observe/boundary.js';
export type { ErrorHook, ErrorSource } from './observe/report.js';
export type { EraseReport } from './retention/erase.js';
export type { PurgeOptions, PurgeReport } from './retention/purge.js';
export type { RestoreReport } from './retention/restore.js';
export { createSemel, type Limits, type ScopedKey, type Semel, type SemelOptions, type SemelRuntime } from './semel.js';
export type { AuditAction } from './store/audit.js';
export type { DrizzleDatabase } from './store/database.js';
export type { TransactionOf } from './store/handler-tx.js';
export { migrate, migrationSql } from './store/migrate.js';
export { SCHEMA_VERSION } from './store/migrations.js';
export type { DrainOptions, DrainReport } from './worker/drain.js';
export type { Worker, WorkerOptions } from './worker/worker.js';
