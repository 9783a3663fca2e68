// The editor's grammar of C++ misreads some everyday code. It is given a plainer text instead, in
// which everything keeps its place.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';

const blank = (text: string) => ' '.repeat(text.length);

/** `vector<vector<int>> dp(n, row)` would be two comparisons, so each such type becomes one name. */
function withoutTemplates(source: string): string {
  const innermost =
    /\b(?:vector|array|deque|pair|tuple|optional|function|(?:unordered_)?map) *<[\w ,:()*&+-]*>/g;
  const plainer = source.replace(innermost, (type) => '_'.repeat(type.length));
  return plainer === source ? source : withoutTemplates(plainer);
}

/** `Table dp{};` would be a function. */
const withoutEmptyBraces = (source: string) => source.replace(/(?<=\w ?)\{ *\}(?=[;,])/g, blank);

/** So would `rep(i, n) { … }`, where an `if` has the same form. */
function withoutLoopMacros(source: string): string {
  const names = [...source.matchAll(/#\s*define +(\w{2,})\([^)]*\)\s*for\b/g)].map(
    ([, one]) => one,
  );
  return source.replace(/\w+(?= *\()/g, (name) =>
    names.includes(name) ? 'if'.padEnd(name.length) : name,
  );
}

const mostSpareSemicolons = 20;

/** A spare semicolon in a class, as after a method, would end the class there. */
function spareSemicolon(root: SyntaxNode, source: string): number | undefined {
  const cursor = root.cursor();
  while (cursor.next()) {
    if (cursor.name !== 'FieldDeclarationList' || !cursor.node.lastChild?.type.isError) continue;
    const next = source.indexOf(';', cursor.to);
    if (next >= 0 && !source.slice(cursor.to, next).trim()) return next;
  }
  return undefined;
}

export function cppTree(original: string): SyntaxNode {
  let source = withoutLoopMacros(withoutEmptyBraces(withoutTemplates(original)));
  for (let removed = 0; ; removed++) {
    const root = parser.parse(source).topNode;
    const at = spareSemicolon(root, source);
    if (at === undefined || removed === mostSpareSemicolons) return root;
    source = `${source.slice(0, at)} ${source.slice(at + 1)}`;
  }
}
