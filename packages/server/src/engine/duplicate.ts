import type { Mutation } from '@semel/contract';
import type { Address } from '../model/address.js';
import { type Digests, samePayload } from '../model/digests.js';
import { answerDuplicate, stageOf } from '../model/record.js';
import {
  keyTooOld,
  needsReview,
  payloadMismatch,
  resultExpired,
  sealed,
  throwAfterCommitting,
} from '../model/refusals.js';
import { findOpenEffect } from '../store/effects.js';
import type { StoredRecord } from '../store/operations.js';
import type { Core } from './core.js';
import { type Answer, answerWith } from './outcome.js';

/** Answers an attempt whose key has a record. It gives nothing while that operation is still in progress. */
export async function answerFromRecord(
  core: Core,
  { policy }: Mutation,
  address: Address,
  digests: Digests,
  record: StoredRecord,
): Promise<Answer | undefined> {
  let stage = stageOf(record, policy, false);
  if (stage !== stageOf(record, policy, true)) {
    const [open] = await core.database.read(findOpenEffect(address)).catch(throwAfterCommitting);
    stage = stageOf(record, policy, open.length > 0);
  }
  const isSamePayload = () => record.digests === null || samePayload(record.digests, digests, core.keyring, address.id);
  const serverTime = Math.floor(record.now);
  const state = record.state as 'succeeded' | 'failed';
  switch (answerDuplicate(record.state, stage, isSamePayload)) {
    case 'replay':
      return answerWith(
        address,
        { state, text: core.keyring.open(record.result as string, address.id) },
        true,
        serverTime,
      );
    case 'in_progress':
      return undefined;
    case 'result_expired':
      throw resultExpired(address, { state, reference: core.keyring.openReference(record.reference), serverTime });
    case 'mismatch':
      throw payloadMismatch(address, serverTime);
    case 'needs_review':
      throw needsReview(address);
    case 'sealed':
      throw sealed(address, serverTime);
    case 'too_old':
      throw keyTooOld(address, serverTime);
  }
}
