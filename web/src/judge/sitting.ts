import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Phrase } from '../../common/locales/word.ts';
import { type FormatInfo, isNamed } from '../../common/problems/problem.ts';
import { errorFor } from '../../common/rules.ts';
import type { PackFile } from '../../common/types.ts';
import { address, amend, game, navigate, withoutPosition } from '../state/address.ts';
import { gameNamed } from '../state/engine.ts';
import { runErrand } from '../state/errand.ts';
import {
  type Attempt,
  editOwnFile,
  editPackChoice,
  type OwnFile,
  ownFileOf,
  type PackChoice,
  type Printed,
  packChoiceOf,
} from '../state/judge-record.ts';
import { nameOf } from '../state/link.ts';
import { addressOfGame } from '../state/navigation.ts';
import { bytesOf, fromText, inputOf, type TextSource, typed } from '../state/source.ts';
import { useJob } from '../ui/use-job.ts';
import type { Ask } from '../worker/core-worker.ts';
import type { Job } from '../worker/job.ts';

export const format = computed(() => {
  const { formats } = game.value;
  return formats.find(isNamed(address.value.format)) ?? (formats[0] as FormatInfo);
});

/** The problem that the format poses, which may be one judge's version of the game in the address. */
export const judged = computed(() => address.value.typed ?? gameNamed(format.value.problem));

export const editFile = (patch: Partial<OwnFile>, replaces = false) =>
  editOwnFile(game.value, format.value, patch, replaces);
export const editPack = (patch: Partial<PackChoice>, replaces = false) =>
  editPackChoice(game.value, format.value, patch, replaces);

export const isBlank = (source: TextSource | undefined) =>
  !source || (source.kind === 'typed' && !source.text.trim());

export const joined = (files: PackFile[], part: keyof PackFile) =>
  files.map((file) => file[part]).join('');

/** A pack, or why there is none. */
export async function makePack(
  ask: Ask,
  { id, key }: FormatInfo,
  { seed, overflow }: Pick<PackChoice, 'seed' | 'overflow'>,
): Promise<{ files: PackFile[]; name: string; error?: Phrase | undefined }> {
  const number = await ask('readInteger', seed);
  const pack = number === undefined ? undefined : await ask('pack', key, number, overflow);
  const error = pack ? errorFor(id, pack.error) : { code: 'pack.badSeed' };
  return { files: pack?.files ?? [], name: `${id}-${number}`, error };
}

/** The input that Judge's tools work on, with what the user's program made of it. */
export interface Sitting extends Attempt {
  format: FormatInfo;
  /** Set if the input is this test pack, and not the user's own file. */
  pack: PackChoice | undefined;
  /** Not set while the pack is being made, or if it cannot be. */
  input: TextSource | undefined;
  whyNoPack: Phrase | undefined;
  making: Job | undefined;
  /** Whether this was given for another pack, and so must not be judged against this one. */
  isForeign: (part: Printed) => boolean;
  edit: (patch: Partial<Attempt>, replaces?: boolean) => void;
}

export function useSitting(): Sitting {
  const shown = format.value;
  const [own, choice] = [ownFileOf(shown), packChoiceOf(shown)];
  const { chosen, seed, overflow } = choice;
  const sample = useMemo(() => typed(shown.sample), [shown]);
  async function make(ask: Ask) {
    const pack = await makePack(ask, shown, choice);
    const input = pack.error ? undefined : fromText(joined(pack.files, 'input'), pack.name);
    return { input, checksum: input && nameOf(input), error: pack.error };
  }
  const { result: made, job: making } = useJob(chosen ? make : undefined, [
    shown.key,
    seed,
    overflow,
  ]);
  const common = { format: shown, making, whyNoPack: made?.error };
  if (!chosen) {
    const input = own.input ?? sample;
    return { ...own, ...common, pack: undefined, input, isForeign: () => false, edit: editFile };
  }
  // What is given while the pack is still being made is for that pack too.
  const bySeed = `${seed} ${overflow}`;
  const name = made?.checksum ?? bySeed;
  return {
    ...choice,
    ...common,
    pack: choice,
    input: made?.input,
    isForeign: (part) =>
      name !== bySeed &&
      !isBlank(choice[part]) &&
      ![name, bySeed].includes(choice[`${part}For`] ?? ''),
    edit: (patch, replaces) =>
      editPack(
        {
          ...patch,
          ...('output' in patch && { outputFor: name }),
          ...('table' in patch && { tableFor: name }),
        },
        replaces,
      ),
  };
}

export const caseOf = (ask: Ask, { format: { key }, input }: Sitting, number: bigint) =>
  input && ask('caseOf', key, bytesOf(input), number);

export function openCase(sitting: Sitting, number: bigint): void {
  runErrand('work.read', async (ask) => {
    const problem = await caseOf(ask, sitting, number);
    if (!problem) return;
    // Back then finds the list at this case.
    amend({ case: number });
    const { id } = judged.value;
    navigate({
      ...(id === address.value.game ? withoutPosition : addressOfGame(id)),
      format: address.value.format,
      ...inputOf(problem),
      view: 'solve',
      case: number,
      layer: sitting.format.printsTotal ? 'total' : undefined,
    });
  });
}
