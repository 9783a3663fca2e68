import { address } from '../state/address.ts';
import { answersHidden } from '../state/hiding.ts';
import { bytesOf } from '../state/source.ts';
import { HiddenNote } from '../ui/hidden-note.tsx';
import { lazy } from '../ui/lazy.tsx';
import { useJob } from '../ui/use-job.ts';
import type { Ask } from '../worker/core-worker.ts';
import { AnswersTool } from './answers-tool.tsx';
import { AuditTool } from './audit-tool.tsx';
import { CheckTool } from './check-tool.tsx';
import { InputFile } from './frame.tsx';
import { PackTool } from './pack-tool.tsx';
import { isBlank, useSitting } from './sitting.ts';
import { TableTool } from './table-tool.tsx';
import { ToolTabs } from './tool-tabs.tsx';

const RunTool = lazy(async () => (await import('./run/run-tool.tsx')).RunTool);

/** The tools that work on an input file. */
function FileTools() {
  const { tool = 'answers' } = address.value;
  const sitting = useSitting();
  const { format, input } = sitting;
  // A table is most likely for a case on which the output is wrong.
  const checks =
    ['check', 'table'].includes(tool) && !isBlank(sitting.output) && !sitting.isForeign('output');
  const output = checks ? sitting.output : undefined;
  const auditing = tool === 'audit';
  // One job for all tools, since each of them also says what is wrong with the input.
  const work =
    input &&
    (async (ask: Ask) => {
      const bytes = bytesOf(input);
      if (output) return { diagnosis: await ask('check', format.key, bytes, bytesOf(output)) };
      if (auditing)
        return { audit: await ask(sitting.pack ? 'auditPack' : 'audit', format.key, bytes) };
      return {
        judgement: await ask(sitting.pack ? 'judgePack' : 'judge', format.key, bytes, true),
      };
    });
  const { result, job } = useJob(work, [format, input, output, auditing]);
  const { judgement, diagnosis, audit } = result ?? {};
  const read = judgement ?? diagnosis;
  // Every tool shows or gives away right answers.
  const shown = answersHidden.value ? undefined : tool;
  return (
    <>
      <InputFile
        sitting={sitting}
        error={(read ?? audit)?.error}
        notices={read?.notices}
        job={job}
      />
      <div class="tool">
        {!shown && (
          <div>
            <HiddenNote />
          </div>
        )}
        {shown === 'answers' && <AnswersTool sitting={sitting} judgement={judgement} />}
        {shown === 'check' && <CheckTool sitting={sitting} diagnosis={diagnosis} />}
        {shown === 'pack' && <PackTool />}
        {shown === 'table' && (
          <TableTool sitting={sitting} diagnosis={diagnosis} isDiagnosing={checks && !result} />
        )}
        {shown === 'audit' && <AuditTool audit={audit} />}
      </div>
    </>
  );
}

export function JudgeView() {
  const runs = address.value.tool === 'run' && !answersHidden.value;
  return (
    <main class="judge">
      <ToolTabs />
      {runs ? <RunTool /> : <FileTools />}
    </main>
  );
}
