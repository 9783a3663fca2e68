import { announce, Failure, findProgram, run } from '../shell.ts';
import { type Manager, type Requirement, requirements } from './requirements.ts';

export type Need = keyof typeof requirements;

const COMMANDS: Record<Manager, { refresh?: string; install: string }> = {
  'apt-get': { refresh: 'apt-get update', install: 'apt-get install -y --no-install-recommends' },
  dnf: { install: 'dnf install -y' },
  brew: { install: 'brew install' },
};

const manager = (Object.keys(COMMANDS) as Manager[]).find((name) => findProgram(name));
const hasRights = manager === 'brew' || process.getuid?.() === 0;
const requirementOf = (need: Need): Requirement => requirements[need];

export const found = new Map<Need, string>();
const tried = new Set<Need>();

async function missingOf(needs: Need[]): Promise<Need[]> {
  for (const need of needs) {
    const path = found.get(need) ?? (await requirementOf(need).find());
    if (path) found.set(need, path);
  }
  return needs.filter((need) => !found.has(need));
}

/** One package that cannot be had fails its whole command, so each browser has a command of its own. */
function installCommands(needs: Need[]): string[] {
  if (!manager) return [];
  const all = needs.map(requirementOf);
  const browsers = all.filter(({ isBrowser }) => isBrowser).map((browser) => [browser]);
  const { refresh, install } = COMMANDS[manager];
  const commands = [all.filter(({ isBrowser }) => !isBrowser), ...browsers]
    .map((group) => [...new Set(group.flatMap(({ packages }) => packages[manager] ?? []))])
    .filter((packages) => packages.length > 0)
    .map((packages) => [install, ...packages].join(' '));
  return refresh && commands.length > 0 ? [refresh, ...commands] : commands;
}

/** Finds or installs what it can, and gives the rest. Nothing is tried twice. */
export async function install(needs: Need[]): Promise<Need[]> {
  const unique = [...new Set(needs)];
  const missing = await missingOf(unique.filter((need) => !tried.has(need)));
  // What a failure leaves missing is reported by the caller.
  for (const command of hasRights ? installCommands(missing) : []) {
    announce(command);
    await run('/bin/sh', ['-c', command], { DEBIAN_FRONTEND: 'noninteractive' }).catch(() => {});
  }
  for (const need of await missingOf(missing)) {
    await requirementOf(need)
      .installWithoutRights?.()
      .catch(() => {});
  }
  for (const need of await missingOf(missing)) tried.add(need);
  return unique.filter((need) => !found.has(need));
}

export function adviceOn(missing: Need[]): string {
  const commands = installCommands(missing).map((line) => `\n  ${hasRights ? '' : 'sudo '}${line}`);
  const pinned = missing.filter((need) => Object.keys(requirementOf(need).packages).length === 0);
  return [
    `Missing: ${missing.join(', ')}.`,
    commands.length > 0 && `To install, run:${commands.join('')}`,
    pinned.length > 0 && `With micromamba, mamba or conda, you would get ${pinned.join(' and ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Finds or installs all of these, or fails with the commands that install what is left. */
export async function provide(...needs: Need[]): Promise<void> {
  const missing = await install(needs);
  if (missing.length > 0) throw new Failure(adviceOn(missing));
}

export async function pathOf(need: Need): Promise<string> {
  await provide(need);
  return found.get(need) as string;
}
