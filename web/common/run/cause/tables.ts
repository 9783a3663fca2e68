// Reads a failing program's arrays, and asks the core which of them is its table.
import { textOfFile } from '../../files.ts';
import type { Specimen, TableFit } from '../../types.ts';
import { bytesOf, type CallCore, type Trial } from '../trial.ts';
import type { Probe, Probed } from './probe.ts';
import type { TheirArray } from './trace.ts';

export interface TheirTable extends TheirArray {
  /** Set if it is beyond doubt a table of the game. */
  fit?: TableFit | undefined;
}

export interface Tables {
  /** Those that fit come first, the most telling at the head. */
  arrays: TheirTable[];
  /** Why none could be read. */
  obstacle?: 'run.tableTooLarge' | 'run.tableUnread';
}

function specimenOf(input: string, { output, found }: Probed, isRight: boolean): Specimen {
  const arrays = found.arrays.map(({ name, kind, entries }) => ({
    name,
    arity: BigInt(entries[0]?.indices.length ?? 0),
    isDense: kind === 'array',
    isCalls: kind === 'call',
    numbers: BigInt64Array.from(
      entries.flatMap(({ indices, value }) => [...indices.map(BigInt), value]),
    ),
  }));
  return { input, output: textOfFile(output), isRight, arrays };
}

/** A failing input is often too small to tell a table from any other array, so others help. */
async function otherSpecimens(call: CallCore, format: string, probe: Probe): Promise<Specimen[]> {
  const specimens = [];
  for (const input of await call('specimenInputs', format)) {
    const probed = await probe.run(input, Number(await call('reachOf', format, input)));
    if (probed?.ending.kind === 'timeLimit') break;
    if (probed?.ending.kind !== 'finished') continue;
    const { finding } = await call(
      'check',
      format,
      bytesOf(input),
      bytesOf(textOfFile(probed.output)),
    );
    specimens.push(specimenOf(input, probed, finding === 'passed' || finding === 'presentation'));
  }
  return specimens;
}

export async function readTables(
  call: CallCore,
  format: string,
  probe: Probe,
  failing: Trial,
  probed: Probed | undefined,
): Promise<Tables> {
  // Hooks move things in memory, so a program that reads what it never set may go another way.
  const isSameRun =
    probed?.ending.kind === 'finished' && textOfFile(probed.output) === textOfFile(failing.output);
  if (!isSameRun || probed.trace === undefined) return { arrays: [], obstacle: 'run.tableUnread' };
  const { arrays, shared } = probed.found;
  if (arrays.length === 0) return { arrays };
  // What a shared row holds was written for several cells, so it stands for none.
  if (shared.length > 0) return { arrays };
  const specimens = [
    specimenOf(failing.input, probed, false),
    ...(await otherSpecimens(call, format, probe)),
  ];
  const fits = await call('fitTables', format, specimens);
  const fitting = fits.flatMap((fit) =>
    arrays.filter(({ name }) => name === fit.name).map((array) => ({ ...array, fit })),
  );
  return {
    arrays: [...fitting, ...arrays.filter(({ name }) => !fits.some((fit) => fit.name === name))],
  };
}
