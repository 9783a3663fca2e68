import { useState } from 'preact/hooks';
import type { Heatmap } from '../heatmap/heatmap.ts';
import { wholeTable } from '../heatmap/viewport.ts';
import { input } from '../state/address.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { Button, Checkbox } from '../ui/controls.tsx';
import { fileStemOf } from '../ui/phrases.ts';
import { download } from '../ui/transfer.tsx';
import { useStateFor } from '../ui/use-state-for.ts';
import { type Limit, makeSheet, scaleFor } from './make-sheet.ts';
import { toPng, toSvg } from './picture.ts';
import type { Sheet } from './sheet.ts';
import { toCsv, toTex } from './text-formats.ts';
import { printWorksheet } from './worksheet.tsx';

interface Target {
  limit: Limit;
  deliver: (sheet: Sheet, study: Solved) => unknown;
}

function file(
  extension: string,
  type: string,
  limit: Limit,
  write: (sheet: Sheet) => BlobPart | Promise<Blob>,
): Target {
  return {
    limit,
    deliver: async (sheet, { game }) =>
      download(`${fileStemOf(game)}.${extension}`, await write(sheet), type),
  };
}

const pictureLimit = { rows: 1000, columns: 1000, summarises: true };
const files = {
  PNG: file('png', 'image/png', pictureLimit, toPng),
  SVG: file('svg', 'image/svg+xml', pictureLimit, toSvg),
  CSV: file('csv', 'text/csv', { rows: 1000, columns: 1000 }, toCsv),
  LaTeX: file('tex', 'application/x-tex', { rows: 60, columns: 40 }, toTex),
};
const worksheet: Target = { limit: { rows: 30, columns: 24 }, deliver: printWorksheet };

export function ExportMenu({ map }: { map: Heatmap }) {
  const [visibleOnly, setVisibleOnly] = useState(false);
  const [refused, setRefused] = useStateFor<{ target: Target; visible: boolean }>(input.value);

  async function run(target: Target, visible = visibleOnly) {
    const { study } = map.scene;
    const block = visible ? map.camera.view.visible() : wholeTable(study.table.shape);
    const scale = scaleFor(study, block, target.limit);
    setRefused(scale ? undefined : { target, visible });
    const sheet = scale && (await makeSheet(map.scene, block, scale));
    if (sheet) await target.deliver(sheet, study);
  }

  return (
    <>
      <h2>{t('export.title')}</h2>
      <div class="row">
        {Object.entries(files).map(([name, target]) => (
          <Button key={name} onClick={() => run(target)}>
            {name}
          </Button>
        ))}
      </div>
      <Button onClick={() => run(worksheet)}>
        {t(map.whole.value ? 'export.worksheet' : 'export.blankWorksheet')}
      </Button>
      <Checkbox label={t('export.visibleOnly')} checked={visibleOnly} onChange={setVisibleOnly} />
      {refused && (
        <p class="note" role="alert">
          {t(refused.visible ? 'export.zoomIn' : 'export.tooLarge', {
            rows: refused.target.limit.rows,
            columns: refused.target.limit.columns,
          })}{' '}
          {!refused.visible && (
            <Button onClick={() => run(refused.target, true)}>{t('export.useVisible')}</Button>
          )}
        </p>
      )}
    </>
  );
}
