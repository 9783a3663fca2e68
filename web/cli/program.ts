import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { type Language, languages } from '../common/locales/texts.ts';
import type { FormatInfo } from '../common/problems/problem.ts';
import type { Core } from '../common/types.ts';
import { judge } from './commands/judge.ts';
import { bestKnownFormats, differencesOf, findFormat, unknownFormat } from './formats.ts';
import { commaFixes, STDIN } from './input.ts';
import { EXIT, notify, Refusal } from './report.ts';
import { formatInFile, isRulesFile } from './rules.ts';

const USUAL_PORT = 8417;
const MAX_SEED = 1e12;
const MAX_SECONDS = 3600;

const wholeNumber = (low: number, high: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
  throw new InvalidArgumentError(`Use a whole number from ${low} to ${high}.`);
};

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Use a number of seconds above 0 and up to ${MAX_SECONDS}.`);
}

/** Node would take an empty host to mean every interface. */
function hostName(text: string): string {
  if (text === '') throw new InvalidArgumentError('Name a host or an address.');
  return text;
}

function formatHelp(formats: FormatInfo[]): string {
  const lines = formats.map(({ id, title, aliases }) => {
    const also = aliases.length > 0 ? ` (also ${aliases.join(', ')})` : '';
    return `  ${id.padEnd(23)} ${title}${also}`;
  });
  return ['\nFormats:', ...lines, '\n`gamedp list` has the rest of the library.'].join('\n');
}

function makeProgram(core: Core): Command {
  const program = new Command('gamedp')
    .description('Solve two-player games exactly, test solutions, and serve Game DP Lab.')
    .version(version)
    .addOption(new Option('--lang <code>', 'language of messages').choices(languages).default('en'))
    .configureHelp({ showGlobalOptions: true })
    .addHelpText(
      'after',
      '\nExit status: 0; 1 for a failed check or run, or no formula; 2 for bad input or usage.',
    )
    .exitOverride();
  const lang = (): Language => program.opts().lang;

  function formatNamed(name: string): FormatInfo {
    if (isRulesFile(name)) return formatInFile(core, name, lang());
    const format = findFormat(name);
    if (!format) throw new Refusal(unknownFormat(name, lang()));
    const differences = differencesOf(format, lang());
    if (differences) notify(differences);
    return format;
  }
  const formatCommand = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .argument('<format>', "the judge's format, or a .game file of rules")
      .addHelpText('after', () => formatHelp(bestKnownFormats));
  const commas = new Option('--commas <meaning>', 'how to read 1,000 in the input').choices(
    Object.keys(commaFixes),
  );
  const seed = new Option('--seed <number>', 'the same seed gives the same pack')
    .argParser(wholeNumber(0, MAX_SEED))
    .default(1);
  const overflow = new Option(
    '--overflow',
    'add sums past 32 bits, if the judge states no range of values',
  );

  program
    .command('serve')
    .description('serve the page, and print its address')
    .option('--host <host>', 'the address to listen on', hostName, '127.0.0.1')
    .option('--port <port>', `(default: ${USUAL_PORT}, or any free one)`, wholeNumber(0, 65535))
    .action(async (options) =>
      (await import('./commands/serve.ts')).serve({
        ...options,
        usualPort: USUAL_PORT,
        lang: lang(),
      }),
    );

  program
    .command('list')
    .description('list the problems, whose ids work as formats')
    .argument('[words...]', "part of a name, a judge's number, or words of the rule")
    .action(async (words) => (await import('./commands/list.ts')).list(words, lang()));

  formatCommand('run', 'test a program, and find the smallest input that breaks it')
    .usage('[options] <format> (--source <file> | -- <command...>)')
    .argument('[command...]', 'what starts the program, such as ./a.out or java Main')
    .option('--source <file>', 'build and run C++ or Python: a whole program or a class Solution')
    .option('--time <seconds>', 'the time limit of each run', seconds, 5)
    .option('--save <file>', 'write the smallest failing input')
    .addOption(seed)
    .addOption(overflow)
    .action(async (format, command, options) =>
      (await import('./commands/run.ts')).run(core, formatNamed(format), command, {
        ...options,
        lang: lang(),
      }),
    );

  formatCommand('judge', 'print the right output for an input file')
    .argument('[file]', 'the input, or - for standard input', STDIN)
    .addOption(commas)
    .action((format, file, options) =>
      judge(core, formatNamed(format), file, { ...options, lang: lang() }),
    );

  formatCommand('tests', "print a test pack's input, smallest cases first")
    .addOption(seed)
    .addOption(overflow)
    .option('--answers', 'print the answers instead of the input')
    .option(
      '--case <number>',
      'for a format with one case a file: which to print (default: chosen by the seed)',
      wholeNumber(1, MAX_SEED),
    )
    .addOption(
      new Option('--zip <file>', 'write every input and answer').conflicts(['case', 'answers']),
    )
    .action(async (format, options) =>
      (await import('./commands/tests.ts')).tests(core, formatNamed(format), {
        ...options,
        lang: lang(),
      }),
    );

  formatCommand('check', "compare a program's output with the right one, and name the likely bug")
    .argument('<input>', 'the input that the program read, or - for standard input')
    .argument(
      '<output...>',
      'what it printed, or -; with one case a file, each run may have its own',
    )
    .option('--table', 'the output is the table of one case: name its first wrong cell')
    .option('--case <number>', 'which case the table is for (default: 1)', wholeNumber(1, MAX_SEED))
    .addOption(commas)
    .action(async (format, input, outputs, options) =>
      (await import('./commands/check.ts')).check(
        core,
        formatNamed(format),
        { input, outputs },
        { ...options, lang: lang() },
      ),
    );

  formatCommand('formula', 'look for a formula in the moves alone, and print it as lines of rules')
    .argument('[file]', 'an input whose first case is looked at too, or - for standard input')
    .addOption(commas)
    .action(async (format, file, options) =>
      (await import('./commands/formula.ts')).formula(core, formatNamed(format), file, {
        ...options,
        lang: lang(),
      }),
    );

  return program;
}

export async function runProgram(core: Core): Promise<void> {
  try {
    await makeProgram(core).parseAsync();
  } catch (error) {
    // The parser has printed its help, or what was wrong, by itself.
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) process.exitCode = EXIT.badInput;
  }
}
