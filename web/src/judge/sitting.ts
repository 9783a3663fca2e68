import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Phrase } from '../../common/locales/word.ts';
import { type FormatInfo, isNamed } from '../../common/problems/problem.ts';
import { errorFor } from '../../common/rules.ts';
import type { PackFile } from '../../common/types.ts';
import { address, amend, game, navigate, unfocused } from '../state/address.ts';
import { askCore, gameNamed } from '../state/engine.ts';
import {
  type Attempt,
  editOwnFile,
  editPackChoice,
  type OwnFile,
  ownFileOf,
  type PackChoice,
  type Printed,
  packChoiceOf,
  tieToPack,
} from '../state/judge-record.ts';
import { nameOf } from '../state/link.ts';
import { addressOfGame } from '../state/navigation.ts';
import { bytesOf, fromText, inputOf, type TextSource, typed } from '../state/source.ts';
import { useQuery } from '../ui/use-query.ts';

export const format = computed(() => {
  const { formats } = game.value;
  return formats.find(isNamed(address.value.format)) ?? (formats[0] as FormatInfo);
});

/** The problem that the format poses, which may be one judge's version of the game in the address. */
export const judged = computed(() => address.value.typed ?? gameNamed(format.value.problem));

export const editFile = (patch: Partial<OwnFile>) =>
  editOwnFile(game.value, format.value.id, patch);
export const editPack = (patch: Partial<PackChoice>) =>
  editPackChoice(game.value, format.value.id, patch);

export const isBlank = (source: TextSource | undefined) =>
  !source || (source.kind === 'typed' && !source.text.trim());

export const joined = (files: PackFile[], part: keyof PackFile) =>
  files.map((file) => file[part]).join('');

/** A pack, or why there is none. */
export async function makePack(
  { id, key }: FormatInfo,
  { seed, overflow }: Pick<PackChoice, 'seed' | 'overflow'>,
): Promise<{ files: PackFile[]; name: string; error?: Phrase | undefined }> {
  const number = await askCore('readInteger', seed);
  const pack = number === undefined ? undefined : await askCore('pack', key, number, overflow);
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
  /** Whether this was given for another pack, and so must not be judged against this one. */
  isForeign: (part: Printed) => boolean;
  edit: (patch: Partial<Attempt>) => void;
}

export function useSitting(): Sitting {
  const shown = format.value;
  const [own, choice] = [ownFileOf(shown.id), packChoiceOf(shown.id)];
  const { chosen, seed, overflow } = choice;
  const sample = useMemo(() => typed(shown.sample), [shown]);
  const making = useMemo(async () => {
    if (!chosen) return undefined;
    const pack = await makePack(shown, choice);
    const input = pack.error ? undefined : fromText(joined(pack.files, 'input'), pack.name);
    return { input, checksum: input && nameOf(input), error: pack.error };
  }, [shown, chosen, seed, overflow]);
  const made = useQuery(making, () => making);
  if (!chosen) {
    const input = own.input ?? sample;
    return {
      ...own,
      format: shown,
      pack: undefined,
      input,
      whyNoPack: undefined,
      isForeign: () => false,
      edit: editFile,
    };
  }
  const checksum = made?.checksum;
  async function edit(patch: Partial<Attempt>) {
    editPack({
      ...patch,
      ...('output' in patch && { outputFor: checksum }),
      ...('table' in patch && { tableFor: checksum }),
    });
    // What is given while the pack is still being made is for that pack too.
    const late = made ? undefined : (await making)?.checksum;
    for (const part of ['output', 'table'] as const) {
      if (late && patch[part]) tieToPack(shown.id, part, patch[part], late);
    }
  }
  return {
    ...choice,
    format: shown,
    pack: choice,
    input: made?.input,
    whyNoPack: made?.error,
    isForeign: (part) =>
      Boolean(checksum) && !isBlank(choice[part]) && choice[`${part}For`] !== checksum,
    edit,
  };
}

export const caseOf = ({ format: { key }, input }: Sitting, number: bigint) =>
  input && askCore('caseOf', key, bytesOf(input), number);

export async function openCase(sitting: Sitting, number: bigint): Promise<void> {
  const from = address.value;
  const problem = await caseOf(sitting, number);
  if (!problem || address.value !== from) return;
  // Back then finds the list at this case.
  amend({ case: number });
  const layer = sitting.format.printsTotal ? 'total' : undefined;
  const { id } = judged.value;
  navigate({
    ...(id === from.game ? unfocused : addressOfGame(id)),
    format: from.format,
    ...inputOf(problem),
    view: 'solve',
    case: number,
    layer,
  });
}
