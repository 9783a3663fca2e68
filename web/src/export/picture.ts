import {
  blankColour,
  drawColour,
  legendShades,
  lossColour,
  paletteFor,
  winColour,
} from '../heatmap/palette.ts';
import { drawTile } from '../heatmap/tile-store.ts';
import { escapeXml, type Sheet, unfilledText } from './sheet.ts';

/** A longer side is drawn as an embedded picture, with no numbers. */
const mostWrittenCells = 64;
const figure = 8;

const longest = (texts: string[]) => texts.reduce((most, { length }) => Math.max(most, length), 1);

function text(x: number, y: number, content: string, attributes = ''): string {
  return `<text x="${x}" y="${y}" ${attributes}>${escapeXml(content)}</text>`;
}

function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  attributes = '',
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${attributes}/>`;
}

function cells(
  { tile, texts, captionAt, filled, aliasColumn, layer, extent }: Sheet,
  [size, tall]: [number, number],
  written: boolean,
): string[] {
  const palette = paletteFor(layer, extent);
  if (!written) {
    const href = drawTile(tile, palette, filled).toDataURL();
    return [
      `<image width="${tile.width * size}" height="${tile.height * tall}" preserveAspectRatio="none" image-rendering="pixelated" href="${href}"/>`,
    ];
  }
  return texts.flatMap((row, y) =>
    row.flatMap((content, x) => {
      if (!content) return [];
      const shade = tile.shades[y * tile.width + x] as number;
      const { css, ink } =
        content === unfilledText || x === aliasColumn ? blankColour : palette(shade);
      const caption = captionAt(y, x);
      return [
        rect(x * size, y * size, size, size, css, 'stroke="#fff"'),
        text((x + 0.5) * size, (y + 0.5) * size + 4, content, `fill="${ink}"`),
        ...(caption
          ? [text((x + 0.5) * size, (y + 1) * size - 3, caption, `fill="${ink}" font-size="9"`)]
          : []),
      ];
    }),
  );
}

function legend({ layer, extent, filled, mayDraw }: Sheet): string[] {
  if (filled === 0) return [];
  const start = 'text-anchor="start"';
  if (layer === 'outcome') {
    return [
      rect(0, 0, 14, 14, winColour.css),
      text(20, 12, 'W', start),
      rect(50, 0, 14, 14, lossColour.css),
      text(70, 12, 'L', start),
      ...(mayDraw ? [rect(100, 0, 14, 14, drawColour.css), text(120, 12, 'D', start)] : []),
    ];
  }
  const shades = legendShades(layer, extent);
  const palette = paletteFor(layer, extent);
  const width = 315 / shades.length;
  return [
    ...shades.map((shade, index) => rect(index * width, 0, width, 14, palette(shade).css)),
    text(0, 28, String(Math.round(shades[0] ?? 0)), start),
    text(315, 28, String(Math.round(extent)), 'text-anchor="end"'),
  ];
}

export function toSvg(sheet: Sheet): string {
  const { tile, rowLabels, columnLabels } = sheet;
  const side = Math.max(tile.width, tile.height);
  const written = sheet.texts.length > 0 && side <= mostWrittenCells;
  const captions = () =>
    sheet.texts.flatMap((row, y) => row.map((content, x) => content && sheet.captionAt(y, x)));
  const size = written
    ? Math.max(40, 12 + figure * longest(sheet.texts.flat()), 6 + 5 * longest(captions()))
    : Math.ceil(900 / side);
  // A table of a few long rows would otherwise be a thin strip.
  const tall = Math.max(size, Math.min(40, Math.floor(240 / tile.height)));
  const [left, top] = [44 + figure * longest(rowLabels), 84];
  const [across, down] = [tile.width * size, tile.height * tall];
  const remarks = [sheet.legend, ...sheet.notes];
  const width = left + Math.max(across + 40, 340, 7 * longest([sheet.title, ...remarks]));
  // The rows' title runs down the side, and may be longer than all else.
  const height =
    top + Math.max(down + 70 + 20 * remarks.length, figure * sheet.rowTitle.length + 10);
  const spaced = (labels: string[], room: number, each: number) =>
    [...labels.entries()].filter(([index]) => index % Math.ceil(room / each) === 0);
  const start = 'text-anchor="start"';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="13" text-anchor="middle" fill="#10151c">`,
    `<title>${escapeXml(sheet.title)}</title>`,
    rect(0, 0, width, height, '#fff'),
    `<g transform="translate(${left} ${top})">`,
    text(0, -58, sheet.title, `${start} font-weight="bold"`),
    text(0, -28, sheet.columnTitle, start),
    sheet.rowTitle.length > 2
      ? text(0, 22 - left, sheet.rowTitle, 'text-anchor="end" transform="rotate(-90)"')
      : text(16 - left, 12, sheet.rowTitle),
    ...spaced(columnLabels, 16 + figure * longest(columnLabels), size).map(([x, label]) =>
      text((x + 0.5) * size, -8, label),
    ),
    ...spaced(rowLabels, 24, tall).map(([y, label]) =>
      text(-8, (y + 0.5) * tall + 4, label, 'text-anchor="end"'),
    ),
    ...cells(sheet, [size, tall], written),
    `<g transform="translate(0 ${down + 18})">`,
    ...legend(sheet),
    ...remarks.map((remark, index) => text(0, 50 + 20 * index, remark, start)),
    '</g></g></svg>\n',
  ].join('\n');
}

export async function toPng(sheet: Sheet): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([toSvg(sheet)], { type: 'image/svg+xml' }));
  await image.decode();
  const density = Math.max(image.width, image.height) <= 2000 ? 2 : 1;
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width * density,
    height: image.height * density,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}
