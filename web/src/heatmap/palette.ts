import { rgb } from 'd3-color';
import { interpolateBrBG } from 'd3-scale-chromatic';
import type { Layer } from '../../common/types.ts';

export interface Colour {
  css: string;
  rgba: [number, number, number, number];
  /** For text on it. */
  ink: string;
}

function colour(specifier: string): Colour {
  const { r, g, b } = rgb(specifier);
  const light = 0.299 * r + 0.587 * g + 0.114 * b > 125;
  return {
    css: rgb(specifier).formatHex(),
    rgba: [r, g, b, 255],
    ink: light ? '#10151c' : '#ffffff',
  };
}

/** Brown to teal, which is safe for colour-blind readers and is neither player's colour. */
const half = 127;
const ramp = Array.from({ length: 2 * half + 1 }, (_, index) =>
  colour(interpolateBrBG(0.08 + (0.84 * index) / (2 * half))),
);
const at = (share: number) =>
  ramp[half + Math.round(half * Math.max(-1, Math.min(1, share)))] as Colour;

/** A win is light and a loss is dark, so they differ by more than hue. */
export const winColour = at(0.4);
export const lossColour = at(-1);
/** A draw lies between them in lightness. */
export const drawColour = colour('#8d96ad');
export const blankColour = colour('#fbfcfd');

/** For a cell whose states differ in value. */
export const mixedColour = colour('#7b3fa0');
export const mixedShade = Number.POSITIVE_INFINITY;

export type Palette = (shade: number) => Colour;

/** Scores are centred on 0 and reach full colour at `extent`. */
export function paletteFor(layer: Layer, extent: number): Palette {
  const ofValues = paletteOfValues(layer, extent);
  return (shade) => (shade === mixedShade ? mixedColour : ofValues(shade));
}

function paletteOfValues(layer: Layer, extent: number): Palette {
  if (layer === 'outcome')
    return (shade) => (shade > 0 ? winColour : shade < 0 ? lossColour : drawColour);
  if (layer === 'grundy')
    return (shade) => (shade === 0 ? lossColour : at(0.15 + (0.85 * shade) / extent));
  return (shade) => at(shade / extent);
}

/** The values that a legend's bar runs through, from left to right. */
export function legendShades(layer: Layer, extent: number): number[] {
  if (layer !== 'grundy')
    return Array.from({ length: 21 }, (_, index) => (extent * (index - 10)) / 10);
  const count = Math.min(extent, 20);
  return Array.from({ length: count + 1 }, (_, index) => (extent * index) / count);
}
