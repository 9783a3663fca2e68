import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fromRoot } from '../../web/scripts/paths.ts';
import { filesUnder } from '../../web/scripts/sources.ts';

const imports = filesUnder('web')
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [...readFileSync(fromRoot(file), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(
      ([, path]) => [file, join(dirname(file), path)],
    ),
  );

test('only the shell, the build and the lessons import a view', () => {
  const viewOf = (file) => /^web\/src\/(solve|play|judge|learn|pattern)\//.exec(file)?.[1];
  const reaching = imports.filter(([from, to]) => viewOf(to) && viewOf(to) !== viewOf(from));
  expect(reaching.length).toBeGreaterThan(0);
  expect(
    reaching.filter(([from]) => !/^web\/(src\/shell\/|scripts\/|problems\/.*lesson)/.test(from)),
  ).toEqual([]);
});

test('the command and what it shares import nothing of the page', () => {
  const below = imports.filter(([from]) => /^web\/(cli|common)\//.test(from));
  expect(below.length).toBeGreaterThan(0);
  expect(below.filter(([, to]) => to.startsWith('web/src/'))).toEqual([]);
});
