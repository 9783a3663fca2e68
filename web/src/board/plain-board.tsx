import { nameValues } from '../../common/states.ts';
import { t } from '../state/settings.ts';
import { type BoardProps, mostPartsDrawn } from './board-props.ts';

/** Draws any position: a state is its variables' values, and a sum is several side by side. */
export function PlainBoard({ study, position, states, pointed }: BoardProps) {
  const { variables } = study.table.shape;
  const count = states.length || position.length / variables.length;
  const stateAt = (part: number) =>
    states[part] ?? nameValues(variables, position.subarray(part * variables.length));
  return (
    <>
      <div class="strip">
        {Array.from({ length: Math.min(count, mostPartsDrawn) }, (_, part) => (
          <div key={part} class="slot">
            {count > 1 && <small>{t('parts.part', { part: part + 1 })}</small>}
            <span class={`chip state ${count > 1 && pointed?.kind === BigInt(part) ? 'lit' : ''}`}>
              {stateAt(part)}
            </span>
          </div>
        ))}
      </div>
      {count > mostPartsDrawn && (
        <p class="muted">{t('parts.more', { count: count - mostPartsDrawn })}</p>
      )}
    </>
  );
}
