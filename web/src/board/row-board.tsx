import { t } from '../state/settings.ts';
import { playerName } from '../ui/phrases.ts';
import type { BoardProps } from './board-props.ts';
import { Strip } from './strip.tsx';

/** The encoding of `cpp/games/row/row_solution.h`: a position is {l, r}, and a move counts from one end. */
const fromLeft = 0n;
const fromRight = 1n;

/** The 0-based turn that takes a number: the last whose interval still holds it. */
function turnTaking(
  place: number,
  { path, turns }: NonNullable<BoardProps['game']>,
): number | undefined {
  let [low, high] = [-1, path.length / 2 - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((path[2 * middle] as bigint) <= place && place <= (path[2 * middle + 1] as bigint))
      low = middle;
    else high = middle - 1;
  }
  return low >= 0 && low < turns ? low : undefined;
}

export function RowBoard({ numbers, position, game, pointed, playing = false, play }: BoardProps) {
  const [left = 0, right = 0] = Array.from(position, Number);
  const countFrom = (end: bigint, place: number) =>
    end === fromLeft ? place - left + 1 : right - place + 1;

  function takeButton(end: bigint, place: number, value: bigint) {
    const move = play?.listed.find(
      ({ kind, first }) => kind === end && Number(first) === countFrom(end, place),
    );
    if (!play || !move) return <span />;
    const [point, unpoint] = [() => play.onPoint(move), () => play.onPoint(undefined)];
    return (
      <button
        type="button"
        aria-label={t(end === fromLeft ? 'board.fromLeft' : 'board.fromRight', {
          index: place,
          value,
        })}
        onClick={() => play.onMove(move)}
        onPointerEnter={point}
        onFocus={point}
        onPointerLeave={unpoint}
        onBlur={unpoint}
      >
        {end === fromLeft ? '→' : '←'}
      </button>
    );
  }

  function chip(value: bigint, index: number) {
    const place = index + 1;
    const present = left <= place && place <= right;
    const turn = game && turnTaking(place, game);
    const player = turn === undefined ? undefined : turn % 2 === 0 ? 'alice' : 'bob';
    const lit = present && pointed && countFrom(pointed.kind, place) <= pointed.first;
    const owner = player && { player: playerName(player), turn: (turn ?? 0) + 1 };
    return (
      <div key={place} class="slot">
        <small aria-hidden="true">{place}</small>
        <span class={`chip ${player ?? (present ? '' : 'gone')} ${lit ? 'lit' : ''}`}>
          {String(value)}
        </span>
        {play && present ? (
          <span class="takes">
            {takeButton(fromLeft, place, value)}
            {takeButton(fromRight, place, value)}
          </span>
        ) : (
          <small class={`owner ${player ?? ''}`} title={owner && t('board.turn', owner)}>
            {owner && `${numbers.length > 99 ? owner.player[0] : owner.player} ${owner.turn}`}
          </small>
        )}
      </div>
    );
  }

  return (
    <>
      <Strip playable={playing} numbers={numbers} reveal={left - 1} chip={chip} />
      {play && <p class="muted">{t('board.rowHelp')}</p>}
    </>
  );
}
