import { useMemo } from 'preact/hooks';
import { byLevel, isByLevel, nextSheet, othersOf, valuesOn } from '../../common/states.ts';
import type { Axes, Shape } from '../../common/types.ts';
import { address, amend, game, withoutPosition } from '../state/address.ts';
import { t } from '../state/settings.ts';
import { Button, Select } from '../ui/controls.tsx';

interface Props {
  shape: Shape;
  sheet: bigint;
  onSheet: (sheet: bigint) => void;
}

/** A variable that is on no axis, with the ways to its other values. */
function Other({ shape, sheet, onSheet, place }: Props & { place: number }) {
  const name = shape.variables[othersOf(shape)[place] ?? 0] ?? '';
  const [lower, higher] = useMemo(
    () => [nextSheet(shape, sheet, place, -1n), nextSheet(shape, sheet, place, 1n)],
    [shape, sheet, place],
  );
  const step = (to: bigint | undefined, code: 'axes.lower' | 'axes.higher', sign: string) => (
    <Button
      label={t(code, { name })}
      disabled={to === undefined}
      onClick={() => onSheet(to ?? sheet)}
    >
      {sign}
    </Button>
  );
  return (
    <span class="other">
      {step(lower, 'axes.lower', '‹')}
      <span aria-live="polite">{`${name} = ${valuesOn(shape, sheet)[place]}`}</span>
      {step(higher, 'axes.higher', '›')}
    </span>
  );
}

/** Chooses the two variables that a table shows, and the values of the rest. */
export function AxesPicker(props: Props) {
  const { choices, hasLevels, axes = { rows: 0n, columns: 1n } } = props.shape;
  // Two plain numbers have one good table, so only one's own game is offered another.
  const isPlain = choices.length <= 2 && !choices.includes('turn') && !isByLevel(axes);
  if (choices.length === 0 || (isPlain && !(hasLevels && game.value.mine))) return null;
  const options = choices.map((name, index) => [BigInt(index), name] as const);
  function choose(side: keyof Axes, variable: bigint) {
    const { rows, columns } = axes;
    let chosen = { rows, columns, [side]: variable };
    if (variable === byLevel.rows) chosen = byLevel;
    else if (isByLevel(axes)) chosen = { rows: variable, columns: variable === 0n ? 1n : 0n };
    else if ([rows, columns].includes(variable)) chosen = { rows: columns, columns: rows };
    // A cell means another state on other axes. Moves from the start or from a state mean what they did.
    const { cell, via, moves } = address.value;
    amend({
      ...withoutPosition,
      ...(typeof cell === 'object' ? {} : { cell, via, moves }),
      axes: chosen,
    });
  }
  // Questions and Judge name cells on the usual axes.
  const { question, view } = address.value;
  const all = (['rows', 'columns'] as const).slice(0, isByLevel(axes) || isPlain ? 1 : 2);
  const sides = question === undefined && view !== 'judge' ? all : [];
  const levels = hasLevels ? [[byLevel.rows, t('axes.level')] as const] : [];
  return (
    <div class="axes">
      {sides.map((side) => (
        <Select
          key={side}
          label={t(`axes.${side}`)}
          options={side === 'rows' ? [...options, ...levels] : options}
          value={axes[side]}
          onChange={(variable) => choose(side, variable)}
        />
      ))}
      {othersOf(props.shape).map((variable, place) => (
        <Other key={variable} {...props} place={place} />
      ))}
    </div>
  );
}
