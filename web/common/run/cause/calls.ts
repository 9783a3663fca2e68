// What a program's calls show: a recursion that never ends, and a memo that does not remember.
import type { Phrase } from '../../locales/word.ts';
import { phrase } from '../runner.ts';
import { argumentsOf, type Trace } from './trace.ts';

export interface CallFinding {
  call: string;
  text: Phrase;
}

/** In a longer game, a function that keeps its state elsewhere could rightly repeat its arguments. */
const longestShortGame = 150;
/** How far past every state of the game an argument must have run. */
const farBeyond = 500;
const fewestRepeats = 100;
const mostNamed = 4;

const chainOf = (calls: string[]) =>
  [...calls.slice(0, mostNamed), ...(calls.length > mostNamed ? ['…'] : [])].join(' → ');

/** `reach` bounds the states of the input, and is 0 if nothing does. */
export function endlessRecursion({ stack }: Trace, reach: number): CallFinding | undefined {
  const [first, last] = [stack[0], stack.at(-1)];
  if (!first || !last || reach === 0 || reach > longestShortGame) return undefined;
  if (stack.filter((call) => call === last).length > longestShortGame) {
    const period = stack.length - 1 - stack.lastIndexOf(last, -2);
    const start = stack.findIndex((call, at) => call === stack[at + period]);
    const [call = last, ...between] = stack.slice(start, start + period);
    const code = between.length > 0 ? 'run.callsItselfThrough' : 'run.callsItself';
    return { call, text: phrase(code, { call, chain: chainOf(between) }) };
  }
  const sizeOf = (call: string) => Math.max(...argumentsOf(call).map(Math.abs));
  if (sizeOf(last) < Math.max(sizeOf(first), reach) + farBeyond) return undefined;
  return { call: first, text: phrase('run.runsAway', { chain: chainOf(stack), last }) };
}

export function forgottenCall({ again, arrays }: Trace): CallFinding | undefined {
  const [most] = again.toSorted((one, other) => other.times - one.times);
  if (!most || most.times < fewestRepeats) return undefined;
  const value = arrays.flatMap(({ entries }) => entries).find(({ name }) => name === most.call);
  const ofValue = value?.value === 0n ? 'run.againZero' : 'run.againValue';
  return { ...most, text: phrase(value ? ofValue : 'run.again', { ...most, value: value?.text }) };
}
