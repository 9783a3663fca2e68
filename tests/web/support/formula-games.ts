// The games for which a formula must be found, or must not be. The benchmark times the same ones.
import { keyOfRules } from '../../../web/common/problems/problem.ts';
import type { Core } from '../../../web/common/types.ts';
import { gameNamed } from './core.ts';

/** Games as their statements have them, by the format that answers them in another way. */
const withLists: Record<string, string> = {
  cses1730: `input n in 1..2e5, a[n] in 1..1e9
state sorted b[]
start (a)
move (k ? with(b, i, k) : without(b, i)) for i in 1..len(b) for k in 0..b[i]-1
cases counted
answer value > 0 ? "first" : "second"
example "4" "5 7 2 5"
`,
  hdu4111: `input n in 1..50, a[n] in 1..1000
state sorted b[]
start (a)
move (b[i] > 1 ? with(b, i, b[i]-1) : without(b, i)) for i in 1..len(b)
move (without(b, i, j) + [b[i] + b[j]]) for i in 1..len(b) for j in i+1..len(b)
cases counted
label "Case #{case}: "
answer value > 0 ? "Alice" : "Bob"
example "4" "1 1 2 3"
`,
  poj1067: `${gameNamed('wythoff').rules}cases until end\nanswer value > 0\n`,
};

export const withFormulas = [
  'cses1730',
  'luogu-p4279',
  'cses1099',
  'cses2208',
  'hdu4111',
  'leetcode292',
  'hdu1846',
  'lightoj1020',
  'leetcode1025',
  'hdu2516',
  'hdu2147',
  'poj2348',
  'ioi2005-rectangle',
  'cses1098',
  'lightoj1296',
  'luogu-p2148',
  'leetcode810',
  'poj1067',
];
export const withNone = ['leetcode1510', 'cses2207'];

/** A format's game with nothing but its moves. */
export function movesOf(core: Core, id: string): string {
  const game = gameNamed(id);
  return withLists[id] ?? core.withoutFormula((game.stated ?? game).rules);
}

export const findFor = (core: Core, rules: string) =>
  core.findFormulaInFile(keyOfRules(rules), rules, undefined);
