// The loop's judgement of what a sandbox reports, on made-up programs.
import { expect, test } from 'vitest';
import { account } from '../../web/common/run/findings.ts';
import { testProgram } from '../../web/common/run/loop.ts';
import { callOn } from '../../web/common/run/trial.ts';
import { bytesOf, engineGames, formatNamed, startCore } from './support/core.ts';

const core = await startCore();

/** A right program, but for what `change` makes of an input and its output. */
function testChanged(id, change) {
  const { sample, key: name } = formatNamed(id);
  async function run(input) {
    const right = core.judge(name, bytesOf(input), false).output;
    const { output = right, ending = { kind: 'finished' } } = change(input, right) ?? {};
    return { ending, output: bytesOf(output), clues: [] };
  }
  return testProgram(callOn(core), { name, sample }, { seconds: 60, run });
}

const rowsOf = (input) =>
  input
    .trim()
    .split(/\n+/)
    .filter((_, at) => at % 2 === 1)
    .map((line) => line.split(' ').map(Number));
const hasLongRow = (input) => rowsOf(input).some((row) => row.length > 50);
const tooDeep = { ending: { kind: 'obstacle', obstacle: 'recursion' } };
const tooSlow = { ending: { kind: 'timeLimit', isSlowHere: true } };

test.each(engineGames.flatMap(({ formats }) => formats.map(({ id }) => id)))(
  'a right program passes %s in full',
  async (name) => {
    const report = await testChanged(name, () => undefined);
    expect(report).toMatchObject({ verdict: 'passed', passed: report.total });
    expect(report.total).toBeGreaterThan(20);
  },
);

test('a count of wrong cases that is not of the whole pack says so', async () => {
  let runs = 0;
  const report = await testChanged('cses1097', (_, right) => {
    if (++runs === 5) return { output: `1${right}` };
    return runs === 8 ? { ending: { kind: 'crashed', cause: 'It aborted.' } } : undefined;
  });
  expect(account('en', report, report.failure).slice(1, 3)).toEqual([
    `The run stopped early, so this counts only 6 of the pack’s ${report.total} cases:`,
    'Wrong answer on 1 of 6 cases.',
  ]);
});

test('every case that can run here is judged', async () => {
  const [{ input }] = core.pack(formatNamed('uva10891').key, 1n, false).files;
  const report = await testChanged('uva10891', (given) =>
    hasLongRow(given) ? tooDeep : undefined,
  );
  const passed = rowsOf(input).filter((row) => row.length <= 50).length;
  expect(report).toMatchObject({
    verdict: 'cannotJudge',
    passed,
    blocked: { obstacle: 'recursion' },
  });
  expect(passed).toBeLessThan(report.total);
});

test('a wrong case among those is still found', async () => {
  const report = await testChanged('uva10891', (input, right) => {
    if (hasLongRow(input)) return tooDeep;
    const isWrong = (at) => rowsOf(input)[at]?.length >= 20;
    return {
      output: right
        .split('\n')
        .map((line, at) => (isWrong(at) ? `${Number(line) + 1}` : line))
        .join('\n'),
    };
  });
  expect(report.verdict).toBe('wrongAnswer');
  expect(rowsOf(report.failure.smallest.input)).toEqual([Array(20).fill(0)]);
});

test('a slow sandbox blames a program only for a slight input', async () => {
  const onLong = await testChanged('uva10891', (input) =>
    hasLongRow(input) ? tooSlow : undefined,
  );
  expect(onLong).toMatchObject({ verdict: 'cannotJudge', blocked: { obstacle: 'slow' } });
  const hasZero = (input) => rowsOf(input).some((row) => row.includes(0));
  const onTiny = await testChanged('uva10891', (input) => (hasZero(input) ? tooSlow : undefined));
  expect(onTiny).toMatchObject({
    verdict: 'timeLimit',
    failure: { smallest: { input: '1\n0\n0\n' } },
  });
});

test.each([{ isSlowHere: true }, {}])(
  'a pack that is too slow only as one file is cut, where the statement sets no number of cases',
  async (where) => {
    const ending = { kind: 'timeLimit', ...where };
    const report = await testChanged('uva10891', (input) =>
      rowsOf(input).length > 1000 ? { ending } : undefined,
    );
    expect(report).toMatchObject({ verdict: 'passed', passed: report.total, wasCut: true });
  },
);

test('a file that the statement allows must be done in time', async () => {
  const report = await testChanged('hdu4111', (input) =>
    Number.parseInt(input, 10) > 100 ? { ending: { kind: 'timeLimit' } } : undefined,
  );
  expect(report).toMatchObject({ verdict: 'timeLimit', wasCut: false });
});

test('shrinking keeps the way of failing', async () => {
  let hasCrashed = false;
  const report = await testChanged('cses1097', (input) => {
    const crashes = Number.parseInt(input, 10) >= 9;
    hasCrashed ||= crashes;
    if (crashes) return { ending: { kind: 'crashed', cause: '' } };
    return hasCrashed ? { output: '77\n' } : undefined;
  });
  expect(report.verdict).toBe('crashed');
  expect(report.failure).toMatchObject({
    isComplete: true,
    smallest: { input: `9\n${Array(9).fill(0).join(' ')}\n` },
  });
});
