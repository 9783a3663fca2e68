import type { Core } from '../../web/common/types.ts';
import { requireAgreement } from './comparison.ts';
import { coreWithRow } from './core.ts';
import { memoryResult, type Result } from './report.ts';

/** A module's memory never shrinks, so its size is also its peak. */
export function bytesHeldBy(core: Core): number {
  return (core as Core & { HEAPU8: Uint8Array }).HEAPU8.length;
}

async function bytesForAnswer(): Promise<number> {
  const core = await coreWithRow(1_000_000);
  core.verdict(1);
  return bytesHeldBy(core);
}

async function bytesForTable(): Promise<number> {
  const core = await coreWithRow(100_000);
  const margin = core.verdict(1)?.margin;
  const start = core.tabulate(1)?.start;
  // The start cell has the longest explanation, and reading it fills the cache of tiles.
  const explanation = core.inspect(1, { cell: start, moves: [] }, 'margin', 0n, 50n)?.explanation;
  requireAgreement(`${explanation?.value}`, `${margin ?? 'none'}`);
  return bytesHeldBy(core);
}

export async function memory(): Promise<Result[]> {
  return [
    memoryResult('Module memory, the answer at n = 1,000,000', await bytesForAnswer(), 128),
    memoryResult('Module memory, the table at n = 100,000', await bytesForTable(), 400),
  ];
}
