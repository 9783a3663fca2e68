import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './paths.ts';

/** Every file under these folders, as a path from the project's root. */
export function filesUnder(...folders: string[]): string[] {
  return folders.flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true, encoding: 'utf8' })
      .map((file) => join(folder, file))
      .sort(),
  );
}
