import { type Code, texts } from '../../common/locales/word.ts';
import { t } from '../state/settings.ts';
import {
  drawColour,
  legendShades,
  lossColour,
  mixedColour,
  paletteFor,
  winColour,
} from './palette.ts';
import { extentOf, type Scene, showsStart } from './scene.ts';

function Key({ kind, code, colour }: { kind: string; code: Code; colour?: string }) {
  return (
    <span class="key">
      <i class={kind} style={colour && { background: colour }} />
      {t(code)}
    </span>
  );
}

function Colours({ study, layer }: Scene) {
  if (layer === 'outcome') {
    return (
      <>
        <Key kind="swatch" code="legend.win" colour={winColour.css} />
        <Key kind="swatch" code="legend.loss" colour={lossColour.css} />
        {study.table.shape.mayDraw && (
          <Key kind="swatch" code="legend.draw" colour={drawColour.css} />
        )}
      </>
    );
  }
  const extent = extentOf(study, layer);
  const shades = legendShades(layer, extent);
  const palette = paletteFor(layer, extent);
  return (
    <span class="key">
      {layer === 'grundy' ? 0 : `≤ ${Math.round(-extent)}`}
      <span class="ramp">
        {shades.map((shade) => (
          <i key={shade} style={{ background: palette(shade).css }} />
        ))}
      </span>
      ≥ {Math.round(extent)}
    </span>
  );
}

/** Says what a cell is and what its value means, in the game's own words if it has any. */
function meaningOfCells({ study, layer }: Scene): string {
  const own = `${study.game.texts}.cellMeans`;
  const { isSummary, hasLengths } = study.table.shape;
  const usual = isSummary ? 'legend.summaryMeans' : 'legend.cellMeans';
  const cell = t(study.cellMeans ?? (own in texts ? { code: own } : usual));
  return `${cell} ${t(hasLengths ? 'legend.means.lengths' : `legend.means.${layer}`)}`;
}

export function Legend({ scene, scale }: { scene: Scene; scale: number }) {
  const { shape, path } = scene.study.table;
  return (
    <div class="legend">
      <p>
        <span>{meaningOfCells(scene)}</span>
        {scene.filled !== 0 && <Colours {...scene} />}
      </p>
      <p>
        {showsStart(scene) && <Key kind="start" code="legend.start" />}
        {scene.sum && <Key kind="part" code="legend.parts" />}
        {scene.path && (
          <Key kind="path" code={scene.path === path ? 'legend.path' : 'legend.played'} />
        )}
        {scene.sources && <Key kind="sources" code="legend.sources" />}
        {scene.bestSources && <Key kind="best" code="legend.best" />}
        {scene.differences && <Key kind="differs" code="legend.differs" />}
        {shape.aliasColumn !== undefined && <Key kind="alias" code="legend.alias" />}
        {shape.mixed.length > 0 && scene.filled !== 0 && (
          <Key kind="swatch" code="legend.mixed" colour={mixedColour.css} />
        )}
        {shape.hasUnreached && <Key kind="blank" code="legend.unreached" />}
      </p>
      {scale > 1 && shape.summary !== 'none' && <p>{t(`legend.${shape.summary}`, { scale })}</p>}
      {shape.note && scene.filled !== 0 && shape.mixed.length === 0 && <p>{t(shape.note)}</p>}
    </div>
  );
}
