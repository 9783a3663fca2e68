// Looks for why a program failed, in extra runs on the input that shows it.
import type { Report } from '../loop.ts';
import { type Clue, phrase, type Runner } from '../runner.ts';
import { Syntax } from '../source/syntax.ts';
import type { Program } from '../source/unit.ts';
import { bytesOf, type CallCore, type Trial } from '../trial.ts';
import { type CallFinding, endlessRecursion, forgottenCall } from './calls.ts';
import type { Probe } from './probe.ts';
import { readTables, type Tables } from './tables.ts';
import type { Trace } from './trace.ts';

export interface Cause {
  clues: Clue[];
  /** Set after a wrong value. */
  tables?: Tables;
  /** Set if its calls were wanted, and could not be followed. */
  isUnfollowed?: boolean;
}

/** The line that first has a name, or a text in quotes. */
function lineWith(program: Program, word: string): number | undefined {
  const syntax = new Syntax(program);
  const found = syntax
    .all(/Identifier$|Name$|String$/)
    .find((node) => syntax.text(node).replace(/^["']\/?|["']$/g, '') === word);
  return found && syntax.lineOf(found);
}

const clueOfCall = (program: Program, { call, text }: CallFinding): Clue => ({
  text,
  line: lineWith(program, call.replace(/\(.*/, '')),
  severity: 'error',
});

function cluesOfFiles(program: Program, { strayFiles = [] }: Trial): Clue[] {
  return strayFiles.map(({ name, isOutput }) => ({
    text: phrase(isOutput ? 'run.wroteToFile' : 'run.readFromFile', { name }),
    line: lineWith(program, name),
    severity: 'error',
  }));
}

function cluesOfArrays(program: Program, { outside, shared }: Trace): Clue[] {
  const strayed = outside && { line: outside.line, text: phrase('run.outOfBounds', outside) };
  const aliased = shared.map((name) => ({
    line: lineWith(program, name.replace(/.*\./, '')),
    text: phrase('run.sharedRows', { name }),
  }));
  return [...(strayed ? [strayed] : []), ...aliased].map((clue) => ({
    ...clue,
    severity: 'warning',
  }));
}

export async function findCause(
  call: CallCore,
  format: string,
  probe: Probe,
  { failure, blocked }: Report,
): Promise<Cause> {
  const trial = failure?.smallest ?? (blocked?.obstacle === 'slow' ? blocked : undefined);
  if (!trial || trial.verdict === 'presentation') return { clues: [] };
  const { unit } = probe;
  const ofFiles = cluesOfFiles(unit, trial);
  if (ofFiles.length > 0) return { clues: ofFiles };

  const reach = Number(await call('reachOf', format, trial.input));
  const isWrongValue = trial.diagnosis?.finding === 'wrong';
  const probed = await probe.run(trial.input, isWrongValue ? reach : 0);
  const clues = probed ? cluesOfArrays(unit, probed.found) : [];
  if (isWrongValue && reach === 0)
    return { clues, tables: { arrays: [], obstacle: 'run.tableTooLarge' } };
  if (isWrongValue) return { clues, tables: await readTables(call, format, probe, trial, probed) };
  if (!probed) return { clues, isUnfollowed: true };
  const isSlow = trial.ending.kind === 'timeLimit';
  const finding =
    endlessRecursion(probed.found, reach) ?? (isSlow ? forgottenCall(probed.found) : undefined);
  return { clues: finding ? [clueOfCall(unit, finding), ...clues] : clues };
}

/**
 * A browser's stack ends long before a judge's, so running out of it gives no verdict. A recursion
 * that is seen never to end would crash on any judge, and this runner says so.
 */
export function seeingEndlessRecursion(
  call: CallCore,
  format: string,
  probe: Probe,
  runner: Runner,
): Runner {
  let wasSeen = false;
  async function crashOn(input: string) {
    if (!(await call('isSlight', format, bytesOf(input)))) return undefined;
    const probed = await probe.run(input, 0);
    const reach = Number(await call('reachOf', format, input));
    if (!probed || !endlessRecursion(probed.found, reach)) return undefined;
    wasSeen = true;
    const ending = { kind: 'crashed', cause: phrase('run.stackOverflow') } as const;
    return { ending, output: new Uint8Array(), clues: [] };
  }
  return {
    seconds: runner.seconds,
    async run(input, outputLimit) {
      // An overflow can cost a whole restart, so after the first the probe goes ahead.
      const foreseen = wasSeen && (await crashOn(input));
      if (foreseen) return foreseen;
      const outcome = await runner.run(input, outputLimit);
      const isTooDeep =
        outcome.ending.kind === 'obstacle' && outcome.ending.obstacle === 'recursion';
      return (isTooDeep && !wasSeen && (await crashOn(input))) || outcome;
    },
  };
}
