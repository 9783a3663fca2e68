import { useLayoutEffect } from 'preact/hooks';
import type { Explanation, Layer, Message } from '../../common/types.ts';
import { GuessBox, WrongGuess } from '../guess/guess-box.tsx';
import type { Tested } from '../guess/use-guess.ts';
import { shownLayer } from '../heatmap/table-panel.tsx';
import { Stepper, StepperToggle, shownStep } from '../panels/stepper.tsx';
import type { Explained } from '../panels/use-explanation.ts';
import { address, game } from '../state/address.ts';
import { askCore } from '../state/engine.ts';
import { myGames, newGame } from '../state/my-games.ts';
import { openLessonInput, openMyGame } from '../state/navigation.ts';
import { editSearch, resumeSearch } from '../state/pattern.ts';
import { language } from '../state/settings.ts';
import { bytesOf, typed } from '../state/source.ts';
import type { Solved } from '../state/study.ts';
import { Button } from '../ui/controls.tsx';
import { cellName } from '../ui/phrases.ts';
import { useQuery } from '../ui/use-query.ts';
import { CourseSteps, CourseTasks, Question } from './course-blocks.tsx';
import { Formula, Prose } from './formula.tsx';
import type { Block, Lesson, Operand } from './lesson.ts';
import { JudgesAnswer, Terms, XorOfGame } from './live-blocks.tsx';
import { Recurrence } from './recurrence.tsx';
import { SolutionCode } from './solution.tsx';
import { t } from './texts.ts';

/** What the blocks of a step know of the user's input, once it is solved. */
export interface Live {
  study: Solved;
  layer: Layer;
  explained: Explained;
  /** The selected cell's explanation with all its terms, while an operand is pointed at. */
  whole: Explanation | undefined;
  /** What came of the student's guess, in a step that asks for one. */
  tested: Tested | undefined;
}

function Sample({ id }: { id: string }) {
  const format = game.value.formats.find((known) => known.id === id);
  const judgement = useQuery(
    format,
    () => format && askCore('judge', format.key, bytesOf(typed(format.sample)), false),
  );
  return (
    <dl class="sample">
      <div>
        <dt>{t('learn.sampleInput')}</dt>
        <dd>
          <pre>{format?.sample}</pre>
        </dd>
      </div>
      <div>
        <dt>{t('learn.sampleOutput')}</dt>
        <dd>
          <pre>{judgement?.output}</pre>
        </dd>
      </div>
    </dl>
  );
}

function Working({
  live: { study, explained },
  part,
}: {
  live: Live;
  part: 'working' | 'notes' | 'closedForm';
}) {
  const { explanation, method } = explained;
  if (!explanation) return null;
  const lines: Message[] = {
    working: method?.working.length ? method.working : [explanation.recurrence],
    notes: explanation.notes,
    closedForm: explanation.closedForm ? [explanation.closedForm] : [],
  }[part];
  if (lines.length === 0) return null;
  return (
    <div class="formula">
      <p class="muted">{t('learn.yourCell', { cell: cellName(study, explanation.cell) })}</p>
      {lines.map((line) => (
        <p key={line.code}>{t(line)}</p>
      ))}
    </div>
  );
}

function Filling({ live: { study, explained } }: { live: Live }) {
  const step = shownStep(study);
  const { steps } = study.table.shape;
  if (steps === 0n) return null;
  return (
    <>
      <StepperToggle open={step !== undefined} />
      {step !== undefined && <Stepper step={step} steps={steps} explained={explained} />}
    </>
  );
}

function Guess({ live: { study, explained, tested }, names }: { live: Live; names: string[] }) {
  useLayoutEffect(resumeSearch, []);
  const { explanation } = explained;
  return (
    <>
      <GuessBox
        text={address.value.guess}
        onInput={(guess) => editSearch({ over: 'states', guess })}
        names={names}
        layer={shownLayer(study)}
        tested={tested}
        nameOf={(cell) => cellName(study, cell)}
      />
      <WrongGuess tested={tested} cell={explanation?.cell} />
    </>
  );
}

interface Props {
  block: Block;
  lesson: Lesson;
  live: Live | undefined;
  pointed: Operand | undefined;
  onPoint: ((operand: Operand) => void) | undefined;
}

export function LessonBlock({ block, lesson: { solution }, live, pointed, onPoint }: Props) {
  if ('text' in block) return <Prose text={block.text[language.value]} />;
  if ('plain' in block) return <p>{block.plain[language.value]}</p>;
  if ('formula' in block)
    return (
      <p class="displayed">
        <Formula source={block.formula} verbatim={block.verbatim} />
      </p>
    );
  if ('listing' in block) return <pre class="listing">{block.listing}</pre>;
  if ('guess' in block) return live && <Guess live={live} names={block.guess} />;
  if ('sample' in block) return <Sample id={block.sample} />;
  if ('recurrence' in block)
    return (
      <Recurrence
        block={block}
        study={live?.study}
        explanation={live?.whole}
        pointed={pointed}
        onPoint={onPoint}
      />
    );
  if ('inputs' in block) {
    const { inputs, parameter } = block;
    return (
      <div class="row examples">
        <span class="muted">{t('learn.try')}</span>
        {inputs.map((text) => (
          <Button
            key={text}
            onClick={() =>
              openLessonInput({ source: typed(text), ...(parameter && { parameter }) })
            }
          >
            {text.replaceAll('\n', '; ')}
          </Button>
        ))}
      </div>
    );
  }
  if ('play' in block)
    return (
      <div class="row">
        <Button onClick={() => openLessonInput({ source: typed(block.play), view: 'play' })}>
          {t('learn.play', { input: block.play.replaceAll('\n', '; ') })}
        </Button>
      </div>
    );
  if ('rules' in block) {
    const { rules, label, sweep } = block;
    const mine = () =>
      myGames().find((one) => one.rules === rules) ?? newGame(rules, t('learn.asStated'));
    const shown = { view: 'pattern', over: sweep ? 'inputs' : 'states', sweep } as const;
    return (
      <div class="row">
        <Button onClick={() => openMyGame(mine(), undefined, shown)}>
          {label[language.value]}
        </Button>
      </div>
    );
  }
  if ('question' in block) return <Question file={block.question} />;
  if ('course' in block) return block.course === 'steps' ? <CourseSteps /> : <CourseTasks />;
  if ('positions' in block) {
    return (
      <div class="row examples">
        <span class="muted">{t('learn.afterMove')}</span>
        {block.positions.map(({ name, cell }) => (
          <Button
            key={name.en}
            onClick={() => openLessonInput({ source: typed(block.input), cell })}
          >
            {name[language.value]}
          </Button>
        ))}
      </div>
    );
  }
  if (block.live === 'xor') return <XorOfGame />;
  if (block.live === 'answer') return <JudgesAnswer />;
  if (block.live === 'terms') {
    const explanation = live?.explained.explanation;
    return live && explanation && <Terms study={live.study} explanation={explanation} />;
  }
  if (block.live !== 'code')
    return (
      live &&
      (block.live === 'stepper' ? (
        <Filling live={live} />
      ) : (
        <Working live={live} part={block.live} />
      ))
    );
  if (!solution) return null;
  const cell =
    live && shownStep(live.study) !== undefined ? live.explained.marks.selected : undefined;
  return (
    <SolutionCode
      solution={solution}
      marked={live && cell && solution.filling?.(cell, live.study.problem)}
    >
      {live && solution.filling && <Filling live={live} />}
    </SolutionCode>
  );
}
