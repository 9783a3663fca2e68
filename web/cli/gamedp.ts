#!/usr/bin/env node
import { CommanderError } from 'commander';
import { loadCore } from './core.ts';
import { makeProgram } from './program.ts';
import { EXIT, notify, Refusal, reasonOf } from './report.ts';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no fault.
  if (error.code === 'EPIPE') process.exit();
  notify(reasonOf(error));
  process.exit(EXIT.badInput);
});

try {
  await makeProgram(await loadCore()).parseAsync();
} catch (error) {
  const wasAskedForHelp = error instanceof CommanderError && error.exitCode === 0;
  if (error instanceof Refusal) notify(error.message);
  else if (!(error instanceof CommanderError)) console.error(error);
  // Even a crash must not exit with 1, which a script would take for a wrong answer.
  if (!wasAskedForHelp) process.exitCode = EXIT.badInput;
}
