import type * as Module from '#module';

type Numbers = BigInt64Array | Float64Array;

/** Embind types a string as anything that it would accept for one; what it returns is a string. */
type Plain<T> = [ArrayBuffer | string] extends [T]
  ? string
  : T extends Uint8Array
    ? Bytes
    : T extends Numbers | bigint | string | undefined
      ? T
      : { [Key in keyof T]: Plain<T[Key]> };

export type Bytes = Uint8Array<ArrayBuffer>;

/** The functions that `cpp/wasm` binds. */
export type Core = {
  [Name in keyof Module.MainModule as Name extends `HEAP${string}` | `_${string}`
    ? never
    : Name]: Module.MainModule[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Plain<Result>
    : never;
};

export type Audit = Plain<Module.Audit>;
export type Axes = Module.Axes;
export type Axis = Plain<Module.Axis>;
export type Block = Module.Block;
export type Cell = Block['corner'];
export type Convention = Module.Convention;
export type Diagnosis = Plain<Module.Diagnosis>;
export type Explanation = Plain<Module.Explanation>;
/** Where a position is named from: a cell, or a state as the rules write it. */
export type Origin = Cell | string;
export type Figure = Plain<Module.Figure>;
export type FileLayout = Plain<Module.FileLayout>;
export type Findings = Plain<Module.Findings>;
export type Found = Plain<Module.Found>;
export type FoundFormula = Plain<Module.FoundFormula>;
export type FormulaPhrase = Plain<Module.Phrase>;
export type Focus = Module.Focus;
export type GameFacts = Plain<Module.GameFacts>;
export type GeneratorFields = Plain<Module.GeneratorFields>;
export type InputLayout = Plain<Module.InputLayout>;
export type Judgement = Plain<Module.Judgement>;
export type Match = Plain<Module.Match>;
export type Message = Plain<Module.Message>;
export type Method = Plain<Module.Method>;
export type Move = Module.Move;
export type Offers = Plain<Module.Offers>;
export type Outline = Plain<Module.Outline>;
export type Pack = Plain<Module.Pack>;
export type PackFile = Plain<Module.PackFile>;
export type Patch = Module.Patch;
export type Picture = Plain<Module.Picture>;
export type Piece = Module.Piece;
export type Place = Module.Place;
export type Problem = Plain<Module.Problem>;
export type Question = Plain<Module.Question>;
export type Shape = Plain<Module.Shape>;
export type SplitFile = Plain<Module.SplitFile>;
export type SumWorking = Plain<Module.SumWorking>;
export type Specimen = Plain<Module.Specimen>;
export type Suspect = Plain<Module.Suspect>;
export type Sweepable = Plain<Module.Sweepable>;
export type TableCheck = Plain<Module.TableCheck>;
export type TableFit = Plain<Module.TableFit>;
export type Tabulation = Plain<Module.Tabulation>;
export type Term = Plain<Module.Term>;
export type Tile = Module.Tile;
export type Trial = Plain<Module.Trial>;
export type Turn = Plain<Module.Turn>;
export type Verdict = Plain<Module.Verdict>;
export type WrongCase = Plain<Module.WrongCase>;

export type Fix = Parameters<Core['mend']>[1];
export type Layer = Explanation['layer'];
export type Player = Verdict['winner'];
export type Wish = Parameters<Core['example']>[1];
