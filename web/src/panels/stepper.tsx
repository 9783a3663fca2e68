import { useEffect, useState } from 'preact/hooks';
import { address, amend } from '../state/address.ts';
import { answersHidden } from '../state/hiding.ts';
import { t } from '../state/settings.ts';
import type { Solved } from '../state/study.ts';
import { Button, Segmented, Select } from '../ui/controls.tsx';
import type { Explained } from './use-explanation.ts';

/** Steps a second. */
const allSpeeds = [1, 2, 5, 20, 100, 10_000, 1_000_000, 100_000_000];
const mostFramesASecond = 20;

const clampStep = (step: bigint, steps: bigint) => (step < 1n ? 1n : step > steps ? steps : step);

/** The step of the fill that the address names, if the table is being watched fill. */
export function shownStep({ table: { shape } }: Solved): bigint | undefined {
  const { step } = address.value;
  return step === undefined || shape.steps === 0n ? undefined : clampStep(step, shape.steps);
}

/** The address's `step` is all the state that the fill has. */
export function Stepper({
  step,
  steps,
  explained,
}: {
  step: bigint;
  steps: bigint;
  explained: Explained;
}) {
  const [playing, setPlaying] = useState(false);
  // A speed that fills the table within a second shows nothing.
  const speeds = allSpeeds.filter((one) => one === 1 || one < steps);
  const [wanted, setSpeed] = useState(2);
  const speed = speeds.findLast((one) => one <= wanted) ?? 1;
  const goTo = (wanted: bigint) => amend({ step: clampStep(wanted, steps) });
  const advance = (by: number) => goTo(clampStep(address.value.step ?? 1n, steps) + BigInt(by));
  function stepBy(by: number) {
    setPlaying(false);
    advance(by);
  }
  function toggle() {
    if (!playing && step === steps) goTo(1n);
    setPlaying(!playing);
  }

  useEffect(() => {
    if (!playing) return undefined;
    const frames = Math.min(speed, mostFramesASecond);
    const timer = setInterval(() => advance(speed / frames), 1000 / frames);
    return () => clearInterval(timer);
  }, [playing, speed]);
  useEffect(() => {
    if (step === steps) setPlaying(false);
  }, [step]);
  useEffect(() => {
    const shiftSpeed = (by: number) => setSpeed(speeds[speeds.indexOf(speed) + by] ?? speed);
    const actions: Record<string, () => void> = {
      k: toggle,
      j: () => stepBy(-1),
      l: () => stepBy(1),
      '[': () => shiftSpeed(-1),
      ']': () => shiftSpeed(1),
    };
    const onKeyDown = (event: KeyboardEvent) => {
      const typing = (event.target as Element).matches(
        'textarea, select, input[type=text], .editor *',
      );
      if (!typing && !event.ctrlKey && !event.metaKey && !event.altKey)
        actions[event.key.toLowerCase()]?.();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const methods = explained.explanation?.methods ?? [];
  return (
    <fieldset class="stepper" aria-label={t('step.title')}>
      <div class="row">
        <Button label={t('step.back')} onClick={() => stepBy(-1)}>
          ‹
        </Button>
        <Button kind="primary" onClick={toggle}>
          {t(playing ? 'step.pause' : 'step.play')}
        </Button>
        <Button label={t('step.forward')} onClick={() => stepBy(1)}>
          ›
        </Button>
        <input
          type="range"
          aria-label={t('step.scrubber')}
          min={1}
          max={Number(steps)}
          value={Number(step)}
          onInput={({ currentTarget }) => goTo(BigInt(Math.round(currentTarget.valueAsNumber)))}
        />
        <span>{t('step.position', { step, steps })}</span>
        <Select
          label={t('step.speed')}
          options={speeds.map((count) => [count, t('step.perSecond', { count })] as const)}
          value={speed}
          onChange={setSpeed}
        />
      </div>
      {methods.length > 0 && (
        <Segmented
          label={t('step.method')}
          options={methods.map(
            ({ code, reads }) =>
              [code, t('step.reads', { method: t({ code: code }), reads })] as const,
          )}
          value={explained.method?.code ?? ''}
          onChange={(code) => amend({ method: code.split('.').pop() })}
        />
      )}
      <p class="muted for-keyboards">{t('step.keys')}</p>
    </fieldset>
  );
}

export function StepperToggle({ open }: { open: boolean }) {
  return (
    <button
      type="button"
      class="quiet unfold"
      aria-expanded={open}
      onClick={() => amend({ step: open ? undefined : 1n, cell: undefined, via: undefined })}
    >
      <span aria-hidden="true">{open ? '▾' : '▸'}</span>{' '}
      {t(answersHidden.value ? 'step.uncover' : 'step.title')}
    </button>
  );
}
