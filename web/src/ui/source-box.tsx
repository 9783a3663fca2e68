import type { ComponentChildren } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { maxFileBytes, textOfFile } from '../../common/files.ts';
import { isAboutRules } from '../../common/locales/word.ts';
import type { Fix, Message, Place } from '../../common/types.ts';
import { runErrand } from '../state/errand.ts';
import { t } from '../state/settings.ts';
import {
  bytesOf,
  fromBytes,
  fromFile,
  fromText,
  maxTypedLength,
  type Source,
  type TextSource,
  typed,
} from '../state/source.ts';
import { Button } from './controls.tsx';
import { isReplacing } from './replacing.ts';
import { useStateFor } from './use-state-for.ts';

const fixes: Record<string, Fix[]> = {
  'read.doubtfulCommas': ['commasSeparate', 'commasGroup'],
  'read.leadingCount': ['dropCount'],
};

/** Orders files as a pack numbers them: `2.out` before `10.out`. */
const byNumberedName = (one: File, another: File) =>
  one.name.localeCompare(another.name, 'en', { numeric: true });

function selectToken(box: HTMLTextAreaElement, { line, column, length }: Place) {
  const lines = box.value.split('\n');
  const characters = [...(lines[line - 1] ?? '')];
  const lineStart = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const offsetOf = (count: number) => lineStart + characters.slice(0, count).join('').length;
  box.focus();
  box.setSelectionRange(offsetOf(column - 1), offsetOf(column - 1 + length));
}

function describe(source: Exclude<Source, { kind: 'typed' }>): string {
  if (source.kind === 'seeded') return t('input.generated', source.fields);
  return t('input.large', { name: source.name, kilobytes: Math.ceil(source.bytes.length / 1000) });
}

/** Stops reading once the files pass the limit, which is enough for the core to refuse them. */
async function fromFiles(files: File[], join: (texts: string[]) => string): Promise<TextSource> {
  const texts: string[] = [];
  let room = maxFileBytes + 1;
  for (const file of files) {
    const bytes = await file.slice(0, room).arrayBuffer();
    room -= bytes.byteLength;
    texts.push(textOfFile(bytes).replace(/\r\n?/g, '\n'));
  }
  return fromText(join(texts), `${files[0]?.name} … ${files.at(-1)?.name}`);
}

/** A phone's keyboard pastes by inserting the whole text at once, as `beforeinput` shows. */
const isPaste = ({ inputType, data }: InputEvent) =>
  inputType?.startsWith('insertFrom') || (inputType === 'insertText' && (data?.length ?? 0) > 1);

/** How a text came to be in the box. */
interface Arrival {
  /** A file that is opened counts as a paste. */
  isPaste?: boolean;
  /** Whether it took the place of the text that was there. */
  replaces?: boolean;
}

function arrivalIn(
  { value, selectionStart, selectionEnd }: HTMLTextAreaElement,
  pasted: boolean,
): Arrival {
  return {
    isPaste: pasted,
    replaces: isReplacing(value.length, selectionEnd - selectionStart, pasted),
  };
}

interface Props {
  label: string;
  source: Source;
  onChange: (source: TextSource, arrival: Arrival) => void;
  rows: number;
  /** Whether to offer a file, as well as typing. */
  takesFiles?: boolean;
  placeholder?: string;
  error?: Message | undefined;
  notices?: Message[] | undefined;
  /** If given, several files can be opened at once, and this makes one text of them. */
  joinFiles?: ((texts: string[]) => string) | undefined;
  /** More actions beside the label. */
  children?: ComponentChildren;
}

/** Takes text by typing, pasting, dropping or choosing a file, and shows what the reader said. */
export function SourceBox({
  label,
  source,
  onChange,
  rows,
  takesFiles = true,
  placeholder,
  error,
  notices = [],
  joinFiles,
  children,
}: Props) {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const arrival = useRef<Arrival>({});
  const shown = useRef(source);
  shown.current = source;
  const [refusal, setRefusal] = useStateFor<string>(source);

  async function open(chosen: FileList | null) {
    const files = [...(chosen ?? [])].sort(byNumberedName);
    const [first] = files;
    setRefusal(undefined);
    if (!first) return;
    if (files.length > 1 && !joinFiles) return setRefusal(t('input.oneFile'));
    const reading = joinFiles && files.length > 1 ? fromFiles(files, joinFiles) : fromFile(first);
    const name = files.map((file) => file.name).join(', ');
    await reading.then(
      (read) => onChange(read, { isPaste: true, replaces: true }),
      () => setRefusal(t('input.unreadable', { name })),
    );
  }
  function pasteIfLarge(event: ClipboardEvent) {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!box.current || pasted.length <= maxTypedLength) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = box.current;
    onChange(
      fromText(
        value.slice(0, selectionStart) + pasted + value.slice(selectionEnd),
        t('input.pasted'),
      ),
      arrivalIn(box.current, true),
    );
  }
  function drop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void open(event.dataTransfer.files);
  }
  function mend(fix: Fix) {
    if (source.kind === 'seeded') return;
    const name = source.kind === 'file' ? source.name : t('input.pasted');
    runErrand('work.read', async (ask) => {
      const mended = await ask('mend', bytesOf(source), fix);
      if (shown.current === source) onChange(fromBytes(mended, name), { replaces: true });
    });
  }
  function typeInstead() {
    onChange(typed(''), { replaces: true });
    requestAnimationFrame(() => box.current?.focus());
  }
  const actionsFor = ({ code }: Message) =>
    fixes[code]?.map((fix) => (
      <Button key={fix} onClick={() => mend(fix)}>
        {t(`fix.${fix}`)}
      </Button>
    ));
  const place = source.kind === 'typed' && error && !isAboutRules(error) ? error.place : undefined;

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file button does the same by keyboard
    <div class="source" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div class="source-head">
        <label for={id}>{label}</label>
        {children}
        {takesFiles && (
          <Button kind="quiet" onClick={() => chooser.current?.click()}>
            {t('input.openFile')}
          </Button>
        )}
        <input
          ref={chooser}
          type="file"
          hidden
          multiple={Boolean(joinFiles)}
          onChange={async ({ currentTarget }) => {
            await open(currentTarget.files);
            currentTarget.value = '';
          }}
        />
      </div>
      {source.kind === 'typed' ? (
        <textarea
          ref={box}
          id={id}
          rows={rows}
          value={source.text}
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={Boolean(error)}
          aria-describedby={`${id}-said`}
          onInput={({ currentTarget }) => {
            onChange(fromText(currentTarget.value, t('input.pasted')), arrival.current);
            // One paste may come as several events, of which only the first replaces anything.
            arrival.current = { ...arrival.current, replaces: false };
          }}
          onBeforeInput={(event) => {
            arrival.current = arrivalIn(event.currentTarget, isPaste(event));
          }}
          onPaste={pasteIfLarge}
        />
      ) : (
        <p class="large-source">
          <span>{describe(source)}</span>
          <Button onClick={typeInstead}>{t('input.clear')}</Button>
        </p>
      )}
      <div id={`${id}-said`}>
        {refusal && (
          <p class="note error" role="alert">
            {refusal}
          </p>
        )}
        {error && (
          <p class="note error" role="alert">
            {t(error)}{' '}
            {actionsFor(error) ??
              (place && (
                <Button onClick={() => box.current && selectToken(box.current, place)}>
                  {t('input.showError')}
                </Button>
              ))}
          </p>
        )}
        {notices.map((notice) => (
          <p key={t(notice)} class="note">
            {t(notice)} {actionsFor(notice)}
          </p>
        ))}
      </div>
    </div>
  );
}
