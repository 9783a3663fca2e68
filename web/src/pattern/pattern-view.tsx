import './pattern.css';
import { useLayoutEffect } from 'preact/hooks';
import { ownerId } from '../../common/problems/problem.ts';
import { stateOf } from '../../common/states.ts';
import type { Cell } from '../../common/types.ts';
import { GuessBox, WrongGuess } from '../guess/guess-box.tsx';
import { type Tested, useFailureMarks, useGuess } from '../guess/use-guess.ts';
import { shownLayer, TablePanel } from '../heatmap/table-panel.tsx';
import { focusOn } from '../panels/use-explanation.ts';
import { NoTable, useStudied } from '../panels/workspace.tsx';
import { keepFormula } from '../rules/change.ts';
import { address, amend, input } from '../state/address.ts';
import { answersHidden } from '../state/hiding.ts';
import { editSearch, resumeSearch } from '../state/pattern.ts';
import type { Solved, Study } from '../state/study.ts';
import { Button, Panel } from '../ui/controls.tsx';
import { cellName } from '../ui/phrases.ts';
import { StaleContext } from '../ui/stale.ts';
import { useQuery } from '../ui/use-query.ts';
import { InputExplanation, StateExplanation } from './explanations.tsx';
import { Finder } from './finder.tsx';
import { Headline, LosingList } from './findings.tsx';
import { type Plot, plotOf } from './plot.ts';
import { SequenceTools } from './sequence-tools.tsx';
import { SubjectPanel } from './subject-panel.tsx';
import { t } from './texts.ts';
import { useSweep, useSweepable } from './use-sweep.ts';

const select = (cell: Cell) => amend({ cell, via: undefined });

/** The plot of a table, or of a sweep, which has none. It stays while the next one is found. */
function usePlot(study: Study | undefined, width = 0): Plot | undefined {
  const usual = study?.game.scored ? 'margin' : 'outcome';
  const layer = study?.table ? shownLayer(study as Solved) : usual;
  const owner = study && `${ownerId(study.game)} ${Boolean(study.table)}`;
  const plot = useQuery(owner, async () => {
    const findings = await study?.ask('findPattern', study.game.rules, layer, width);
    return study && findings && plotOf(study, layer, findings);
  }, [study, layer, width]);
  return study && plot;
}

/** A guess that is kept makes a new game, and so overwrites nothing. */
function Keep({
  tested: { error, failures, rules, whyNotKept },
  plot,
}: {
  tested: Tested;
  plot: Plot;
}) {
  const { game } = input.value;
  if (error || failures.length > 0) return null;
  if (whyNotKept) return <p class="note">{t(whyNotKept)}</p>;
  if (!rules) {
    const layer = game.scored ? 'margin' : 'grundy';
    return (
      <p class="muted">
        {t(`guess.only.${layer}`)}{' '}
        {plot.drawn.table.shape.layers.includes(layer) && (
          <Button onClick={() => amend({ layer })}>{t('guess.switchLayer')}</Button>
        )}
      </p>
    );
  }
  if (rules === game.rules) return <p>{t('guess.kept')}</p>;
  const { over, sweep, guess, sweepGuess } = address.value;
  const keep = () => keepFormula(input.value, rules, { over, sweep, guess, sweepGuess });
  return (
    <>
      <div class="row">
        <Button onClick={keep}>{t('guess.keep')}</Button>
      </div>
      <p class="muted keep-means">{t('guess.keepMeans')}</p>
    </>
  );
}

/** An engine's table names no axes: its two variables are the row and the column. */
function numbersOf({ drawn, drawnAt, findings }: Plot, cell: Cell) {
  const { shape } = drawn.table;
  if (!shape.axes && findings.variables.length > 1) return [cell.row, cell.column];
  return stateOf(shape, drawnAt(cell));
}

export function PatternView() {
  const studied = useStudied();
  const shown = address.value;
  useLayoutEffect(resumeSearch, [ownerId(input.value.game)]);
  const sweepable = useSweepable(input.value);
  const isSweep = shown.over
    ? shown.over === 'inputs'
    : Boolean(
        sweepable?.preset && (shown.sweep !== undefined || sweepable.preferred) && !shown.guess,
      );
  const ranges = isSweep ? (shown.sweep ?? sweepable?.preset) : undefined;
  const sweep = useSweep(input.value, ranges);
  const subject = isSweep ? sweep.shown?.study.value : sweepable && studied.solved;
  const plot = usePlot(subject, shown.width);
  const stale = isSweep ? sweep.stale : studied.stale;

  const hidden = answersHidden.value;
  // Even a blank plot is as wide as the period.
  const isRevealing = hidden && Boolean(plot?.findings.period);
  const guess = isSweep ? shown.sweepGuess : shown.guess;
  const layer = plot?.layer ?? 'outcome';
  const tested = useGuess(hidden ? undefined : plot?.study, layer, guess);
  const named = shown.cell;
  const located = useQuery(
    plot,
    async () =>
      typeof named === 'string'
        ? plot?.study.ask('inspect', focusOn(named), layer, 0n, 0n)
        : undefined,
    [named],
  );
  const chosen = typeof named === 'string' ? located?.explanation.cell : named;
  const cell = chosen ?? tested?.failures[0]?.cell ?? plot?.home;
  const failures = useFailureMarks(tested, cell, plot?.drawnAt);
  const Explanation = isSweep ? InputExplanation : StateExplanation;

  return (
    <div class={`pattern ${stale ? 'stale' : ''}`}>
      <Headline findings={plot?.findings} />
      {plot && !hidden && (
        <LosingList
          findings={plot.findings}
          numbersOf={(losing) => numbersOf(plot, losing).join(', ')}
          onSelect={select}
        />
      )}
      <div class="stage">
        {sweepable && (sweepable.preset || isSweep) && (
          <SubjectPanel
            sweepable={sweepable}
            ranges={ranges}
            fault={sweep.fault}
            failed={Boolean(sweep.fault) && sweep.stale}
            job={sweep.job}
          />
        )}
        {plot && cell && !isRevealing ? (
          <div class="plot result">
            <StaleContext value={stale}>
              <TablePanel
                scene={{ study: plot.drawn, layer, selected: plot.drawnAt(cell), ...failures }}
                onSelect={(found) => select(plot.drawnFrom(found.cell))}
              >
                {!hidden && <SequenceTools plot={plot} />}
              </TablePanel>
            </StaleContext>
          </div>
        ) : (
          (isRevealing || !isSweep) && (
            <NoTable reason={isRevealing ? t('pattern.hidden') : undefined} />
          )
        )}
      </div>
      <div class="side">
        <Panel label={t('guess.title')}>
          <h2>{t('guess.title')}</h2>
          {hidden && <p class="muted">{t('pattern.hidden')}</p>}
          {/* Until the input has been read, nothing tells what a guess would be about. */}
          {!hidden && sweepable && (
            <GuessBox
              text={guess}
              onInput={(text) =>
                editSearch(
                  isSweep ? { over: 'inputs', sweepGuess: text } : { over: 'states', guess: text },
                )
              }
              names={plot?.findings.variables ?? []}
              mayDraw={input.value.game.mayDraw}
              mayRead={!isSweep}
              layer={layer}
              tested={tested}
              nameOf={(failed) => (plot ? cellName(plot.drawn, plot.drawnAt(failed)) : '')}
            />
          )}
          {tested && plot && !stale && <Keep tested={tested} plot={plot} />}
          {!hidden && sweepable && !(isSweep && stale) && (
            <Finder
              sweeping={isSweep ? sweep.shown : undefined}
              isKeptByGuess={(rules) => tested?.rules === rules}
            />
          )}
        </Panel>
        {plot && cell && !hidden && (
          <Explanation
            plot={plot}
            cell={cell}
            remark={<WrongGuess tested={tested} cell={cell} />}
          />
        )}
      </div>
    </div>
  );
}
