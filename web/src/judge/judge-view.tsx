import { route } from '../state/route.ts';
import { bytesOf } from '../state/source.ts';
import { AnswersTool } from './answers-tool.tsx';
import { AuditTool } from './audit-tool.tsx';
import { CheckTool } from './check-tool.tsx';
import { format, givenOutput, input, isBlank, useFileQuery } from './files.ts';
import { InputFile, ToolTabs } from './frame.tsx';
import { PackTool } from './pack-tool.tsx';
import { TableTool } from './table-tool.tsx';

export function JudgeView() {
  const { tool = 'answers' } = route.value;
  const output = tool === 'check' && !isBlank(givenOutput.value) ? givenOutput.value : undefined;
  const auditing = tool === 'audit';
  // One query for all tools: they share a worker, and each would cancel the other's work.
  const found = useFileQuery(
    async (ask) => {
      const [id, bytes] = [format.value.id, bytesOf(input.value)];
      if (output) return { diagnosis: await ask('check', id, bytes, bytesOf(output)) };
      if (auditing) return { audit: await ask('audit', id, bytes) };
      return { judgement: await ask('judge', id, bytes, true) };
    },
    [output, auditing],
  );
  const { judgement, diagnosis, audit } = found ?? {};
  const read = judgement ?? diagnosis;
  const state = !found ? 'working' : (read ?? audit) ? 'done' : 'cancelled';
  return (
    <main class="judge">
      <InputFile error={(read ?? audit)?.error} notices={read?.notices} state={state} />
      <div class="tool">
        <ToolTabs />
        {tool === 'answers' && <AnswersTool judgement={judgement} />}
        {tool === 'check' && <CheckTool diagnosis={diagnosis} />}
        {tool === 'pack' && <PackTool />}
        {tool === 'table' && <TableTool />}
        {tool === 'audit' && <AuditTool audit={audit} />}
      </div>
    </main>
  );
}
