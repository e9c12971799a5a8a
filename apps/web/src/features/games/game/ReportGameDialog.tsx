import { type Game, GAME_PROBLEMS } from '@playloft/contracts';
import { calls } from '@playloft/contracts/schemas';
import type { ReactNode } from 'react';
import { t } from '../../../messages';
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
    <Dialog title={t('Report {game}', { game: game.name })} onClose={onClose}>
      <Form form={form} action={t('Send the report')} done={success}>
        <SelectField label={t('What is wrong?')} {...form.field('problem')}>
          <option value="">{t('Choose…')}</option>
          {Object.entries(GAME_PROBLEMS).map(([problem, words]) => (
            <option key={problem} value={problem}>
              {words}
            </option>
          ))}
        </SelectField>
        <TextArea
          label={t('What happened? (optional)')}
          hint={t('Please leave out your name and address.')}
          rows={3}
          {...form.field('note')}
        />
      </Form>
    </Dialog>
  );
}
