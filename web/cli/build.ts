// Builds a source file with this machine's own compiler or interpreter.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { execa } from 'execa';
import { standardHeaders } from '../common/run/source/standard-headers.ts';
import {
  driverOf,
  headersOf,
  LAUNCHER,
  planOf,
  pythonFiles,
} from '../common/run/source/support.ts';
import {
  type Build,
  filesOf,
  type ProgramLanguage,
  type Rejection,
  type Unit,
} from '../common/run/source/unit.ts';
import { type ChildOptions, ChildRunner, located, scratchFolder, stackBytes } from './child.ts';

export const languageOfEnding: Record<string, ProgramLanguage> = {
  '.cpp': 'cpp',
  '.cc': 'cpp',
  '.py': 'python',
};

/** The newest is LeetCode's. Under the oldest, a program's globals clash with fewer names. */
const standards = ['gnu++2b', 'gnu++11'];

const stackFlags: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: [`-Wl,--stack,${stackBytes / 2}`],
  darwin: [`-Wl,-stack_size,0x${(stackBytes / 2).toString(16)}`],
};

/** The program keeps its file's name, so that messages about it have the name too. */
function folderWith(files: Record<string, string>): string {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function compileCpp(unit: Unit, file: string): Promise<string[] | Rejection> {
  const [name, headers] = [`./${basename(file)}`, headersOf(unit)];
  const cwd = folderWith({
    ...headers,
    [name]: unit.source + driverOf(unit),
    'include/bits/stdc++.h': standardHeaders,
  });
  const binary = join(cwd, 'program.exe');
  const flags = [
    ['-O2', '-w', '-DONLINE_JUDGE', '-idirafter', 'include', '-iquote', resolve(dirname(file))],
    Object.keys(headers).flatMap((header) => ['-include', header]),
    stackFlags[process.platform] ?? [],
  ].flat();
  const logs = [];
  for (const standard of unit.isProbed ? standards.slice(0, 1) : standards) {
    const args = [`-std=${standard}`, ...flags, name, '-o', binary];
    const { failed, stderr } = await execa(located('g++'), args, { cwd, reject: false });
    if (!failed) return [binary];
    logs.push(stderr);
  }
  return { clues: [], log: logs.find((log) => !log.includes('-std=')) ?? logs[0] };
}

async function preparePython(unit: Unit, file: string): Promise<string[] | Rejection> {
  // Apart from the launcher, since a file named like a library module would be imported for it.
  const path = join(folderWith({ [basename(file)]: unit.source }), basename(file));
  const python = located('python3');
  const check = `import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[2], 'exec')`;
  const { failed, stderr } = await execa(python, ['-I', '-c', check, path, basename(file)], {
    reject: false,
  });
  if (failed) return { clues: [], log: stderr };
  return [python, join(folderWith(pythonFiles), LAUNCHER), path, planOf(unit)];
}

export const builderOf =
  (file: string, { seconds, fileStem }: ChildOptions): Build =>
  async (unit) => {
    const command = await (unit.language === 'cpp' ? compileCpp : preparePython)(unit, file);
    if (!Array.isArray(command)) return command;
    const runner = new ChildRunner(command, { seconds, ...filesOf(unit, fileStem), isApart: true });
    return Object.assign(runner, { clues: [] });
  };
