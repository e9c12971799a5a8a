import { type Game, GAME_PROBLEMS } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { call } from '../../../shared/api/client';
import { Form, useCheckedForm } from '../../../shared/forms/Form';
import { Dialog } from '../../../ui/Dialog';
import { SelectField, TextArea } from '../../../ui/Field';

const { request, success } = calls['games/report_game'];

export function ReportGameDialog({
  game,
  onClose,
}: {
  game: Game;
  onClose: () => void;
}): ReactNode {
  const form = useCheckedForm(request, (report) => call('games/report_game', report), {
    navigate: game.slug,
  });
  return (
    <Dialog title={`Report ${game.name}`} onClose={onClose}>
      <Form form={form} action="Send the report" done={success}>
        <SelectField label="What is wrong?" {...form.field('problem')}>
          <option value="">Choose…</option>
          {Object.entries(GAME_PROBLEMS).map(([problem, words]) => (
            <option key={problem} value={problem}>
              {words}
            </option>
          ))}
        </SelectField>
        <TextArea
          label="What happened? (optional)"
          hint="Please leave out your name and address."
          rows={3}
          {...form.field('note')}
        />
      </Form>
    </Dialog>
  );
}
