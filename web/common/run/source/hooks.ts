// Adds the calls of `gamedp_probe.h` to a C++ program. Every line keeps its number. The tree can be
// wrong where macros hide the syntax, so the hooks on any line can be left out.
import type { SyntaxNode } from '@lezer/common';
import { childrenOf, type Edit, edited, enclosing, Syntax } from './syntax.ts';

const functions = /^(FunctionDefinition|LambdaExpression)$/;
const identifier = /^(Field)?Identifier$/;
const plainTypes = /^(PrimitiveType|SizedTypeSpecifier)$/;
const types = /Type$|TypeIdentifier$|Specifier$|^auto$/;

/** One change that stands or falls as a whole. */
type Hook = Edit[];

interface Routine {
  node: SyntaxNode;
  name: string;
  body: SyntaxNode;
  parameters: string[];
  /** As it is written, or empty if it is left to the compiler. */
  result: string;
}

interface Variable {
  name: string;
  dimensions: number;
}

function routineOf(syntax: Syntax, node: SyntaxNode): Routine | [] {
  const isLambda = node.name === 'LambdaExpression';
  const head = node.getChild(isLambda ? 'AbstractFunctionDeclarator' : 'FunctionDeclarator');
  const body = node.getChild('CompoundStatement');
  const owner = isLambda ? enclosing(node, /^(InitDeclarator|AssignmentExpression)$/) : head;
  const name = /\w+$/.exec(syntax.text(owner?.firstChild))?.[0];
  if (!head || !body || !name) return [];
  const parameters = childrenOf(head.getChild('ParameterList'))
    .filter(({ name }) => name.endsWith('ParameterDeclaration'))
    .flatMap((one) =>
      syntax
        .all(/^Identifier$/, one)
        .filter(isDeclared)
        .slice(0, 1),
    )
    .map(syntax.text);
  const type =
    head.getChild('TrailingReturnType') ?? childrenOf(node).find(({ name }) => types.test(name));
  const result = syntax
    .text(type)
    .replace(/^->|^auto$/, '')
    .replace(/\s+/g, ' ')
    .trim();
  return { node, name, body, parameters, result };
}

/** Whether a name is the one that its declaration brings in, and no part of a length or a type. */
const isDeclared = ({ parent, prevSibling }: SyntaxNode) =>
  /Declarat(ion|or)$/.test(parent?.name ?? '') && prevSibling?.name !== '[';

/** Those that can come to call themselves, by name or through a parameter that is the lambda. */
function recursiveAmong(syntax: Syntax, routines: Routine[]): Routine[] {
  const calls = syntax.all(/^CallExpression$/);
  const callees = new Map(
    routines.map((routine) => {
      const names = calls
        .filter((call) => enclosing(call, functions)?.from === routine.node.from)
        .filter((call) => /^(this\s*->\s*)?\w+$/.test(syntax.text(call.firstChild)))
        .map((call) => /\w+$/.exec(syntax.text(call.firstChild))?.[0]);
      const callsItself = names.includes(routine.parameters[0]);
      const isCalled = (other: Routine) =>
        names.includes(other.name) || (callsItself && other === routine);
      return [routine, routines.filter(isCalled)];
    }),
  );
  return routines.filter((routine) => {
    const reached = new Set(callees.get(routine));
    for (const one of reached) for (const next of callees.get(one) ?? []) reached.add(next);
    return reached.has(routine);
  });
}

function callHooks(syntax: Syntax, { node, name, body, parameters, result }: Routine): Hook[] {
  const start = `gamedp_probe::Call gamedp_call(${[`"${name}"`, ...parameters].join(', ')});`;
  const returns = syntax
    .all(/^ReturnStatement$/, body)
    .filter((statement) => result !== 'void' && enclosing(statement, functions)?.from === node.from)
    .flatMap((statement): Hook[] => {
      const [keyword, value] = childrenOf(statement);
      const from = statement.to - 1;
      if (!keyword || !value || syntax.source[from] !== ';') return [];
      const [open, close] = value.name === 'InitializerList' ? ['(', ')'] : ['((', '))'];
      const gives = ` gamedp_call.gives${result && `<${result}>`}${open}`;
      return [
        [
          { from: keyword.to, text: gives },
          { from, text: close },
        ],
      ];
    });
  return [[{ from: body.from + 1, text: start }], ...returns];
}

/** Nothing for a pointer, a reference or a function. */
function variableOf(syntax: Syntax, node: SyntaxNode | null, dimensions = 0): Variable | [] {
  if (!node) return [];
  if (identifier.test(node.name)) return { name: syntax.text(node), dimensions };
  if (node.name === 'ArrayDeclarator') return variableOf(syntax, node.firstChild, dimensions + 1);
  // `vector<int> dp(n)` has the form of a function's declaration, and the probe ignores a real one.
  const mayBeMade = node.name === 'FunctionDeclarator' && node.firstChild?.name === 'Identifier';
  return node.name === 'InitDeclarator' || mayBeMade ? variableOf(syntax, node.firstChild) : [];
}

/** The variables of a declaration, and whether their type is one that holds a single number. */
function declared(syntax: Syntax, declaration: SyntaxNode) {
  const parts = childrenOf(declaration);
  const type = parts.findIndex(({ name }) => types.test(name));
  const declarators = parts.filter((_, at) => at === type + 1 || parts[at - 1]?.name === ',');
  const variables = type < 0 ? [] : declarators.flatMap((part) => variableOf(syntax, part));
  const isNumber =
    plainTypes.test(parts[type]?.name ?? '') || /^(ll|LL)$/.test(syntax.text(parts[type]));
  return { variables, isNumber };
}

function watchHook(syntax: Syntax, declaration: SyntaxNode): Hook {
  const end = declaration.to;
  const { variables, isNumber } = declared(syntax, declaration);
  const isMember = declaration.parent?.name === 'FieldDeclarationList';
  const storage = declaration.getChild('static') ? (isMember ? 'static inline ' : 'static ') : '';
  return variables
    .filter(({ dimensions }) => dimensions > 0 || !isNumber)
    .map(({ name, dimensions }, at) => {
      const item = (depth: number) => name + '[0]'.repeat(depth);
      const lengths = Array.from(
        { length: dimensions },
        (_, depth) => `sizeof ${item(depth)} / sizeof ${item(depth + 1)}`,
      );
      const watch = `gamedp_watch${end}_${at}{"${name}", &${item(dimensions)}, {${lengths.join(', ')}}}`;
      return { from: end, text: ` ${storage}gamedp_probe::Watch ${watch};` };
    });
}

function watchHooks(syntax: Syntax, recursive: Routine[]): Hook[] {
  return syntax.all(/^(Field)?Declaration$/).flatMap((node) => {
    const { parent } = node;
    if (node.getChild('extern') || syntax.source[node.to - 1] !== ';') return [];
    // A recursive function's own arrays are scratch, and a plain record must stay one.
    const isScratch = recursive.some((one) => one.node.from === enclosing(node, functions)?.from);
    const isStatement = /^(Program|CompoundStatement)$/.test(parent?.name ?? '');
    const isMember =
      parent?.name === 'FieldDeclarationList' && parent.getChild('FunctionDefinition');
    const isWatched = isMember || (isStatement && (!isScratch || node.getChild('static')));
    return isWatched ? [watchHook(syntax, node)] : [];
  });
}

/** Lets a record of two or three numbers, such as both players' totals, list them by name. */
function fieldHooks(syntax: Syntax): Hook[] {
  return syntax.all(/^FieldDeclarationList$/).flatMap((list) => {
    const fields = list.getChildren('FieldDeclaration').map((field) => declared(syntax, field));
    const variables = fields.flatMap(({ variables }) => variables);
    const isRecord =
      fields.every(({ isNumber }) => isNumber) && variables.every(({ dimensions }) => !dimensions);
    if (!isRecord || variables.length < 2 || variables.length > 3) return [];
    const pairs = variables.map(({ name }) => `std::pair("${name}", ${name})`).join(', ');
    const text = ` public: auto gamedp_fields() const { return std::tuple(${pairs}); }`;
    return [[{ from: list.to - 1, text }]];
  });
}

function indexHooks(syntax: Syntax): Hook[] {
  // A local array's length may be a variable, which no template can take.
  const local = syntax
    .all(/^ArrayDeclarator$/)
    .filter((node) => enclosing(node, functions))
    .map((node) => syntax.text(node.firstChild));
  return syntax.all(/^SubscriptExpression$/).flatMap((node) => {
    const [, open, , close] = childrenOf(node);
    const root = /^\w+/.exec(syntax.text(node))?.[0];
    // An address may lie one past the end.
    const isAddress = /^&[^&]/.test(syntax.text(node.parent));
    const isSound =
      open?.name === '[' && close?.name === ']' && !syntax.all(/^⚠$|^Comma/, node).length;
    if (!root || local.includes(root) || isAddress || !isSound || !enclosing(node, functions))
      return [];
    return [
      [
        { from: node.from, text: ' gamedp_probe::at(' },
        { from: open.from, to: open.to, text: ', ' },
        { from: close.from, to: close.to, text: `, ${syntax.lineOf(node)})` },
      ],
    ];
  });
}

export function withHooks(source: string, skippedLines: Set<number>): string {
  const syntax = new Syntax({ language: 'cpp', source });
  const routines = syntax.all(functions).flatMap((node) => routineOf(syntax, node));
  const recursive = recursiveAmong(syntax, routines);
  const hooks = [
    ...recursive.flatMap((routine) => callHooks(syntax, routine)),
    ...watchHooks(syntax, recursive),
    ...fieldHooks(syntax),
    ...indexHooks(syntax),
  ];
  const isKept = (hook: Hook) => !hook.some((edit) => skippedLines.has(syntax.lineOf(edit)));
  return edited(source, hooks.filter(isKept).flat());
}
