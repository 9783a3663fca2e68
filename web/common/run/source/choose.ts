// Builds a program as what it is meant to be: a class, or a whole program.
import { textOfFile } from '../../files.ts';
import { phrase } from '../runner.ts';
import { bytesOf, type CallCore, type TestedFormat } from '../trial.ts';
import { signatureOf } from './starter.ts';
import { DRIVER } from './support.ts';
import type { Build, Built, Rejection, Unit } from './unit.ts';

const outputLimit = 100_000;
const countLines = (text: string) => text.split('\n').filter((line) => line.trim()).length;

/** A `main` beside a class often reads a form of its own, or only one case. */
async function answersEachCase(call: CallCore, { name, sample }: TestedFormat, built: Built) {
  const input = sample + sample;
  const { output } = await built.run(input, outputLimit);
  const right = await call('judge', name, bytesOf(input), false);
  return countLines(textOfFile(output)) === countLines(right.output);
}

/** An error in our own call of the method has no line of the program's, so it needs saying why. */
function withSignature(rejection: Rejection, { method, language }: Unit): Rejection {
  const firstError = /^.*\berror\b/m.exec(rejection.log ?? '')?.[0];
  if (!method || !firstError?.startsWith(DRIVER)) return rejection;
  const text = phrase('run.cannotCall', { signature: signatureOf(method, language) });
  return { ...rejection, clues: [{ text, severity: 'error' }, ...rejection.clues] };
}

export async function buildAsMeant(
  call: CallCore,
  format: TestedFormat,
  unit: Unit,
  build: Build,
): Promise<{ unit: Unit; built: Built } | Rejection> {
  const built = await build(unit);
  const isBuilt = 'run' in built;
  if (unit.asClass && !(isBuilt && (await answersEachCase(call, format, built)))) {
    return buildAsMeant(call, format, unit.asClass, build);
  }
  return isBuilt ? { unit, built } : withSignature(built, unit);
}
