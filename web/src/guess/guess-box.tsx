import type { Cell, Layer } from '../../common/types.ts';
import { cellText } from '../ui/phrases.ts';
import { LineBox } from './line-box.tsx';
import { t, wordInLine } from './texts.ts';
import { failureAt, type Tested } from './use-guess.ts';

interface Props {
  text: string | undefined;
  onInput: (text: string) => void;
  /** What a guess is a formula in, and what it is to give. */
  names: string[];
  layer: Layer;
  mayDraw?: boolean;
  /** Whether to tell that a guess can read other cells. */
  mayRead?: boolean;
  tested: Tested | undefined;
  nameOf: (cell: Cell) => string;
}

function Outcome({ tested, nameOf }: Pick<Props, 'nameOf'> & { tested: Tested }) {
  const { error, failures, firstFailure, tested: count, whole } = tested;
  const [smallest] = failures;
  if (error) return <p class="note error">{wordInLine(error)}</p>;
  if (smallest && firstFailure) {
    const [guessed, value] = [smallest.guessed, firstFailure.value].map((one) =>
      cellText(one, tested.layer),
    ) as [string, string];
    return (
      <p class="note error">
        {t('guess.failsInState', {
          failures: failures.length,
          count,
          state: firstFailure.state,
          guessed,
          value,
        })}
      </p>
    );
  }
  if (smallest) {
    const values = { failures: failures.length, count, cell: nameOf(smallest.cell) };
    return <p class="note error">{t('guess.fails', values)}</p>;
  }
  return (
    <p>
      <b class="holds">{t(whole ? 'guess.holds' : 'guess.holdsForFirst', { count })}</b>{' '}
      {t('guess.noProof')}
    </p>
  );
}

export function GuessBox({
  text = '',
  onInput,
  names,
  layer,
  mayDraw,
  mayRead,
  tested,
  nameOf,
}: Props) {
  const invalid = Boolean(tested?.error);
  return (
    <LineBox label={t('guess.label')} value={text} invalid={invalid} onInput={onInput}>
      {tested && <Outcome tested={tested} nameOf={nameOf} />}
      {tested?.notices.map((notice) => (
        <p key={notice.code} class="note">
          {wordInLine(notice)}
        </p>
      ))}
      {(!tested || invalid) && names[0] && (
        <p class="muted">
          {t(mayDraw ? 'guess.withDraws' : `guess.${layer}`, {
            names: names.join(', '),
            first: names[0],
          })}{' '}
          {mayRead && t('guess.mayRead', { read: layer === 'grundy' ? 'grundy' : 'value' })}
        </p>
      )}
    </LineBox>
  );
}

/** What a guess gives in a cell, if it is wrong there. */
export function WrongGuess({
  tested,
  cell,
}: {
  tested: Tested | undefined;
  cell: Cell | undefined;
}) {
  const failure = failureAt(tested, cell);
  if (!tested || !failure) return null;
  return (
    <p class="note error">{t('guess.says', { value: cellText(failure.guessed, tested.layer) })}</p>
  );
}
