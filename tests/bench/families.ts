/** A kind of row. `cpp/families.h` draws it. */
export interface Family {
  name: string;
  low: number;
  high: number;
  signs: 'drawn' | 'alternating' | 'random';
  seed: number;
}

function family(name: string, low: number, high: number, signs: Family['signs'] = 'drawn'): Family {
  return { name, low, high, signs, seed: 1 };
}

export const uniform = family('uniform', -1000, 1000);
export const allNegative = family('all negative', -1000, -1);

export const uniformSeeds = [1, 2, 3, 4, 5].map((seed) => ({
  ...uniform,
  name: `uniform, seed ${seed}`,
  seed,
}));

export const familiesWithin32Bits = [
  ...uniformSeeds,
  family('-900..1000', -900, 1000),
  family('-1000..900', -1000, 900),
  allNegative,
  family('all positive', 1, 1000),
  family('alternating signs', 1, 1000, 'alternating'),
];

export const everyFamily = [
  ...familiesWithin32Bits,
  family('near ±10^12', 1e12 - 1000, 1e12, 'random'),
  family('near -10^12', -1e12, -1e12 + 1000),
];
