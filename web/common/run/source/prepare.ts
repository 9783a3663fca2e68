// Tells a `class Solution` from a whole program, and sees that it has what the judge calls.
import type { SyntaxNode } from '@lezer/common';
import type { Method } from '../../problems/problem.ts';
import { phrase } from '../runner.ts';
import { signatureOf } from './starter.ts';
import { childrenOf, type Edit, edited, Syntax } from './syntax.ts';
import type { Program, Rejection, Unit } from './unit.ts';

interface Outline {
  classes: SyntaxNode[];
  /** Whether it reads the judge's input by itself. */
  isWhole: boolean;
  /** The fewest and the most arguments that a method takes, if this is the name in its definition. */
  arityAt(name: SyntaxNode): [number, number] | undefined;
}

const isJava = /\bpublic\s+(static\s+)?(void|int|boolean|String)\s+\w+\s*\(/;
const names = /Identifier$|Name$/;

function outlineCpp(syntax: Syntax): Outline {
  const classes = syntax
    .all(/^(Class|Struct)Specifier$/)
    .filter((node) => syntax.text(node.getChild('TypeIdentifier')) === 'Solution')
    .filter((node) => node.getChild('FieldDeclarationList'));
  const words = syntax.all(/Identifier$|^PreprocArg$/).filter((node) => {
    // `cin.tie` is a charm for speed, which reads nothing.
    return !/^cin\s*\.\s*tie/.test(syntax.source.slice(node.from, node.from + 20));
  });
  const has = (pattern: RegExp) => words.some((word) => pattern.test(syntax.text(word)));
  const reads = /\b(cin|stdin|f?scanf|getchar\w*|gets|fread|read|ifstream)\b/;
  return {
    classes,
    isWhole: has(/\bmain\b/) && (classes.length === 0 || has(reads)),
    arityAt({ parent }) {
      const list = parent?.name === 'FunctionDeclarator' && parent.getChild('ParameterList');
      if (!list) return undefined;
      const needed = list.getChildren('ParameterDeclaration').length;
      return [needed, needed + list.getChildren('OptionalParameterDeclaration').length];
    },
  };
}

function outlinePython(syntax: Syntax): Outline {
  const isCall = (node: SyntaxNode, pattern: RegExp) => pattern.test(syntax.text(node));
  return {
    classes: syntax.root
      .getChildren('ClassDefinition')
      .filter((node) => syntax.text(node.getChild('VariableName')) === 'Solution'),
    isWhole:
      syntax.all(names).some((node) => /^(stdin|fileinput)$/.test(syntax.text(node))) ||
      syntax
        .all(/^CallExpression$/)
        .some((node) => isCall(node, /^((raw_)?input|(\w+\.)?open|os\.read)\s*\(/)),
    arityAt({ parent }) {
      if (parent?.name !== 'FunctionDefinition' || parent.parent?.name !== 'Body') return undefined;
      const parts = childrenOf(parent.getChild('ParamList')).map(({ name }) => name);
      if (parts.includes('*')) return undefined;
      const count = parts.filter(
        (part, at) => part === 'VariableName' && parts[at - 1] !== 'AssignOp',
      );
      // The first is `self`.
      return [
        count.length - 1 - parts.filter((part) => part === 'AssignOp').length,
        count.length - 1,
      ];
    },
  };
}

/** As in Python, the last class counts. C++ would refuse a second, so the others are renamed. */
function earlierClassesRenamed(syntax: Syntax, classes: SyntaxNode[]): Edit[] {
  const between = syntax.source.slice(classes[0]?.to, classes.at(-1)?.from);
  if (/^\s*#\s*(if|else|elif|endif)/m.test(between)) return [];
  return classes.slice(0, -1).flatMap((earlier, at) =>
    syntax
      .all(names, earlier)
      .filter((name) => syntax.text(name) === 'Solution')
      .map(({ to }) => ({ from: to, text: `_${at + 1}` })),
  );
}

/** The class's header renames a `main`, which then may no longer end without a value. */
function mainEnded(syntax: Syntax): Edit[] {
  return syntax.root
    .getChildren('FunctionDefinition')
    .filter((node) => /^main\b/.test(syntax.text(node.getChild('FunctionDeclarator'))))
    .map(({ to }) => ({ from: to - 1, text: '__builtin_trap();' }));
}

function unfit(syntax: Syntax, code: string, place?: SyntaxNode, signature?: string): Rejection {
  const line = place && syntax.lineOf(place);
  return { isUnfit: true, clues: [{ text: phrase(code, { signature }), line, severity: 'error' }] };
}

/** Nothing if it has neither the class nor the method. */
function classOf(program: Program, syntax: Syntax, { classes, arityAt }: Outline, method: Method) {
  const refuse = (code: string, place?: SyntaxNode) =>
    unfit(syntax, code, place, signatureOf(method, program.language));
  const last = classes.at(-1);
  const mentions = syntax
    .all(names, last)
    // LeetCode has changed the capitals in some names.
    .filter((name) => syntax.text(name).toLowerCase() === method.name.toLowerCase());
  if (!last) return mentions[0] && refuse('run.noClass', mentions[0]);
  const definitions = mentions.filter(arityAt);
  const { length } = method.parameters;
  const called = definitions.find((name) => {
    const [fewest = 0, most = 0] = arityAt(name) ?? [];
    return fewest <= length && length <= most;
  });
  if (!called && definitions[0]) return refuse('run.otherArguments', definitions[0]);
  const name = syntax.text(called ?? mentions[0]);
  if (!name) return refuse('run.noMethod', last);
  const edits =
    program.language === 'cpp'
      ? [...earlierClassesRenamed(syntax, classes), ...mainEnded(syntax)]
      : [];
  return { ...program, source: edited(program.source, edits), method: { ...method, name } };
}

/** `method` is what the judge calls, if it takes a class. */
export function prepare(program: Program, method: Method | undefined): Unit | Rejection {
  const syntax = new Syntax(program);
  const code = edited(
    program.source,
    syntax.all(/Comment$|String$/).map(({ from, to }) => ({ from, to, text: '' })),
  );
  if (isJava.test(code)) return { clues: [], obstacle: 'language' };
  const outline = (program.language === 'cpp' ? outlineCpp : outlinePython)(syntax);
  const last = outline.classes.at(-1);
  if (!method) return last && !outline.isWhole ? unfit(syntax, 'run.takesNoClass', last) : program;
  const asClass = classOf(program, syntax, outline, method);
  if (!outline.isWhole) return asClass ?? program;
  return asClass && 'source' in asClass ? { ...program, asClass } : program;
}
