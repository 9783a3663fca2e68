import { useRef } from 'preact/hooks';
import type { MyGame } from '../../common/problems/problem.ts';
import { amend } from '../state/address.ts';
import { longestName, myGame, nameOfMine, newGame, renameGame } from '../state/my-games.ts';
import { addMyGame, deleteMyGame, openMyGame } from '../state/navigation.ts';
import { fromFile } from '../state/source.ts';
import type { TypedGame } from '../state/typed-game.ts';
import { Button } from '../ui/controls.tsx';
import { fileStemOf, nameOfGame } from '../ui/phrases.ts';
import { download } from '../ui/transfer.tsx';
import { useStateFor } from '../ui/use-state-for.ts';
import { Reference } from './reference.tsx';
import { starters } from './starters.ts';
import { t } from './texts.ts';

function rename(mine: MyGame, name: string) {
  renameGame(mine, name);
  // The link carries the name.
  amend({});
}

/** A starter opens as a new game, and so overwrites nothing. */
function Starters() {
  function open({ currentTarget }: { currentTarget: HTMLSelectElement }) {
    const kind = currentTarget.value as keyof typeof starters;
    currentTarget.value = '';
    void openMyGame(newGame(starters[kind], t(`starter.${kind}`)));
  }
  return (
    <select class="starters" aria-label={t('editor.starters')} value="" onChange={open}>
      <option value="" hidden>
        {t('editor.starters')}
      </option>
      {Object.keys(starters).map((kind) => (
        <option key={kind} value={kind}>
          {t({ code: `starter.${kind}` })}
        </option>
      ))}
    </select>
  );
}

/** A typed game's name, and what can be done with it as a whole. `rules` is the text on screen. */
export function GameBar({ game, rules }: { game: TypedGame; rules: string }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useStateFor<string>(game);
  const { mine } = game;

  async function open(file: File | undefined) {
    if (!file) return;
    const source = await fromFile(file).catch(() => undefined);
    if (source?.kind === 'typed')
      await addMyGame(newGame(source.text, file.name.replace(/\.(game|txt)$/i, '')));
    else setFault(t(source ? 'editor.tooLarge' : 'input.unreadable', { name: file.name }));
  }

  return (
    <>
      <div class="source-head">
        <input
          type="text"
          class="title"
          aria-label={t('editor.name')}
          autocomplete="off"
          maxLength={longestName}
          placeholder={nameOfGame(game)}
          value={nameOfMine(mine, '')}
          onInput={({ currentTarget }) => rename(mine, currentTarget.value)}
        />
        <div>
          <Starters />
          <Reference />
          <Button kind="quiet" onClick={() => chooser.current?.click()}>
            {t('editor.open')}
          </Button>
          <Button kind="quiet" onClick={() => download(`${fileStemOf(game)}.game`, rules)}>
            {t('editor.save')}
          </Button>
          {myGame(mine.id) && (
            <Button kind="quiet" onClick={() => deleteMyGame(mine)}>
              {t('editor.delete')}
            </Button>
          )}
        </div>
        <input
          ref={chooser}
          type="file"
          accept=".game,.txt"
          hidden
          onChange={async ({ currentTarget }) => {
            await open(currentTarget.files?.[0]);
            currentTarget.value = '';
          }}
        />
      </div>
      {fault && (
        <p class="note error" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
