import type { GameInfo } from '../../common/problems/problem.ts';
import { originOf } from '../../common/states.ts';
import type { Focus, Turn } from '../../common/types.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { Panel } from '../ui/controls.tsx';
import { Pager, pageSize, usePage } from '../ui/pager.tsx';
import { playerName } from '../ui/phrases.ts';
import { useQuery } from '../ui/use-query.ts';

/** A turn in one line: what it scores in a scored game, otherwise what it leaves. */
export function TurnLine({ turn, game }: { turn: Turn; game: GameInfo }) {
  const { number, player, move, description, gain, leaves } = turn;
  const run = move.times > 1n;
  const effect = game.scored
    ? `${gain > 0n ? '+' : ''}${gain}`
    : leaves && t('turns.leaves', { numbers: leaves });
  return (
    <>
      <span class="muted">{run ? `${number}–${number + move.times - 1n}` : String(number)}</span>
      <b class={`who ${run ? '' : player}`}>{run ? t('turns.bothPlayers') : playerName(player)}</b>
      <span class="what">{t(description)}</span>
      <span class="muted">{effect}</span>
    </>
  );
}

/** More would make a link too long. */
const mostMovesNamed = 200n;

export function OptimalGame({
  study,
  onSelect,
}: {
  study: Solved;
  onSelect: (focus: Focus) => void;
}) {
  const [first, setFirst] = usePage(study);
  const turns = useQuery(study, () => study.ask('turns', BigInt(first), BigInt(pageSize)), [first]);
  const { shape, states } = study.table;
  /** No cell names a sum, or one state of many, so an early turn is named by the moves before it. */
  async function choose({ number, from }: Turn) {
    const isShared =
      shape.opensOn === 'grundy' || (states.length > 0 && shape.spelled.length === 0);
    const byMoves = isShared && number <= mostMovesNamed;
    const before = byMoves ? await study.ask('turns', 0n, number - 1n) : [];
    onSelect({
      cell: byMoves ? undefined : originOf(shape, from),
      moves: before.map(({ move }) => move),
    });
  }
  return (
    <Panel label={t('turns.title')} class="turns result">
      <h2>{t('turns.title')}</h2>
      <ol class="lines">
        {turns?.map((turn) => (
          <li key={String(turn.number)}>
            <button type="button" class="line" onClick={() => choose(turn)}>
              <TurnLine turn={turn} game={study.game} />
            </button>
          </li>
        ))}
      </ol>
      <Pager first={first} count={Number(study.table.lineLength)} onChange={setFirst} />
      {study.table.lineCircles && <p class="muted">{t('turns.circles')}</p>}
      {!study.table.lineComplete && (
        <p class="muted">{t('turns.cutShort', { count: study.table.lineLength })}</p>
      )}
    </Panel>
  );
}
