import { expect, test } from 'vitest';
import { bytesOf, gameNamed, startCore } from './support/core.ts';

const core = await startCore();

test('each study answers for its own input, and only while it is open', () => {
  core.open(1, gameNamed('game-of-sum').key, bytesOf('5 3'), '');
  core.open(2, gameNamed('game-of-sum').key, bytesOf('4 -10 -20 7'), '');
  core.tabulate(2);
  const whole = { row: 1n, column: 2n };
  expect([core.verdict(1).margin, core.verdict(2).margin]).toEqual([8n, 7n]);
  expect([1, 2].map((id) => core.valueAt(id, whole, 'margin'))).toEqual([undefined, 14n]);
  core.close(2);
  expect([core.verdict(2), core.valueAt(2, whole, 'margin')]).toEqual([undefined, undefined]);
});

test('an unknown name is an error, not the first of its kind', () => {
  expect(() => core.example(gameNamed('coins').key, 'aliceLooses', 1n)).toThrow(
    'Unknown name: aliceLooses',
  );
  expect(core.example(gameNamed('coins').key, 'aliceLoses', 1n)).toBeDefined();
});
