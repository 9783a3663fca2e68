#!/usr/bin/env node
// Answering a file takes less time than loading all that the command has. So this file, and what it
// imports, fetch the option parser, the problems and the texts only when something needs them.
import plainKeys from '#plain-keys' with { type: 'json' };
import { judge } from './commands/judge.ts';
import { STDIN } from './input.ts';
import { loadCore } from './module.ts';

process.stdout.on('error', async (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no fault.
  if (error.code === 'EPIPE') process.exit();
  const { EXIT, notify, reasonOf } = await import('./report.ts');
  notify(reasonOf(error));
  process.exit(EXIT.badInput);
});

async function main([command, id = '', file = STDIN, ...more]: string[]) {
  const core = await loadCore();
  const key = new Map(Object.entries(plainKeys)).get(id);
  const hasOptions = more.length > 0 || (file !== STDIN && file.startsWith('-'));
  if (command === 'judge' && key && !hasOptions)
    return judge(core, { id, key }, file, { lang: 'en' });
  await (await import('./program.ts')).runProgram(core);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  const { EXIT, notify, Refusal } = await import('./report.ts');
  if (error instanceof Refusal) notify(error.message);
  else console.error(error);
  // Even a crash must not exit with 1, which a script would take for a wrong answer.
  process.exitCode = EXIT.badInput;
}
