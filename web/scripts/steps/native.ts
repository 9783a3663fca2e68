import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { compile } from '../cmake.ts';
import { run } from '../shell.ts';
import { pathOf } from '../tools/system.ts';

export async function testNatively(): Promise<void> {
  const folder = await compile({ name: 'sanitize', options: ['-DGAMEDP_SANITIZE=ON'] });
  const ctest = join(dirname(await pathOf('cmake')), 'ctest');
  const report = ['--output-on-failure', '--progress', '--no-tests=error'];
  await run(ctest, ['--test-dir', folder, '-j', String(availableParallelism()), ...report]);
}
