import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { headlineOf, remarksOf, summaryOf } from '../../common/found.ts';
import type { ProgramLanguage } from '../../common/run/source/unit.ts';
import type { Found, FoundFormula } from '../../common/types.ts';
import { keepFormula } from '../rules/change.ts';
import { address, amend, input, navigate } from '../state/address.ts';
import { editSearch } from '../state/pattern.ts';
import { language } from '../state/settings.ts';
import type { Input } from '../state/source.ts';
import { newStudyId, readInput } from '../state/study.ts';
import { Button, Segmented } from '../ui/controls.tsx';
import { CopyButton } from '../ui/transfer.tsx';
import { Work } from '../ui/work.tsx';
import type { Ask } from '../worker/core-worker.ts';
import { Job } from '../worker/job.ts';
import { t } from './texts.ts';
import { openSweep, type Sweeping } from './use-sweep.ts';

async function search(ask: Ask, asked: Input, sweeping: Sweeping | undefined) {
  const id = newStudyId();
  if (!sweeping) {
    const { error } = await readInput(ask, id, asked);
    if (error) return undefined;
  } else {
    await openSweep(ask, id, asked, sweeping.ranges);
    for (const values of [...sweeping.slices]) await ask('takeSwept', id, values);
  }
  return ask('findFormula', id, asked.game.rules);
}

/** A formula about the start is no guess about the states. */
function putInGuessBox({ guess, isOfStart }: FoundFormula, isSweep: boolean) {
  if (isOfStart !== isSweep) return;
  const box = isSweep ? 'sweepGuess' : 'guess';
  const typed = address.value[box];
  // Back returns to the guess that this one replaces.
  if (typed && typed !== guess) navigate({ [box]: guess });
  editSearch({ over: isSweep ? 'inputs' : 'states', [box]: guess });
  // A table opens on the values that a formula gives.
  if (!isSweep) amend({ layer: undefined });
}

function Code({ formula }: { formula: FoundFormula }) {
  const [chosen, choose] = useState<ProgramLanguage>('cpp');
  return (
    <details>
      <summary>{t('formula.code')}</summary>
      <div class="stack">
        <div class="row">
          <Segmented<ProgramLanguage>
            label={t('formula.language')}
            options={[
              ['cpp', 'C++'],
              ['python', 'Python'],
            ]}
            value={chosen}
            onChange={choose}
          />
          <CopyButton label={t('formula.copy')} text={() => formula[chosen]} />
        </div>
        <pre>{formula[chosen]}</pre>
      </div>
    </details>
  );
}

function Result({ found, isKeptByGuess }: { found: Found } & Pick<Props, 'isKeptByGuess'>) {
  const { formula, summary, error } = found;
  if (error) return <p class="note error">{t(error)}</p>;
  const tongue = language.value;
  return (
    <>
      <p>
        <b>{headlineOf(tongue, found)}</b>
      </p>
      <p class="muted">{remarksOf(tongue, found).join(' ')}</p>
      {formula && !isKeptByGuess(formula.rules) && (
        <>
          <pre>{formula.lines}</pre>
          <div class="row">
            <Button onClick={() => keepFormula(input.value, formula.rules, {})}>
              {t('guess.keep')}
            </Button>
          </div>
        </>
      )}
      {summary && (
        <>
          <p>{summaryOf(tongue, found).join(' ')}</p>
          <div class="row">
            <Button
              onClick={() =>
                keepFormula(input.value, summary.rules, { over: 'states' }, 'formula.withSummary')
              }
            >
              {t('formula.useSummary')}
            </Button>
          </div>
        </>
      )}
      {formula && <Code formula={formula} />}
    </>
  );
}

interface Props {
  /** Set if the cells on screen are those of a sweep. */
  sweeping: Sweeping | undefined;
  /** Whether the guess box already offers to keep these rules. */
  isKeptByGuess: (rules: string) => boolean;
}

/** Looks for a formula when asked. What it finds lasts as long as the input and the sweep do. */
export function Finder({ sweeping, isKeptByGuess }: Props) {
  const asked = input.value;
  const { job, found, isAsked } = useMemo(() => {
    const result = signal<Found | undefined>(undefined);
    const begun = signal(false);
    const own: Job = new Job(async (ask) => {
      result.value = await search(ask, asked, sweeping);
      begun.value = Boolean(result.value);
      own.release();
      if (result.value?.formula) putInGuessBox(result.value.formula, Boolean(sweeping));
    });
    return { job: own, found: result, isAsked: begun };
  }, [asked.game.key, asked.source, asked.parameter, sweeping]);
  useLayoutEffect(() => () => job.release(), [job]);
  function start() {
    isAsked.value = true;
    found.value = undefined;
    void job.start();
  }
  const isWorking = isAsked.value && job.state.value === 'working';
  return (
    <section class="stack finder" aria-label={t('formula.find')}>
      <div class="row">
        <button
          type="button"
          class={found.value ? '' : 'primary'}
          aria-disabled={isWorking}
          onClick={() => isWorking || start()}
        >
          {t('formula.find')}
        </button>
      </div>
      {isAsked.value && <Work job={job} title={t('formula.working')} />}
      <div class="stack" aria-live="polite">
        {found.value && <Result found={found.value} isKeptByGuess={isKeptByGuess} />}
      </div>
    </section>
  );
}
