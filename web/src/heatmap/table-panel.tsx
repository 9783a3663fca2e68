import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import {
  useContext,
  useEffect,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'preact/hooks';
import type { Cell, Layer } from '../../common/types.ts';
import { address, amend } from '../state/address.ts';
import { cellsUncovered } from '../state/hiding.ts';
import { writeCell } from '../state/link.ts';
import { language, settings, t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { Button, Segmented } from '../ui/controls.tsx';
import { StaleContext } from '../ui/stale.ts';
import { useQuery } from '../ui/use-query.ts';
import { useStateFor } from '../ui/use-state-for.ts';
import { AxesPicker } from './axes-picker.tsx';
import { Heatmap } from './heatmap.ts';
import { Legend } from './legend.tsx';
import { type Probe, probe } from './readout.ts';
import { centreOf, onSheet, type Scene, sameCell, sheetOf } from './scene.ts';
import { useWalk } from './use-walk.ts';
import { wholeTable } from './viewport.ts';

/** The table that the menu offers to export. One that belongs to an earlier input is not offered. */
export const exportable = signal<Heatmap | undefined>(undefined);

/** The layer that the address asks for, if this table has it. */
export function shownLayer({ table }: Solved, usual?: Layer): Layer {
  const { layers, opensOn } = table.shape;
  return (
    layers.find((layer) => layer === (address.value.layer ?? usual)) ??
    opensOn ??
    layers[0] ??
    'margin'
  );
}

/** Every table passes through here, so none can show more than hiding allows. */
function veiled(scene: Scene): Scene {
  const { study, layer, selected, sum, filled } = scene;
  return cellsUncovered(filled) === filled ? scene : { study, layer, selected, sum, filled: 0 };
}

const arrows: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const zoomKeys: Record<string, number> = { '+': 2, '=': 2, '-': 0.5 };

interface Props {
  scene: Scene;
  onSelect: (found: Probe) => void;
  /** Goes under the legend. */
  children?: ComponentChildren;
}

function DrawnTable({ scene: wanted, onSelect, children }: Props) {
  const centre = centreOf(wanted);
  // The sheet follows the selection, and can be turned until that moves.
  const [sheet = sheetOf(centre), setSheet] = useStateFor<bigint>(
    useMemo(() => ({}), [wanted.study, writeCell(centre)]),
  );
  const scene = onSheet(veiled(wanted), sheet);
  const stale = useContext(StaleContext);
  const { study, layer } = scene;
  const { shape, start } = study.table;
  const id = useId();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [map, setMap] = useState<Heatmap>();
  const [hovered, setHovered] = useStateFor<Cell>(study);
  const [spoken = '', setSpoken] = useStateFor<string>(study);
  const pointer = useRef<{ offsetX: number; offsetY: number } | undefined>(undefined);
  const walkTo = useWalk(centre, select);

  useLayoutEffect(() => {
    const created = new Heatmap(canvas.current as HTMLCanvasElement, scene);
    if (scene.selected) created.camera.reveal(scene.selected);
    setMap(created);
    return () => created.dispose();
  }, []);
  useLayoutEffect(() => {
    if (stale) return undefined;
    exportable.value = map;
    return () => {
      if (exportable.peek() === map) exportable.value = undefined;
    };
  }, [map, stale]);
  useLayoutEffect(() => map?.show(scene));
  // The table can move under a pointer that stays still.
  useLayoutEffect(() => map?.onMove(hover));
  useEffect(() => map?.camera.resize(), [settings.value.largeType]);

  const read = hovered ?? scene.selected;
  const readout = useQuery(study, () => read && probe(scene, read), [
    read,
    sheet,
    layer,
    scene.filled,
    scene.differences,
    language.value,
  ]);
  useEffect(() => map?.point(hovered && readout?.cell), [hovered, readout]);

  async function select(cell: Cell) {
    const found = await probe(scene, cell);
    if (!found) return false;
    setSpoken(found.text);
    onSelect(found);
    return true;
  }
  /** The button goes once the table fits, so the focus moves to the table. */
  function fit() {
    map?.camera.fit();
    canvas.current?.focus({ preventScroll: true });
  }
  function onKeyDown(event: KeyboardEvent) {
    const [arrow, factor] = [arrows[event.key], zoomKeys[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && event.shiftKey) map?.camera.panBy(arrow[1] / 4, arrow[0] / 4);
    else if (arrow)
      walkTo(({ row, column }) => ({
        row: row + BigInt(arrow[0]),
        column: column + BigInt(arrow[1]),
      }));
    else if (factor) map?.camera.zoomBy(factor, scene.selected);
    else if (event.key === 'Home') walkTo(() => start);
    else return;
    event.preventDefault();
    leave();
  }
  function cellUnder({
    offsetX,
    offsetY,
  }: Pick<MouseEvent, 'offsetX' | 'offsetY'>): Cell | undefined {
    const view = map?.camera.view;
    return view && offsetX >= view.plot.left && offsetY >= view.plot.top
      ? view.cellAt(offsetX, offsetY)
      : undefined;
  }
  function hover() {
    const cell = pointer.current && cellUnder(pointer.current);
    if (!sameCell(cell, hovered)) setHovered(cell);
  }
  function onPointerMove({ buttons, offsetX, offsetY }: PointerEvent) {
    pointer.current = buttons ? undefined : { offsetX, offsetY };
    hover();
  }
  function leave() {
    pointer.current = undefined;
    hover();
  }

  return (
    <section class="panel table-panel" aria-label={t('table.title')}>
      <div class="toolbar">
        <h2>{t('table.title')}</h2>
        {shape.layers.length > 1 && (
          <Segmented
            label={t('table.values')}
            options={shape.layers.map((option) => [option, t(`layer.${option}`)] as const)}
            value={layer}
            onChange={(chosen) => amend({ layer: chosen })}
          />
        )}
        <div class="camera-controls">
          {map?.canJump.value && shape.summary === 'none' && (
            <Button kind="quiet" onClick={() => map?.camera.jumpTo(wholeTable(shape).corner)}>
              {t('table.origin')}
            </Button>
          )}
          {map?.canJump.value && (
            <Button kind="quiet" onClick={() => map.camera.jumpTo(start)}>
              {t('table.start')}
            </Button>
          )}
          {map?.canFit.value && (
            <Button kind="quiet" onClick={fit}>
              {t('table.fit')}
            </Button>
          )}
          <Button
            label={t('table.zoomOut')}
            onClick={() => map?.camera.zoomBy(0.5, scene.selected)}
          >
            −
          </Button>
          <Button label={t('table.zoomIn')} onClick={() => map?.camera.zoomBy(2, scene.selected)}>
            +
          </Button>
        </div>
      </div>
      {shape.note && scene.filled !== 0 && shape.mixed.length > 0 && (
        <p class="note error">{t(shape.note)}</p>
      )}
      <AxesPicker shape={shape} sheet={sheet} onSheet={setSheet} />
      <div class="canvas-box">
        {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass the arrow keys on */}
        <canvas
          ref={canvas}
          class="heatmap"
          role="application"
          tabIndex={0}
          aria-label={t('table.title')}
          aria-describedby={id}
          onKeyDown={onKeyDown}
          onFocus={() => setSpoken(readout?.text ?? '')}
          onPointerMove={onPointerMove}
          onPointerLeave={leave}
          onClick={(event) => {
            const cell = cellUnder(event);
            if (cell) walkTo(() => cell);
          }}
        />
        <p id={id} class="keys-help">
          {t('table.keys')}
        </p>
        <p class="readout">{readout?.text}</p>
        <p class="unseen" aria-live="polite">
          {spoken}
        </p>
      </div>
      <Legend scene={scene} scale={map?.scale.value ?? 1} />
      {children}
    </section>
  );
}

export function TablePanel(props: Props) {
  const { whyNoTable } = props.scene.study;
  return whyNoTable ? <p class="panel no-table">{t(whyNoTable)}</p> : <DrawnTable {...props} />;
}
