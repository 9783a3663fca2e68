// Questions about a program's syntax tree, in either language.
import type { SyntaxNode } from '@lezer/common';
import { parser as python } from '@lezer/python';
import { cppTree } from './cpp-tree.ts';
import type { Program } from './unit.ts';

export class Syntax {
  readonly root: SyntaxNode;
  readonly source: string;
  readonly #lineStarts: number[];

  constructor({ language, source }: Program) {
    this.source = source;
    this.root = language === 'cpp' ? cppTree(source) : python.parse(source).topNode;
    this.#lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  }

  text = (node: SyntaxNode | null | undefined) =>
    node ? this.source.slice(node.from, node.to) : '';

  lineOf = ({ from }: { from: number }) =>
    this.#lineStarts.findLastIndex((start) => start <= from) + 1;

  /** The nodes of these kinds within one, in order. */
  all(kinds: RegExp, within = this.root): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    within.cursor().iterate(({ name, node }) => {
      if (kinds.test(name)) found.push(node);
    });
    return found;
  }
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    if (!child.name.endsWith('Comment')) children.push(child);
  }
  return children;
}

export function enclosing(node: SyntaxNode, kinds: RegExp): SyntaxNode | undefined {
  const { parent } = node;
  return parent ? (kinds.test(parent.name) ? parent : enclosing(parent, kinds)) : undefined;
}

export interface Edit {
  from: number;
  to?: number;
  text: string;
}

/** Edits at one place keep their order. */
export function edited(source: string, edits: Edit[]): string {
  let [result, done] = ['', 0];
  for (const { from, to = from, text } of edits.toSorted((one, other) => one.from - other.from)) {
    result += source.slice(done, from) + text;
    done = Math.max(done, to);
  }
  return result + source.slice(done);
}
