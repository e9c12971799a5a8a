import type { Handlers } from '../../../platform/http/handler';
import { confirmSubscription, mailUnsubscribeLink, subscribe, unsubscribe } from './subscriptions';

export const newsletterHandlers = {
  async 'user/create_user_subscription'({ email_address }, context) {
    await subscribe(context, email_address);
    return {};
  },

  async 'user/confirm_subscription'({ token }, context) {
    await confirmSubscription(context, token);
    return {};
  },

  async 'user/user_email_unsubscribe'({ token, email_address }, context) {
    if (token) await unsubscribe(context, token);
    else if (email_address) await mailUnsubscribeLink(context, email_address);
    return { unsubscribed: token !== undefined };
  },
} satisfies Partial<Handlers>;
