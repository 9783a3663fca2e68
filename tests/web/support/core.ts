import { readFileSync } from 'node:fs';
import { instantiate } from '../../../web/common/module.ts';
import { problems } from '../../../web/common/problems/all.ts';
import {
  type FormatInfo,
  type Listed,
  ownFormatOf,
  problemNamed,
} from '../../../web/common/problems/problem.ts';
import { fromRoot } from '../../../web/scripts/paths.ts';

const compiled = await WebAssembly.compile(readFileSync(fromRoot('.build/wasm/gamedp.wasm')));

/** A new instance of the module that ships. */
export const startCore = () => instantiate(compiled);

export const gameNamed = (name: string) => problemNamed(problems, name) as Listed;
export const formatNamed = (name: string) => ownFormatOf(gameNamed(name)) as FormatInfo;

/** The games that an engine solves, each once. */
export const engineGames = problems.filter(({ id, texts }) => id === texts);

export const bytesOf = (text: string) => new TextEncoder().encode(text);
