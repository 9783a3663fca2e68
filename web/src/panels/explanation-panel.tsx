import type { ComponentChildren } from 'preact';
import type { Code } from '../../common/locales/word.ts';
import type { Explanation, Focus, Term } from '../../common/types.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { Button, Panel } from '../ui/controls.tsx';
import { Pager, pageSize } from '../ui/pager.tsx';
import { cellName } from '../ui/phrases.ts';
import { TermList } from './term-list.tsx';
import { type Explained, focusOn } from './use-explanation.ts';
import { XorTable } from './xor-table.tsx';

function meaning({ value, length }: Explanation, scored: boolean): string {
  if (!scored && value === 0n) return t('explain.draws');
  if (length) return t(value > 0n ? 'explain.winsIn' : 'explain.losesIn', { count: length });
  if (!scored) return t(value > 0n ? 'explain.wins' : 'explain.loses');
  if (value === 0n) return t('explain.level');
  return value > 0n
    ? t('explain.ahead', { margin: value })
    : t('explain.behind', { margin: -value });
}

function ruleOf({ game }: Solved, { layer, terms }: Explanation): Code {
  if (terms.some(({ again }) => again)) return 'explain.again';
  return game.mayDraw ? 'explain.withDraws' : `explain.${layer}`;
}

interface Props {
  study: Solved;
  explained: Explained;
  /** Goes to the position that a chosen move leaves. */
  onFollow: (focus: Focus) => void;
  /** Goes above the working. */
  remark?: ComponentChildren;
  children?: ComponentChildren;
}

export function ExplanationPanel({ study, explained, onFollow, remark, children }: Props) {
  const { explanation, alias, missing, method, first } = explained;
  const sum = explanation?.sum;
  async function follow({ move }: Term) {
    const next = await study.ask('follow', explained.focus, move);
    if (next) onFollow(next);
  }
  const bestPage = Math.floor(Number(explanation?.firstBest ?? 0) / pageSize) * pageSize;
  return (
    <Panel label={t('explain.title')} class="explanation">
      <h2>{t('explain.title')}</h2>
      {explanation && (
        <>
          <h3>
            {sum
              ? t('parts.title', { count: BigInt(sum.parts.length) + sum.hidden })
              : (explanation.states[0] ?? cellName(study, explanation.cell))}
          </h3>
          {!sum && study.table.shape.isSummary && (
            <p class="muted">{t('explain.onCell', { cell: cellName(study, explanation.cell) })}</p>
          )}
          {alias && <p class="note">{t('explain.alias')}</p>}
          {missing && (
            <p class="note">
              {typeof missing.cell === 'object' && missing.moves.length === 0
                ? t('explain.noSuchCell', missing.cell)
                : t('explain.noSuchPosition')}
            </p>
          )}
          {remark}
          <p>{meaning(explanation, study.game.scored)}</p>
          {(method?.working.length ? method.working : [explanation.recurrence]).map((line) => (
            <p key={line.code} class="formula">
              {t(line)}
            </p>
          ))}
          {sum ? (
            <XorTable study={study} sum={sum} onSelect={(cell) => onFollow(focusOn(cell))} />
          ) : (
            <p class="muted">{t(ruleOf(study, explanation))}</p>
          )}
          <TermList
            terms={explanation.terms}
            weighed
            study={study}
            value={explanation.value}
            onPoint={explained.onPoint}
            onChoose={follow}
          />
          <Pager first={first} count={Number(explanation.termCount)} onChange={explained.onPage} />
          {bestPage !== first && (
            <Button kind="quiet" onClick={() => explained.onPage(bestPage)}>
              {t('explain.goToBest')}
            </Button>
          )}
          {explanation.notes.map((note) => (
            <p key={note.code} class="aside">
              {t(note)}
            </p>
          ))}
          {explanation.closedForm && (
            <details class="fold">
              <summary>{t('explain.closedForm')}</summary>
              <p class="aside">{t(explanation.closedForm)}</p>
            </details>
          )}
          {children}
        </>
      )}
    </Panel>
  );
}
