// The end of `npm test` repeats from these transcripts why a step failed.
import { expect, onTestFinished, test, vi } from 'vitest';
import { reportFailure, run, say, transcribe } from '../../web/scripts/shell.ts';

const failing = (word) => async () => {
  say(`${word} starts`);
  const script = `console.error('${word} is wrong'); process.exitCode = 1`;
  await run(process.execPath, ['-e', script]).catch(reportFailure);
};

test('steps that run at once each keep what they and their programs printed', async () => {
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => printed.mockRestore());
  const [inView, behind] = await Promise.all([
    transcribe(failing('one'), false),
    transcribe(failing('other'), true),
  ]);
  expect(inView).toBe('one starts\none is wrong\nnode failed.');
  expect(behind).toBe('other starts\nother is wrong\nnode failed.');
  expect(printed.mock.calls.flat().filter((text) => text.includes('other'))).toEqual([behind]);
});
