import { amend } from '../state/address.ts';
import { widestRow } from '../state/link.ts';
import { cellText } from '../ui/phrases.ts';
import { CopyButton } from '../ui/transfer.tsx';
import type { Plot } from './plot.ts';
import { t } from './texts.ts';

/** For a table of one variable: the width of its rows, and its values as text. */
export function SequenceTools({ plot: { findings, layer } }: { plot: Plot }) {
  const { wrap, sequence, sequenceStart: first, variables } = findings;
  if (!wrap) return null;
  const width = Number(wrap.width);
  return (
    <div class="row sequence">
      <label class="row">
        <span>{t('pattern.width', { width })}</span>
        <input
          type="range"
          min={2}
          max={widestRow}
          value={width}
          onInput={({ currentTarget }) => amend({ width: currentTarget.valueAsNumber })}
        />
      </label>
      <CopyButton
        label={t('pattern.copy', { name: variables[0] ?? '', first })}
        text={() => Array.from(sequence, (value) => cellText(value, layer)).join(', ')}
      />
    </div>
  );
}
