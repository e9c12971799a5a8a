import type { Handlers } from '../../../platform/http/handler';
import { siteSettings } from './settings';

export const siteHandlers = {
  'site/get_settings': async (_request, { config }) => siteSettings(config),
} satisfies Partial<Handlers>;
