/** A shorter text is typed over as a matter of course, and as quickly typed again. */
const worthKeeping = 40;

/** Whether an edit that removes this much of a text replaces it, rather than changes it. */
export const isReplacing = (length: number, removed: number, isPaste: boolean) =>
  2 * removed > length && (isPaste || removed >= worthKeeping);
