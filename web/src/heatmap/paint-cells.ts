import { captionOf } from '../../common/states.ts';
import { blankColour } from './palette.ts';
import type { Scene } from './scene.ts';
import { isFilled, type StoredTile, type TileStore, textAt } from './tile-store.ts';
import type { Viewport } from './viewport.ts';

export interface Brush {
  context: CanvasRenderingContext2D;
  view: Viewport;
  /** The page's type size, which the large-type setting raises. */
  rem: number;
  /** Rounds to a device pixel, so that edges stay sharp. */
  snap: (position: number) => number;
}

export const fontOf = (size: number, weight = 400) => `${weight} ${size}px system-ui, sans-serif`;
/** The width of a figure, as a share of the type size, in the widest common system fonts. */
export const figureWidth = 0.64;

const smallestType = 8;
const smallestRuledCell = 10;
/** In rem. */
const smallestNumbered = 1.9;

/** The dots of a tile that are in view, and where its corner lies. */
function clip({ view }: Brush, { block, scale, tile }: StoredTile) {
  const dot = scale * view.cellSize;
  const left = view.left(block.corner.column);
  const top = view.top(block.corner.row);
  const within = (start: number, from: number, length: number, count: number): [number, number] => [
    Math.max(0, Math.floor((from - start) / dot)),
    Math.min(count, Math.ceil((from + length - start) / dot)),
  ];
  const { plot } = view;
  return {
    dot,
    left,
    top,
    xs: within(left, plot.left, plot.width, tile.width),
    ys: within(top, plot.top, plot.height, tile.height),
  };
}

export function paintPicture(
  brush: Brush,
  store: TileStore,
  stored: StoredTile,
  filled: number | undefined,
): void {
  const {
    dot,
    left,
    top,
    xs: [x0, x1],
    ys: [y0, y1],
  } = clip(brush, stored);
  if (x0 >= x1 || y0 >= y1) return;
  const { context, snap } = brush;
  const x = snap(left + x0 * dot);
  const y = snap(top + y0 * dot);
  context.imageSmoothingEnabled = false;
  context.drawImage(
    store.pictureOf(stored, filled),
    x0,
    y0,
    x1 - x0,
    y1 - y0,
    x,
    y,
    snap(left + x1 * dot) - x,
    snap(top + y1 * dot) - y,
  );
}

function hatch({ context }: Brush, x: number, y: number, size: number) {
  context.beginPath();
  const gap = size / Math.max(1, Math.round(size / 10));
  for (let offset = gap; offset < 2 * size - gap / 2; offset += gap) {
    const [along, over] = [Math.min(offset, size), Math.max(0, offset - size)];
    context.moveTo(x + over, y + along);
    context.lineTo(x + along, y + over);
  }
  context.stroke();
}

/** Where the axes do not tell a cell's state, the cell does, if there is room. */
function paintIndex({ context, view }: Brush, text: string, x: number, y: number, ink: string) {
  const { cellSize } = view;
  const size = Math.floor(
    Math.min(0.18 * cellSize + 2.5, (0.85 * cellSize) / (figureWidth * text.length)),
  );
  if (size < smallestType) return;
  context.save();
  Object.assign(context, {
    font: fontOf(size),
    fillStyle: ink,
    textAlign: 'right',
    textBaseline: 'bottom',
  });
  context.fillText(text, x + 0.92 * cellSize, y + 0.95 * cellSize);
  context.restore();
}

/** Rules, hatching and exact values, as far as the cells are large enough for them. */
export function paintDetail(
  brush: Brush,
  store: TileStore,
  stored: StoredTile,
  scene: Scene,
): void {
  const { context, snap, rem, view } = brush;
  const { tile, block } = stored;
  const size = view.cellSize;
  if (size < smallestRuledCell) return;
  const { left, top, xs, ys } = clip(brush, stored);
  const { aliasColumn } = view.shape;
  const aliasX = aliasColumn === undefined ? -1 : Number(aliasColumn - block.corner.column);
  const { stride } = view.shape.rows;
  const rules = new Path2D();
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineWidth = 1;
  context.strokeStyle = '#78808c99';
  let typeSize = 0;
  for (let y = ys[0]; y < ys[1]; y++) {
    for (let x = xs[0]; x < xs[1]; x++) {
      const pixel = y * tile.width + x;
      const shade = tile.shades[pixel] as number;
      if (Number.isNaN(shade)) continue;
      const [cellX, cellY] = [snap(left + x * size), snap(top + y * size)];
      rules.rect(
        cellX,
        cellY,
        snap(left + (x + 1) * size) - cellX,
        snap(top + (y + 1) * size) - cellY,
      );
      if (x === aliasX) hatch(brush, cellX, cellY, size);
      if ((stride > 1n || view.shape.spelled.length > 0) && size >= smallestNumbered * rem) {
        const cell = { row: block.corner.row + BigInt(y), column: block.corner.column + BigInt(x) };
        const index = cell.row * stride + cell.column;
        const caption =
          captionOf(view.shape, cell) || String(view.shape.listed[Number(index)] ?? index);
        const ink = isFilled(tile, pixel, scene.filled)
          ? store.palette(shade).ink
          : blankColour.ink;
        paintIndex(brush, caption, cellX, cellY, ink);
      }
      if (0.5 * size < smallestType || !isFilled(tile, pixel, scene.filled)) continue;
      const text = textAt(tile, pixel, scene.layer);
      const fitting = Math.floor(
        Math.min(
          Math.max(0.5 * Math.min(size, 1.7 * rem), 0.26 * size),
          (0.88 * size) / (figureWidth * text.length),
        ),
      );
      if (fitting < smallestType) continue;
      if (fitting !== typeSize) context.font = fontOf(fitting, 500);
      typeSize = fitting;
      context.fillStyle = store.palette(shade).ink;
      context.fillText(text, cellX + size / 2, cellY + size / 2 + 1);
    }
  }
  context.strokeStyle = '#78808c44';
  context.stroke(rules);
}
