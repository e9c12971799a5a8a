import { REPORT_REASONS } from '@playloft/contracts';
import { refusal } from '../../../platform/failure';
import type { Handlers } from '../../../platform/http/handler';
import { playerNamed } from '../../people/accounts/peers';
import { receive } from './inbox';

export const formHandlers = {
  async 'user/contact_us'({ name, email_address, subject, message, game }, context) {
    await receive(context, {
      kind: 'contact',
      name,
      email: email_address,
      subject: subject ?? game ?? 'No subject',
      body: message,
      details: { Game: game },
    });
    return {};
  },

  async 'games/user_feedback'({ rating, message, email_address, game }, context) {
    await receive(context, {
      kind: 'feedback',
      email: email_address,
      subject: game ?? 'The site',
      body: message,
      details: { Game: game, Rating: rating ? `${rating} of 5` : null },
    });
    return {};
  },

  async 'friends/report'({ user_name, reason }, context) {
    const { id, name } = await playerNamed(context.db, user_name);
    await receive(context, {
      kind: 'report',
      subject: name,
      body: REPORT_REASONS[reason],
      reportedId: id,
      details: {},
    });
    return {};
  },

  async 'user/get_career_name'({ role }, { db }) {
    const openings = await db.opening.findMany({ where: { open: true }, orderBy: { id: 'asc' } });
    const wanted = openings.filter(
      (opening) => role && opening.role?.toLowerCase() === role.toLowerCase(),
    );
    return [...new Set([...wanted, ...openings])].map(({ id, name, description }) => ({
      job_id: id,
      job_name: name,
      description,
    }));
  },

  async 'user/create_job_application'(request, context) {
    const { job_id: id } = request;
    const opening = id ? await context.db.opening.findFirst({ where: { id, open: true } }) : null;
    if (id && !opening) throw refusal('This position is no longer open');
    await receive(context, {
      kind: 'application',
      name: request.name,
      email: request.email_address,
      subject: opening?.name ?? 'No particular position',
      body: request.message,
      details: {
        Phone: request.mobile_number,
        CV: request.cv_url,
        Role: request.job_role,
        Campaign: request.ad_id,
      },
    });
    return {};
  },
} satisfies Partial<Handlers>;
