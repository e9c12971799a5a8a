import type { Handlers } from '../../../platform/http/handler';
import { throttle } from '../../../platform/throttle';
import { cancelEmailChange, changeEmail, resendVerification, verifyEmail } from './email';
import { LIMITS } from './limits';
import { changePassword, checkResetLink, forgotPassword, resetPassword } from './password-change';
import { checkCurrentPassword, logInByEmail } from './password-login';
import { erasePlayer, exportPlayer } from './personal-data';
import { toProfile } from './players';
import { editProfile } from './profile';
import { register } from './register';
import { logInSocially } from './social-login';

export const accountHandlers = {
  'user/user_register': register,
  'user/user_login': logInByEmail,
  'user/social_login': logInSocially,

  'user/get_login': async (_request, { player }) => ({ user_id: player?.id ?? null }),

  async 'user/logout'(_request, { db, loginId, setLoginCookie }) {
    await db.login.deleteMany({ where: { id: loginId } });
    setLoginCookie(null);
    return {};
  },

  async 'user/logout_everywhere'(_request, { db, player, setLoginCookie }) {
    await db.login.deleteMany({ where: { playerId: player.id } });
    setLoginCookie(null);
    return {};
  },

  'user/forgot_password': forgotPassword,
  'user/check_reset_link': checkResetLink,
  'user/reset_password': resetPassword,
  'user/change_password': changePassword,
  'user/change_email': changeEmail,
  'user/cancel_email_change': cancelEmailChange,
  'user/verify_email': verifyEmail,
  'user/resend_verification': resendVerification,

  'user/get_my_profile': async (_request, { player }) => toProfile(player),
  'user/edit_profile': editProfile,

  'user/update_avatar': async ({ avatar }, { db, player }) =>
    toProfile(await db.player.update({ where: { id: player.id }, data: { avatar } })),

  async 'user/export_my_data'(_request, context) {
    await throttle(context, LIMITS.exportsByAccount, context.player.id);
    return exportPlayer(context.db, context.player);
  },

  async 'user/delete_account'({ current_password }, context) {
    await checkCurrentPassword(context, current_password);
    await context.db.$transaction((tx) => erasePlayer(context, tx, context.player));
    context.setLoginCookie(null);
    return {};
  },
} satisfies Partial<Handlers>;
