import type { Outcome, Runner } from '../runner.ts';
import { withHooks } from '../source/hooks.ts';
import type { Build, Unit } from '../source/unit.ts';
import { readTrace, type Trace } from './trace.ts';

export interface Probed extends Outcome {
  found: Trace;
}

const mostBuilds = 3;
const outputLimit = 4_000_000;

/** A second build of a program, with hooks that write out its arrays and calls. */
export class Probe {
  #runner: Promise<Runner | undefined> | undefined;

  constructor(
    readonly unit: Unit,
    private readonly build: Build,
  ) {}

  /**
   * Reads `reach` entries along each index or, if that is 0, follows the calls for a while. Nothing
   * if the program cannot be built with its hooks.
   */
  async run(input: string, reach: number): Promise<Probed | undefined> {
    this.#runner ??= this.#buildWithHooks();
    const outcome = await (await this.#runner)?.run(input, outputLimit, reach);
    return outcome && { ...outcome, found: readTrace(outcome.trace ?? '') };
  }

  /** Python adds its own hooks. In C++, those on a line that the compiler objects to are dropped. */
  async #buildWithHooks(): Promise<Runner | undefined> {
    const { language, source } = this.unit;
    const skipped = new Set<number>();
    for (let attempt = 0; attempt < mostBuilds; attempt++) {
      const hooked = language === 'cpp' ? withHooks(source, skipped) : source;
      const built = await this.build({ ...this.unit, source: hooked, isProbed: true });
      if ('run' in built) return built;
      const before = skipped.size;
      for (const [, line] of built.log?.matchAll(/\.(?:cpp|cc):(\d+):/g) ?? []) {
        skipped.add(Number(line));
      }
      if (skipped.size === before) break;
    }
    return undefined;
  }
}
