import { announce, Failure, findProgram, run } from '../shell.ts';
import { type Manager, type Requirement, requirements } from './requirements.ts';

export type Need = keyof typeof requirements;

const INSTALL: Record<Manager, string[]> = {
  'apt-get': ['apt-get update', 'apt-get install -y --no-install-recommends'],
  dnf: ['dnf install -y'],
  brew: ['brew install'],
};

const found = new Map<Need, string>();

async function missingOf(needs: Need[]): Promise<Need[]> {
  for (const need of needs) {
    const path = found.get(need) ?? (await requirements[need].find());
    if (path) found.set(need, path);
  }
  return needs.filter((need) => !found.has(need));
}

function installCommand(manager: Manager, needs: Need[], prefix = ''): string {
  const packages = new Set(needs.map((need) => requirements[need].packages[manager]));
  return [INSTALL[manager].map((step) => prefix + step).join(' && '), ...packages].join(' ');
}

/** Finds or installs all of these, or fails with the one command that installs what is left. */
export async function provide(...needs: Need[]): Promise<void> {
  const manager = (Object.keys(INSTALL) as Manager[]).find((name) => findProgram(name));
  const hasRights = manager === 'brew' || process.getuid?.() === 0;
  let missing = await missingOf([...new Set(needs)]);
  if (missing.length > 0 && manager && hasRights) {
    announce(`Installing ${missing.join(', ')} with ${manager}`);
    const quiet = { DEBIAN_FRONTEND: 'noninteractive' };
    // What a failure leaves missing is dealt with below.
    await run('/bin/sh', ['-c', installCommand(manager, missing)], quiet).catch(() => {});
    missing = await missingOf(missing);
  }
  for (const need of missing) {
    await (requirements[need] as Requirement).installWithoutRights?.().catch(() => {});
  }
  missing = await missingOf(missing);
  if (missing.length === 0) return;
  const advice = manager
    ? `Run this, then try again:\n\n  ${installCommand(manager, missing, hasRights ? '' : 'sudo ')}\n`
    : "Install with your system's package manager, then try again.";
  throw new Failure(`Missing: ${missing.join(', ')}. ${advice}`);
}

export async function pathOf(need: Need): Promise<string> {
  await provide(need);
  return found.get(need) as string;
}
