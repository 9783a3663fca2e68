import { StreamLanguage } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { completion } from './completion.ts';
import { functions, keywords, ownNames, statements } from './vocabulary.ts';

const oneOf = (words: string[]) => `(${words.join('|').replaceAll(' ', ' +')})\\b`;
const statement = new RegExp(
  `^${oneOf([...statements, ...statements.map((one) => one.replace(/ .*/, ''))])}`,
);
const keyword = new RegExp(`^(${oneOf(keywords)}|sorted(?= +\\w))`);
const builtIn = new RegExp(`^(${oneOf(Object.keys(functions))}(?= *\\()|${oneOf(ownNames)})`);
/** A text may hold others in what it fills in. */
const text = /^"(\\.|\{("[^"]*"|[^"}])*\}|[^"])*"?|^“[^”]*”?|^'\\?.'/;

/** Colours only: the core decides what the rules mean. */
export const notation = [
  StreamLanguage.define({
    token(stream) {
      if (stream.eatSpace()) return null;
      const startsLine = !stream.string.slice(0, stream.pos).trim();
      if ((startsLine && stream.match(statement)) || stream.match(keyword)) return 'keyword';
      if (stream.match(builtIn)) return 'typeName';
      if (stream.match(/^#.*/)) return 'comment';
      if (stream.match(text)) return 'string';
      if (stream.match(/^\d\w*/)) return 'number';
      if (!stream.match(/^\w+/)) stream.next();
      return null;
    },
    languageData: { commentTokens: { line: '#' } },
  }),
  completion,
  EditorView.lineWrapping,
  // Rules are short, so the editor is as tall as they are.
  EditorView.theme({ '&.cm-editor': { position: 'relative !important', maxHeight: '70dvh' } }),
];
