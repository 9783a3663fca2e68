import './guess.css';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  value: string;
  invalid: boolean;
  onInput: (text: string) => void;
  /** What came of the text, which is read out as it changes. */
  children: ComponentChildren;
}

/** A field for a line of the notation. It grows for one that wraps, or has `let` lines above it. */
export function LineBox({ label, value, invalid, onInput, children }: Props) {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const box = field.current as HTMLTextAreaElement;
    box.style.height = '';
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
  }, [value]);
  // People press Enter to submit, though the text is tested as it is typed.
  function keepToOneLine(event: KeyboardEvent) {
    if (event.key === 'Enter' && !/^(let|summary) /.test(value)) event.preventDefault();
  }
  return (
    <div class="stack line-box">
      <label class="field wide">
        <span>{label}</span>
        <textarea
          ref={field}
          rows={1}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={invalid}
          aria-describedby={id}
          value={value}
          onKeyDown={keepToOneLine}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      </label>
      <div id={id} class="stack" aria-live="polite">
        {children}
      </div>
    </div>
  );
}
