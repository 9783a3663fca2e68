import { useState } from 'preact/hooks';
import type { Explanation, Question, Term } from '../../common/types.ts';
import { focusOn } from '../panels/use-explanation.ts';
import { askCore } from '../state/engine.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { Button, Field } from '../ui/controls.tsx';
import { cellName, outcomeName, playerName } from '../ui/phrases.ts';
import { MovePicker } from './move-picker.tsx';

export interface Marked {
  right: boolean;
  /** Worded on demand, so that it follows the language. */
  answer: () => string;
}

interface Props {
  study: Solved;
  question: Question;
  /** Of the cell that the question is about, with all its moves. */
  explanation: Explanation;
  onPoint: (term: Term | undefined) => void;
  onAnswer: (marked: Marked) => void;
}

export function questionText(study: Solved, { ask, cell }: Question): string {
  return t(`practice.${ask}`, {
    cell: cellName(study, cell),
    layer: t(`layer.${study.table.shape.layers[0] ?? 'margin'}`),
  });
}

function Choices<T>(props: {
  options: T[];
  right: T;
  name: (option: T) => string;
  onAnswer: Props['onAnswer'];
}) {
  const { options, right, name, onAnswer } = props;
  return (
    <div class="row">
      {options.map((option) => (
        <Button
          key={name(option)}
          onClick={() => onAnswer({ right: option === right, answer: () => name(right) })}
        >
          {name(option)}
        </Button>
      ))}
    </div>
  );
}

function NumberForm({ right, onAnswer }: { right: bigint; onAnswer: Props['onAnswer'] }) {
  const [text, setText] = useState('');
  const [unreadable, setUnreadable] = useState(false);
  async function submit(event: Event) {
    event.preventDefault();
    const value = await askCore('readInteger', text);
    setUnreadable(value === undefined);
    if (value !== undefined) onAnswer({ right: value === right, answer: () => String(right) });
  }
  return (
    <form class="row" onSubmit={submit}>
      <Field label={t('practice.answer')} value={text} onInput={setText} />
      <button type="submit">{t('practice.check')}</button>
      {unreadable && (
        <p class="note error" role="alert">
          {t('practice.notANumber')}
        </p>
      )}
    </form>
  );
}

export function AnswerForm({ study, question, explanation, onPoint, onAnswer }: Props) {
  const { scored, mayDraw } = study.game;
  if (question.ask === 'whoWins') {
    const players =
      scored || mayDraw ? (['alice', 'bob', 'nobody'] as const) : (['alice', 'bob'] as const);
    return (
      <Choices
        options={[...players]}
        right={study.verdict?.winner ?? 'nobody'}
        name={playerName}
        onAnswer={onAnswer}
      />
    );
  }
  if (question.ask === 'bestMove') {
    const best = explanation.terms.filter((term) => term.best);
    const answer = () => best.map(({ description }) => t(description)).join(' / ');
    return (
      <MovePicker
        focus={focusOn()}
        layer={explanation.layer}
        study={study}
        weighed={false}
        onPoint={onPoint}
        onChoose={(term) => onAnswer({ right: term.best, answer })}
      />
    );
  }
  if (scored) return <NumberForm right={explanation.value} onAnswer={onAnswer} />;
  return (
    <Choices
      options={mayDraw ? [1n, 0n, -1n] : [1n, -1n]}
      right={explanation.value}
      name={outcomeName}
      onAnswer={onAnswer}
    />
  );
}
