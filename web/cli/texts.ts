import type { Language } from '../common/locales/texts.ts';

type Wording = Record<Language, string>;

/** What only the command and the API say. All else is worded as on the page. */
export const commandTexts = {
  unknownFormat: (name: string, known: string[]): Wording => ({
    en: `There is no format “${name}”. Choose from: ${known.join(', ')}, or the others that “gamedp list” prints.`,
    zh: `没有“${name}”这种格式。可选：${known.join('、')}，或“gamedp list”列出的其他格式。`,
  }),
  noProblem: {
    en: 'No problem matches. With no words, “gamedp list” prints them all.',
    zh: '没有匹配的题目。不带参数的“gamedp list”会列出全部题目。',
  },
  cannotRead: (file: string, reason: string): Wording => ({
    en: `Cannot read ${file}: ${reason}.`,
    zh: `无法读取 ${file}：${reason}。`,
  }),
  cannotWrite: (file: string, reason: string): Wording => ({
    en: `Cannot write ${file}: ${reason}.`,
    zh: `无法写入 ${file}：${reason}。`,
  }),
  cannotRun: (command: string, reason: string): Wording => ({
    en: `Cannot run ${command}: ${reason}.`,
    zh: `无法运行 ${command}：${reason}。`,
  }),
  sourceOrCommand: {
    en: 'Give either --source and a file, or -- and the command that starts the program.',
    zh: '请给出 --source 和源文件，或者 -- 和启动程序的命令，二者选一。',
  },
  unknownSource: (file: string): Wording => ({
    en: `--source takes C++ (.cpp, .cc) or Python (.py), and ${file} is neither. For another language, give its command after --.`,
    zh: `--source 只接受 C++（.cpp、.cc）或 Python（.py），而 ${file} 都不是。其他语言请在 -- 之后给出命令。`,
  }),
  sourceTooLarge: (file: string): Wording => ({
    en: `${file} has more than 1 MB, which is too much for a program.`,
    zh: `${file} 超过 1 MB，作为程序太大了。`,
  }),
  cannotListen: (address: string, reason: string): Wording => ({
    en: `Cannot listen on ${address}: ${reason}. Try another --port or --host.`,
    zh: `无法监听 ${address}：${reason}。请换一个 --port 或 --host。`,
  }),
  awaitingInput: {
    en: 'Reading from the keyboard. End with Ctrl-D, or Ctrl-Z on Windows.',
    zh: '正在从键盘读取。以 Ctrl-D 结束（Windows 上为 Ctrl-Z）。',
  },
  bothFromStdin: {
    en: 'Only one of INPUT and OUTPUT can be standard input.',
    zh: 'INPUT 和 OUTPUT 只能有一个是标准输入。',
  },
  caseNeedsTable: {
    en: '--case says which case a table is for, so it needs --table.',
    zh: '--case 用来指明表对应哪一组，需要与 --table 一起使用。',
  },
  oneOutputOnly: {
    en: 'Give one output file. Several are for the answers of a format with one case a file.',
    zh: '请只给出一个输出文件。多个文件只用于每个文件一组数据的格式的答案。',
  },
  noCaseInInput: (number: number): Wording => ({
    en: `The input has no case ${number}.`,
    zh: `输入中没有第 ${number} 组。`,
  }),
  bytesAsNumbers: {
    en: 'Each byte was read as a number, though together they spell text. Give a file as a Buffer or an ArrayBuffer.',
    zh: '每个字节都被读作一个数，但它们合起来像是文本。文件内容请用 Buffer 或 ArrayBuffer 传入。',
  },
  chooseCommas: {
    en: 'Say which with --commas separate or --commas thousands.',
    zh: '请用 --commas separate（分隔符）或 --commas thousands（千位符）指明。',
  },
  oneOfPack: (number: number, count: number): Wording => ({
    en: `This format holds one case a file. This is case ${number} of ${count}; see --case and --zip.`,
    zh: `这种格式每个文件只有一组数据。这是 ${count} 组中的第 ${number} 组；参见 --case 和 --zip。`,
  }),
  noSuchCase: (count: number): Wording => ({
    en: `The pack has cases 1 to ${count}.`,
    zh: `测试包只有第 1 到 ${count} 组。`,
  }),
  casesInOneFile: {
    en: '--case is for formats with one case a file; this one holds the whole pack in one.',
    zh: '--case 只用于每个文件一组数据的格式；这种格式的整个测试包都在一个文件中。',
  },
  noOverflow: {
    en: '--overflow adds nothing, because this judge states a range of values.',
    zh: '这道题规定了数值范围，因此 --overflow 不会增加数据。',
  },
  serving: {
    en: 'Game DP Lab is running. Stop it with Ctrl-C.',
    zh: 'Game DP Lab 已启动。按 Ctrl-C 停止。',
  },
};
