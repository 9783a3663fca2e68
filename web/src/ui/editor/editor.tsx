// CodeMirror is too large for the first load, so only views that load on first use import this.
import './editor.css';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import { type Diagnostic, diagnosticCount, setDiagnostics } from '@codemirror/lint';
import { Compartment, EditorState, type Extension, type Text } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from '@codemirror/view';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isReplacing } from '../replacing.ts';
import { theme } from './theme.ts';

/** 1-based, counted in characters. With no column it is the whole line; with no length, a word. */
export interface Spot {
  line: number;
  column?: number;
  length?: number;
}

export interface Mark extends Spot {
  text: string;
  severity: 'error' | 'warning';
}

interface EditorProps {
  label: string;
  value: string;
  onChange: (value: string, replaces: boolean) => void;
  /** Keep it, like `marks`, the same object between renders: a new one is applied again. */
  language: Extension;
  marks?: readonly Mark[];
  /** Each new object moves the cursor there, selects its length, and takes the focus. */
  cursor?: Spot;
  placeholder?: string;
  /** Called on Ctrl-Enter. */
  onSubmit?: () => void;
}

function rangeOf(doc: Text, { line, column, length }: Spot): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  if (!column) return { from: to - text.trimStart().length, to };
  const characters = [...text];
  const start = from + characters.slice(0, column - 1).join('').length;
  const rest = characters.slice(column - 1);
  const token = length ? rest.slice(0, length).join('') : /^(\w+|.?)/u.exec(rest.join(''))?.[0];
  return { from: start, to: start + (token?.length ?? 0) };
}

/** The editor hears of a new selection a moment after the browser has it. */
function selectedIn(view: EditorView): { from: number; to: number } {
  const { main } = view.state.selection;
  const live = (view.root as Partial<Document>).getSelection?.();
  if (!main.empty || !live || live.rangeCount === 0) return main;
  const { startContainer, startOffset, endContainer, endOffset } = live.getRangeAt(0);
  return {
    from: view.posAtDOM(startContainer, startOffset),
    to: view.posAtDOM(endContainer, endOffset),
  };
}

/** Left to itself, Chromium gives text typed over coloured text an inline style, which the policy forbids. */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput(event, view) {
    const { from, to } = selectedIn(view);
    if (event.inputType !== 'insertText' || !event.data || from === to) return false;
    const insert = view.state.toText(event.data);
    view.dispatch({
      changes: { from, to, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
});

function replacesText({ changes, transactions }: ViewUpdate): boolean {
  let removed = 0;
  changes.iterChangedRanges((from, to) => {
    removed += to - from;
  });
  const isPaste = transactions.some((change) => change.isUserEvent('input.paste'));
  return isReplacing(changes.length, removed, isPaste);
}

const settings = new Compartment();

/** A code editor. It stands in a shadow root, where its styles need no looser policy. */
export function Editor(props: EditorProps) {
  const { label, value, language, marks, cursor, placeholder: hint = '' } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const submit = () => {
      latest.current.onSubmit?.();
      return true;
    };
    const view = new EditorView({
      parent: (host.current as HTMLElement).attachShadow({ mode: 'open' }),
      doc: value,
      extensions: [
        [theme, lineNumbers(), history(), bracketMatching(), indentOnInput(), typingOverSelection],
        [indentUnit.of('    '), EditorState.tabSize.of(4), settings.of([])],
        // Tab is left to the browser, so that the keyboard can leave the editor.
        keymap.of([{ key: 'Mod-Enter', run: submit }, ...defaultKeymap, ...historyKeymap]),
        EditorView.updateListener.of((update) => {
          const isOurs = update.transactions.every((change) => change.isUserEvent('replace'));
          if (update.docChanged && !isOurs)
            latest.current.onChange(update.state.doc.toString(), replacesText(update));
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const attributes = EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' });
    editor.current?.dispatch({
      effects: settings.reconfigure([language, attributes, placeholder(hint)]),
    });
  }, [language, label, hint]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const { doc } = view.state;
    if (doc.eq(view.state.toText(value))) return;
    view.dispatch({ changes: { from: 0, to: doc.length, insert: value }, userEvent: 'replace' });
  }, [value]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const diagnostics = (marks ?? []).map(
      (mark): Diagnostic => ({
        ...rangeOf(view.state.doc, mark),
        severity: mark.severity,
        message: mark.text,
      }),
    );
    // Any change of state would drop a selection that the editor has not heard of yet.
    if (diagnostics.length === 0 && diagnosticCount(view.state) === 0) return;
    view.dispatch(setDiagnostics(view.state, diagnostics));
  }, [marks]);

  useLayoutEffect(() => {
    if (!cursor) return;
    const view = editor.current as EditorView;
    const { from, to } = rangeOf(view.state.doc, cursor);
    view.dispatch({
      selection: { anchor: from, head: cursor.length ? to : from },
      effects: EditorView.scrollIntoView(from, { y: 'center' }),
    });
    view.focus();
  }, [cursor]);

  return <div class="editor" ref={host} />;
}
