import { useMemo } from 'preact/hooks';
import { t } from '../state/settings.ts';
import { playerName } from '../ui/phrases.ts';
import type { BoardProps } from './board-props.ts';
import { Strip } from './strip.tsx';

/** The encoding of `cpp/engines/row/row_solution.h`: a position is {l, r}, and a move counts from one end. */
const fromLeft = 0n;
const fromRight = 1n;

/** For each number, where its haul starts in the flat list; -1 if nobody has collected it. */
function haulIndices(count: number, hauls: BigInt64Array = new BigInt64Array()): Int32Array {
  const indices = new Int32Array(count).fill(-1);
  for (let at = 0; at < hauls.length; at += 4)
    indices.fill(at, Number(hauls[at]), Number(hauls[at + 1]) + 1);
  return indices;
}

export function RowBoard({ numbers, position, hauls, pointed, playing = false, play }: BoardProps) {
  const [left = 0, right = 0] = Array.from(position, Number);
  const indices = useMemo(() => haulIndices(numbers.length, hauls), [numbers, hauls]);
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
    const at = indices[index] ?? -1;
    const [turn = 0n, side] = at < 0 ? [] : (hauls?.subarray(at + 2, at + 4) ?? []);
    const player = (['alice', 'bob'] as const)[Number(side)];
    const lit = present && pointed && countFrom(pointed.kind, place) <= pointed.first;
    const owner = player && { player: playerName(player), turn };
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
