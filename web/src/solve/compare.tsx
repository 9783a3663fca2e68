import { useState } from 'preact/hooks';
import { gameNamed } from '../state/engine.ts';
import { openGame } from '../state/navigation.ts';
import { t } from '../state/settings.ts';
import { newStudyId, readInput, type Study } from '../state/study.ts';
import { Button } from '../ui/controls.tsx';
import { verdictText } from '../ui/phrases.ts';
import { useJob } from '../ui/use-job.ts';
import { Work } from '../ui/work.tsx';
import type { Ask } from '../worker/core-worker.ts';

/** The same numbers under the rule of a related game. Once asked for, it follows the input. */
export function Compare({ study: { game, source } }: { study: Study }) {
  const [wanted, setWanted] = useState(false);
  async function answer(ask: Ask) {
    const id = newStudyId();
    await readInput(ask, id, { game: gameNamed(game.relative), source, parameter: '' });
    return ask('verdict', id);
  }
  const { result, job } = useJob(wanted ? answer : undefined, [source]);
  const name = t({ code: `${game.relative}.name` });
  if (!wanted)
    return <Button onClick={() => setWanted(true)}>{t('verdict.compare', { game: name })}</Button>;
  if (!result) return <Work job={job} title={name} />;
  return (
    <p>
      {t('verdict.relative', { game: name, verdict: verdictText(result, game.scored) })}{' '}
      <Button kind="quiet" onClick={() => openGame(game.relative, { source })}>
        {t('verdict.openRelative')}
      </Button>
    </p>
  );
}
