import type { GameInfo } from '../../common/problems/problem.ts';
import type { Verdict } from '../../common/types.ts';
import { StatusPanel } from '../panels/status-panel.tsx';
import { useStudied } from '../panels/workspace.tsx';
import { answersHidden } from '../state/hiding.ts';
import { t } from '../state/settings.ts';
import { hasStatement, playerName, verdictText } from '../ui/phrases.ts';
import { Compare } from './compare.tsx';

/** A longer answer has its start in the headline, and as much as can be read below. */
const longestInHeadline = 16;
const longestShown = 100_000;

/** What the judge prints, unless the winner's line says that already or the rules ask for nothing. */
function answerOf({ printed, isSpelled, winner, margin }: Verdict, game: GameInfo) {
  const isSaid =
    printed === playerName(winner) || (game.scored && margin > 0n && printed === `${margin}`);
  return isSaid || !(isSpelled || hasStatement(game)) ? undefined : printed?.trim();
}

/** A score other than the margin is what the student came for, so it comes before the winner. */
function Headline({ verdict, game }: { verdict: Verdict; game: GameInfo }) {
  const winner = verdictText(verdict, game.scored);
  const answer = answerOf(verdict, game);
  if (!answer || answer.includes('\n')) return <>{winner}</>;
  const isLong = answer.length > longestInHeadline;
  const told = t('verdict.answer', {
    answer: isLong ? `${answer.slice(0, longestInHeadline)}…` : answer,
  });
  const isScore = game.scored && /^[-\d ]+$/.test(answer) && answer !== `${verdict.margin}`;
  return isScore ? (
    <>
      <span class="answer">{told}</span> <small>{winner}</small>
    </>
  ) : (
    <>
      <span>{winner}</span> <small class="answer">{told}</small>
    </>
  );
}

export function VerdictPanel() {
  const { study } = useStudied();
  if (answersHidden.value) return <StatusPanel text={t('verdict.hidden')} player={undefined} />;
  const verdict = study?.verdict;
  const printed = verdict?.printed?.trim() ?? '';
  return (
    <StatusPanel
      text={verdict && <Headline verdict={verdict} game={study.game} />}
      player={verdict?.winner}
      totals={verdict?.totals}
    >
      {(printed.length > longestInHeadline || printed.includes('\n')) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        <p class="printed result" tabIndex={0}>
          {printed.slice(0, longestShown)}
          {printed.length > longestShown && '…'}
        </p>
      )}
      {study?.game.relative && <Compare study={study} />}
    </StatusPanel>
  );
}
