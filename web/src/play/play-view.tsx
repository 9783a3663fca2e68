import './play.css';
import { StatusPanel } from '../panels/status-panel.tsx';
import { NoTable, useStudied } from '../panels/workspace.tsx';
import { address, game } from '../state/address.ts';
import { t } from '../state/settings.ts';
import { Exercises } from './exercises.tsx';
import { MatchView } from './match-view.tsx';
import { QuestionView } from './question-view.tsx';

export function PlayView() {
  const { question } = address.value;
  const { valued: current } = useStudied();
  if (current && question !== undefined) return <QuestionView study={current} seed={question} />;
  if (current?.table.playable) return <MatchView study={current} />;
  return (
    <>
      <StatusPanel text={undefined} player={undefined} />
      <Exercises game={game.value} />
      <NoTable reason={current && t('play.tooLarge')} />
    </>
  );
}
