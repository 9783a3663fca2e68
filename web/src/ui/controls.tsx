import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** A few choices, all in view. */
export function Segmented<T>({ label, options, value, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={text}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Select<T>({ label, options, value, onChange }: ChoiceProps<T>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)]?.[0] as T)}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Holds text, not a number: the core reads it, and nothing typed is lost. */
export function Field(props: {
  label: string;
  value: string;
  placeholder?: string | undefined;
  onInput: (value: string) => void;
}) {
  return (
    <label class="field">
      <span>{props.label}</span>
      <input
        type="text"
        autocomplete="off"
        value={props.value}
        placeholder={props.placeholder}
        onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
      />
    </label>
  );
}

export function Checkbox(props: {
  label: string;
  checked: boolean;
  onChange: (on: boolean) => void;
}) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface ButtonProps {
  onClick: (event: MouseEvent) => unknown;
  children: ComponentChildren;
  /** The name of a button that shows only a symbol. */
  label?: string;
  disabled?: boolean;
  kind?: 'primary' | 'quiet';
}

/** The second click of a double click would land on whatever the first has put there. */
export const once = (action: () => unknown) => (event: MouseEvent) => event.detail > 1 || action();

/** A disabled button stays focusable, so that the press which disables it does not lose the focus. */
export function Button({ onClick, children, label, disabled = false, kind }: ButtonProps) {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      onClick={(event) => disabled || onClick(event)}
    >
      {children}
    </button>
  );
}

/**
 * A region that scrolls, which the keyboard must be able to reach. When a control in it disappears
 * while focused, as a move does once it is made, the focus stays in the region.
 */
export function Panel(props: { label: string; class?: string; children: ComponentChildren }) {
  const panel = useRef<HTMLElement>(null);
  const focused = useRef<Element | undefined>(undefined);
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) {
      panel.current?.focus({ preventScroll: true });
    }
  });
  return (
    <section
      ref={panel}
      class={`panel ${props.class ?? ''}`}
      aria-label={props.label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
      tabIndex={0}
      onFocusIn={({ target }) => {
        focused.current = target as Element;
      }}
    >
      {props.children}
    </section>
  );
}
