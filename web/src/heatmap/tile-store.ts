import type { Block, Layer, Shape, Tile } from '../../common/types.ts';
import type { Solved } from '../state/study.ts';
import { cellText } from '../ui/phrases.ts';
import { blankColour, mixedShade, type Palette, paletteFor } from './palette.ts';
import { extentOf } from './scene.ts';

const tileSide = 128;
const mostTiles = 256;
/** Few enough that a pan or a click never waits behind tiles that have left the view. */
const mostRequests = 3;

export function isFilled(tile: Tile, pixel: number, filled: number | undefined): boolean {
  return filled === undefined || (tile.steps[pixel] ?? Number.POSITIVE_INFINITY) < filled;
}

/** Gives `mixedShade` to each dot that holds a cell whose states differ in value. */
export function markMixed(tile: Tile, { mixed }: Shape, { corner }: Block, scale: bigint): Tile {
  for (let at = 0; at < mixed.length; at += 2) {
    const [down, across] = [
      (mixed[at] as bigint) - corner.row,
      (mixed[at + 1] as bigint) - corner.column,
    ];
    const [y, x] = [Number(down / scale), Number(across / scale)];
    if (down >= 0n && across >= 0n && y < tile.height && x < tile.width)
      tile.shades[y * tile.width + x] = mixedShade;
  }
  return tile;
}

/** What a cell shows: its value and any length, as in "W3". */
export function textAt(tile: Tile, pixel: number, layer: Layer): string {
  if (tile.shades[pixel] === mixedShade) return '≠';
  return cellText(tile.exact[pixel] as bigint, layer) + (tile.lengths[pixel] || '');
}

/** A tile as a picture of one pixel a dot. */
export function drawTile(
  tile: Tile,
  palette: Palette,
  filled?: number,
  canvas = document.createElement('canvas'),
) {
  const image = new ImageData(tile.width, tile.height);
  tile.shades.forEach((shade, pixel) => {
    if (Number.isNaN(shade)) return;
    const { rgba } = isFilled(tile, pixel, filled) ? palette(shade) : blankColour;
    for (let channel = 0; channel < 4; channel++)
      image.data[4 * pixel + channel] = rgba[channel] as number;
  });
  canvas.width = tile.width;
  canvas.height = tile.height;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

export interface StoredTile {
  block: Block;
  scale: number;
  tile: Tile;
  picture?: { canvas: HTMLCanvasElement; filled: number | undefined };
}

/** Fetches and keeps the tiles of one layer of one sheet of a table. */
export class TileStore {
  readonly palette: Palette;
  #tiles = new Map<string, StoredTile>();
  #requested = new Set<string>();

  constructor(
    readonly study: Solved,
    readonly layer: Layer,
    readonly sheet: bigint,
    readonly withSteps: boolean,
    private readonly onArrival: () => void,
  ) {
    this.palette = paletteFor(layer, extentOf(study, layer));
  }

  /** The stored tiles that cover a block, and whether those are all. The others are asked for. */
  cover(block: Block, scale: number): { tiles: StoredTile[]; complete: boolean } {
    const { rows, columns } = this.study.table.shape;
    const span = BigInt(tileSide * scale);
    const align = (index: bigint, first: bigint) => index - ((index - first) % span);
    const { corner } = block;
    const tiles: StoredTile[] = [];
    let complete = true;
    for (let row = align(corner.row, rows.first); row < corner.row + block.rows; row += span) {
      for (
        let column = align(corner.column, columns.first);
        column < corner.column + block.columns;
        column += span
      ) {
        const key = `${scale}/${row}/${column}`;
        const stored = this.#tiles.get(key);
        if (stored) {
          tiles.push(stored);
          this.#keep(key, stored);
        } else {
          complete = false;
          void this.#request(
            key,
            { corner: { row, column, sheet: this.sheet }, rows: span, columns: span },
            scale,
          );
        }
      }
    }
    return { tiles, complete };
  }

  atScale(scale: number): StoredTile[] {
    return [...this.#tiles.values()].filter((stored) => stored.scale === scale);
  }

  pictureOf(stored: StoredTile, filled: number | undefined): HTMLCanvasElement {
    if (!stored.picture || stored.picture.filled !== filled) {
      stored.picture = {
        canvas: drawTile(stored.tile, this.palette, filled, stored.picture?.canvas),
        filled,
      };
    }
    return stored.picture.canvas;
  }

  /** A Map keeps the order of insertion, so its first key is the least recently used. */
  #keep(key: string, stored: StoredTile) {
    this.#tiles.delete(key);
    this.#tiles.set(key, stored);
    if (this.#tiles.size > mostTiles) this.#tiles.delete(this.#tiles.keys().next().value as string);
  }

  async #request(key: string, block: Block, scale: number) {
    if (this.#requested.has(key) || this.#requested.size >= mostRequests) return;
    this.#requested.add(key);
    const tile = await this.study.ask('tile', block, BigInt(scale), this.layer, this.withSteps);
    // A tile that cannot be had stays on the list, so that it is not asked for again.
    if (tile.width === 0) return;
    this.#requested.delete(key);
    this.#keep(key, {
      block,
      scale,
      tile: markMixed(tile, this.study.table.shape, block, BigInt(scale)),
    });
    this.onArrival();
  }
}
