import { expect, test } from 'vitest';
import { bytesOf, engineGames, startCore } from './support/core.ts';

test("the module's memory stays flat over 1,000 solves", async () => {
  const core = await startCore();
  const heapSize = () => (core as unknown as { HEAPU8: Uint8Array }).HEAPU8.length;

  function solve(round: number) {
    const { key, generator, examples, formats } =
      engineGames[round % engineGames.length] ?? expect.unreachable();
    const { text } = core.generate(key, { ...generator, seed: String(round) });
    // Padded, so that even a leak of the text alone would outgrow the first heap.
    const padded = Buffer.concat([text, Buffer.alloc(50_000, ' ')]);
    expect(core.open(1, key, padded, examples[0].field).error).toBeUndefined();
    core.verdict(1);
    const { shape, start } = core.tabulate(1) ?? expect.unreachable();
    const layer = shape.layers[0] ?? expect.unreachable();
    const tile = core.tile(1, { corner: start, rows: 64n, columns: 64n }, 1n, layer, true);
    expect(tile.shades.length).toBeGreaterThan(0);
    core.inspect(1, { cell: undefined, moves: [] }, layer, 0n, 20n);
    core.turns(1, 0n, 20n);
    for (const format of formats) core.judge(format.key, bytesOf(format.sample), true);
  }

  for (let round = 0; round < 50; round++) solve(round);
  const warm = heapSize();
  for (let round = 0; round < 1000; round++) solve(round);
  expect(heapSize()).toBe(warm);
});
