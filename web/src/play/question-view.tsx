import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Focus, Question, Term } from '../../common/types.ts';
import { Board } from '../board/board.tsx';
import { shownLayer, TablePanel } from '../heatmap/table-panel.tsx';
import { ExplanationPanel } from '../panels/explanation-panel.tsx';
import { StatusPanel } from '../panels/status-panel.tsx';
import { focusOn, useExplanation } from '../panels/use-explanation.ts';
import { useStudied } from '../panels/workspace.tsx';
import { amend } from '../state/address.ts';
import { askCore } from '../state/engine.ts';
import { hideAnswers } from '../state/hiding.ts';
import { leaveQuestions } from '../state/navigation.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { Button, Panel } from '../ui/controls.tsx';
import { useQuery } from '../ui/use-query.ts';
import { AnswerForm, type Marked, questionText } from './answer-form.tsx';
import { openQuestion, oweFocus } from './exercises.tsx';
import { mostListedMoves } from './use-match.ts';

/** The second click of a double click on an answer would land on whatever takes its place. */
const once = (action: () => unknown) => (event: MouseEvent) => event.detail > 1 || action();

function Asked({ study, seed, question }: { study: Solved; seed: bigint; question: Question }) {
  const [marked, setMarked] = useState<Marked>();
  // A question is about the game's own value, so that is what answering it must uncover.
  const [ownLayer = 'margin'] = study.table.shape.layers;
  const layer = marked ? shownLayer(study) : ownLayer;
  // The start of a sum is more than any one cell.
  const origin = focusOn(question.ask === 'cellValue' ? question.cell : undefined);
  const [focus, setFocus] = useState<Focus>(origin);
  const asked = useQuery(study, () =>
    study.ask('inspect', origin, ownLayer, 0n, mostListedMoves),
  )?.explanation;
  const [pointed, onPoint] = useState<Term>();
  const explained = useExplanation(study, layer, { focus });
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView({ block: 'nearest' });
  }, []);
  function mark(answer: Marked) {
    amend({ layer: undefined });
    hideAnswers(false);
    setMarked(answer);
  }
  const result =
    marked &&
    (marked.right ? t('practice.right') : t('practice.wrong', { answer: marked.answer() }));
  return (
    <>
      <StatusPanel text={result ?? t('practice.number', { seed })} player={undefined} />
      <div class="side">
        <Panel label={t('practice.title')} class="question">
          <h2>{t('practice.title')}</h2>
          <h3 ref={heading} tabIndex={-1}>
            {questionText(study, question)}
          </h3>
          {!marked && asked && (
            <AnswerForm
              study={study}
              question={question}
              explanation={asked}
              onPoint={onPoint}
              onAnswer={mark}
            />
          )}
          {result ? (
            <p class={`finding ${marked.right ? 'good' : 'bad'}`}>{result}</p>
          ) : (
            <p class="muted">{t('table.hidden')}</p>
          )}
          <div class="row">
            <Button
              kind={marked ? 'primary' : 'quiet'}
              onClick={once(() => openQuestion(study.game, seed + 1n))}
            >
              {t('practice.next')}
            </Button>
            <Button kind="quiet" onClick={once(leaveQuestions)}>
              {t('practice.leave')}
            </Button>
          </div>
        </Panel>
        {marked && <ExplanationPanel study={study} explained={explained} onFollow={setFocus} />}
      </div>
      <div class="stage">
        <Board
          study={study}
          title={t('board.title')}
          position={explained.explanation?.position ?? study.table.position}
          pointed={(marked ? explained.pointed : pointed)?.move}
        />
        <TablePanel
          scene={
            marked
              ? { study, layer, ...explained.marks }
              : {
                  study,
                  layer,
                  filled: 0,
                  ...(asked?.sum ? { sum: asked.sum } : { selected: question.cell }),
                }
          }
          onSelect={(found) => marked && setFocus(focusOn(found.cell))}
        />
      </div>
    </>
  );
}

/** The seed fixes the question; a link that holds other numbers is brought in line with it. */
export function QuestionView({ study, seed }: { study: Solved; seed: bigint }) {
  const { stale } = useStudied();
  const question = useQuery(`${study.game.key}/${seed}`, () =>
    askCore('question', study.game.key, seed),
  );
  const { box, field } = study.problem;
  const matches = question?.problem.box === box && question.problem.field === field;
  const astray = question && !matches && !stale;
  useEffect(() => {
    if (astray) void openQuestion(study.game, seed, amend);
  }, [astray]);
  useLayoutEffect(() => oweFocus, []);
  if (!question || !matches)
    return <StatusPanel text={t('practice.number', { seed })} player={undefined} />;
  return <Asked key={String(seed)} study={study} seed={seed} question={question} />;
}
