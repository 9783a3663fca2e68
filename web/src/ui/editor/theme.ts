import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

// The page's colours are custom properties, which reach into a shadow root and follow dark mode.
const frame = EditorView.theme({
  '&': { position: 'absolute !important', inset: 0, fontSize: '0.85rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'ui-monospace, monospace' },
  '.cm-content': { caretColor: 'var(--ink)' },
  '.cm-placeholder': { color: 'var(--muted)', fontFamily: 'system-ui, sans-serif' },
  '.cm-gutters': { border: 'none', background: 'var(--sunken)', color: 'var(--muted)' },
  '.cm-tooltip': { border: '1px solid var(--edge)', background: 'var(--panel)' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': {
    background: 'var(--ink)',
    color: 'var(--panel)',
  },
  '.cm-completionDetail': { margin: 0, fontStyle: 'normal', opacity: 0.75 },
  '.cm-line:has(.cm-lintRange-warning)': { background: 'var(--gold-soft)' },
  '.cm-line:has(.cm-lintRange-error, .cm-lintPoint-error)': { background: 'var(--bad-soft)' },
});

const words = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: 'var(--bob)', fontWeight: '600' },
  { tag: tags.typeName, color: 'var(--bob)' },
  { tag: [tags.number, tags.bool], color: 'var(--alice)' },
  { tag: [tags.string, tags.character], color: 'var(--good)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

export const theme = [frame, syntaxHighlighting(words)];
