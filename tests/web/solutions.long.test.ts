import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { fromRoot } from '../../web/scripts/paths.ts';
import { gamedp, scratchFolder } from './support/command.ts';
import { engineGames } from './support/core.ts';

const scratch = scratchFolder();

describe.each(engineGames)('the lesson of $id', ({ id, group }) => {
  const folder = fromRoot('web/problems', group, id);

  test.each([
    [
      'C++',
      () => {
        execFileSync('c++', ['-O2', '-o', scratch(id), `${folder}/solution.cpp`]);
        return [scratch(id)];
      },
    ],
    ['Python', () => ['python3', `${folder}/solution.py`]],
  ])('ends with %s that passes the judge’s pack', async (_, prepare) => {
    const { format } = (await import(`${folder}/lesson.ts`)).lesson.solution;
    const { status, stdout } = gamedp(['run', format, '--time', '60', '--', ...prepare()]);
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/^Passed/) });
  });
});
