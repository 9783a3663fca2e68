/** Tests whether a format, or a library problem, goes by this id or alias, in any letter case. */
export const isNamed =
  (name = '') =>
  ({ id, aliases }: { id: string; aliases: string[] }) =>
    [id, ...aliases].includes(name.toLowerCase());
