import { select } from 'd3-selection';
import { type D3ZoomEvent, ZoomTransform, zoom } from 'd3-zoom';
import type { Cell, Tabulation } from '../../common/types.ts';
import { remInPixels } from '../ui/rem.ts';
import { plotWithin } from './paint-axes.ts';
import { Viewport } from './viewport.ts';

/** Cell sizes, in rem. */
const largestFitted = 7.5;
const largest = 14;
const smallestReadable = 1;
const readable = 2.4;
/** In pixels, for a table that has no honest summary. */
const smallestUnsummarised = 4;
/** In pixels: room around a fitted table for the marks on its edge. */
const rim = 10;

/** Moves the viewport by mouse, touch and command, and keeps the table in view. */
export class Camera {
  view!: Viewport;
  rem = 16;
  /** Until the user moves the view, it follows the canvas's size. */
  #untouched = true;
  /** The cell that stays in view through those changes. */
  #subject: Cell | undefined;
  readonly #canvas;
  readonly #zoom = zoom<HTMLCanvasElement, unknown>();

  constructor(
    canvas: HTMLCanvasElement,
    private table: Tabulation,
    private readonly onMove: () => void,
  ) {
    this.#zoom
      .clickDistance(4)
      .constrain((transform) => this.#constrain(transform))
      // One finger scrolls the page while the whole table is in view.
      .filter(
        (event) =>
          !event.button && !(event.touches?.length === 1 && this.view.cellSize <= this.#fitting),
      )
      .on(
        'zoom',
        ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLCanvasElement, unknown>) => {
          if (sourceEvent) this.#untouched = false;
          this.view = new Viewport(this.view.shape, this.view.plot, this.view.anchor, x, y, k);
          this.onMove();
        },
      );
    this.#canvas = select(canvas).call(this.#zoom).on('dblclick.zoom', null);
    this.open(table);
  }

  open(table: Tabulation): void {
    this.table = table;
    this.#untouched = true;
    this.#subject = undefined;
    this.resize();
  }

  resize(): void {
    const canvas = this.#canvas.node() as HTMLCanvasElement;
    const { shape, start } = this.table;
    this.rem = remInPixels();
    const plot = plotWithin(shape, canvas.clientWidth, canvas.clientHeight, this.rem);
    const { anchor, x, y, cellSize } = this.#untouched
      ? { anchor: start, x: 0, y: 0, cellSize: 1 }
      : this.view;
    this.view = new Viewport(shape, plot, anchor, x, y, cellSize);
    const smallest = this.canFit
      ? Math.min(this.#fitting, readable * this.rem)
      : smallestUnsummarised;
    this.#zoom.scaleExtent([smallest, largest * this.rem]);
    if (!this.#untouched) this.#moveTo(new ZoomTransform(cellSize, x, y));
    else if (shape.summary !== 'none' || this.#fitting >= smallestReadable * this.rem) this.fit();
    else this.#centre(start, readable * this.rem);
    if (this.#untouched && this.#subject) this.reveal(this.#subject);
  }

  get canFit(): boolean {
    return this.view.shape.summary !== 'none' || this.#fitting >= smallestUnsummarised;
  }

  /** Whether the whole table is in view, as large as it can be. */
  get fitted(): boolean {
    return Math.abs(this.view.cellSize / this.#fitting - 1) < 0.01;
  }

  /** Whether every cell is in view and can be read, so that there is nowhere to jump to. */
  get showsAll(): boolean {
    const { cellSize } = this.view;
    return smallestReadable * this.rem <= cellSize && cellSize <= 1.01 * this.#fitting;
  }

  fit(): void {
    this.#centre(this.table.start, this.#fitting);
  }

  /** Goes to a cell, close enough to read it. */
  jumpTo(cell: Cell): void {
    this.#untouched = false;
    this.#centre(cell, Math.max(this.view.cellSize, readable * this.rem));
  }

  reveal(cell: Cell): void {
    this.#subject = cell;
    if (!this.view.shows(cell)) this.#centre(cell, this.view.cellSize);
  }

  zoomBy(factor: number, around: Cell | undefined): void {
    const { view } = this;
    this.#untouched = false;
    const half = view.cellSize / 2;
    const point: [number, number] | undefined =
      around && view.shows(around)
        ? [view.left(around.column) + half, view.top(around.row) + half]
        : undefined;
    this.#zoom.scaleBy(this.#canvas, factor, point);
  }

  panBy(across: number, down: number): void {
    const { x, y, cellSize, plot } = this.view;
    this.#untouched = false;
    this.#moveTo(new ZoomTransform(cellSize, x - across * plot.width, y - down * plot.height));
  }

  get #fitting(): number {
    const { plot, shape } = this.view;
    return Math.min(
      Math.max(1, plot.width - rim) / Number(shape.columns.count),
      Math.max(1, plot.height - rim) / Number(shape.rows.count),
      largestFitted * this.rem,
    );
  }

  #centre(cell: Cell, cellSize: number) {
    const { shape, plot } = this.view;
    this.view = new Viewport(shape, plot, cell, 0, 0, cellSize);
    this.#moveTo(
      new ZoomTransform(
        cellSize,
        plot.left + (plot.width - cellSize) / 2,
        plot.top + (plot.height - cellSize) / 2,
      ),
    );
  }

  #moveTo(transform: ZoomTransform) {
    this.#zoom.transform(this.#canvas, this.#constrain(transform));
  }

  /** A side that fits is centred; a longer one may not leave a gap. */
  #constrain({ x, y, k }: ZoomTransform): ZoomTransform {
    const { shape, plot, anchor } = this.view;
    const along = (
      position: number,
      start: number,
      room: number,
      before: bigint,
      count: bigint,
    ) => {
      const [cellsBefore, cellsAfter] = [Number(before), Number(count - before)];
      const spare = room - Number(count) * k;
      if (spare >= 0) return start + spare / 2 + cellsBefore * k;
      return Math.max(start + room - cellsAfter * k, Math.min(start + cellsBefore * k, position));
    };
    return new ZoomTransform(
      k,
      along(x, plot.left, plot.width, anchor.column - shape.columns.first, shape.columns.count),
      along(y, plot.top, plot.height, anchor.row - shape.rows.first, shape.rows.count),
    );
  }
}
