import type { CallPath, CheckedRequestOf, PlayerPath, ResponseOf } from '@playloft/contracts';
import type { Services } from '../../services';
import type { Player } from '../database/client';

export interface Caller {
  player: Player;
  loginId: string;
}

/** What a handler knows besides its request. */
export interface Context extends Services, Partial<Caller> {
  /** The client's network address, with an IPv6 address cut to its /64. */
  address: string;
  /** The country code that a trusted proxy reported. */
  countryCode: string | undefined;
  /** Puts a token in the browser's cookie, or with null removes it. */
  setLoginCookie: (token: string | null) => void;
}

/** The same for a call that needs a login. */
export type PlayerContext = Context & Caller;

export type Handler<Path extends CallPath> = (
  request: CheckedRequestOf<Path>,
  context: Path extends PlayerPath ? PlayerContext : Context,
) => Promise<ResponseOf<Path>>;

export type Handlers = { [Path in CallPath]: Handler<Path> };

/** Finds who a token belongs to. Undefined if it is forged, expired or revoked. */
export type Authenticate = (services: Services, token: string) => Promise<Caller | undefined>;
