import { API_BASE } from '@playloft/contracts';
import type { Host, Recorder } from '@playloft/engine/player';
import { asTicket } from './ticket';

/** It only asks for a ticket. Refusals, which need words, and runs, which need the outbox, wait for the app. */
export function earlyRecorder(
  user: string,
  slug: string,
  missed: ((app: Host) => void)[],
): Recorder {
  return {
    async start(setup) {
      const answer = await fetch(`${API_BASE}games/start_run`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ...setup, navigate: slug, mode: 'coin', user_id: user }),
      });
      const ticket = (await answer.json()).responseBody;
      if (ticket?.run_id) return asTicket(ticket);
      return new Promise((resolve, reject) => {
        missed.push((app) => void app.recorder?.start(setup).then(resolve, reject));
      });
    },
    submit: (run, report) => void missed.push((app) => app.recorder?.submit(run, report)),
  };
}
