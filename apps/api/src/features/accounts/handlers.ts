import type { Handlers } from '../../platform/http/handler';
import { logInByEmail } from './password-login';
import { toProfile } from './players';
import { register } from './register';

export const accountHandlers = {
  'user/user_register': register,
  'user/user_login': logInByEmail,

  async 'user/logout'(_request, { db, loginId, setLoginCookie }) {
    await db.login.deleteMany({ where: { id: loginId } });
    setLoginCookie(null);
    return {};
  },

  'user/get_my_profile': async (_request, { player }) => toProfile(player),

  'user/update_avatar': async ({ avatar }, { db, player }) =>
    toProfile(await db.player.update({ where: { id: player.id }, data: { avatar } })),
} satisfies Partial<Handlers>;
