import type {
  CallPath,
  CheckedRequestOf,
  PlayerPath,
  ResponseOf,
  StaffPath,
  UploadPath,
} from '@playloft/contracts';
import type { Services } from '../../services';
import type { Player, Staff } from '../database/client';
import type { LoginKind } from './credentials';

export interface Caller {
  player: Player;
  loginId: string;
}

export interface StaffCaller {
  staff: Staff;
  staffLoginId: string;
  /** She has given only a password, and this site asks more of her role. */
  lacksTwoStep: boolean;
}

/** What a handler knows besides its request. */
export interface Context extends Services, Partial<Caller>, Partial<StaffCaller> {
  /** The client's network address, with an IPv6 address cut to its /64. */
  address: string;
  /** Set when `address` is a proxy's, and so shared by everyone. */
  unlistedProxy: string | undefined;
  /** The country code that a trusted proxy reported. */
  countryCode: string | undefined;
  /** Puts a token in the browser's cookie, a player's unless told, or with null removes it. */
  setLoginCookie: (token: string | null, kind?: LoginKind) => void;
}

/** The same for a call that needs a login. */
export type PlayerContext = Context & Caller;

export type StaffContext = Context & StaffCaller;

/** `file` is the path of the request's body, until the handler returns. */
type UploadContext = StaffContext & { file: string };

type ContextOf<Path> = Path extends UploadPath
  ? UploadContext
  : Path extends StaffPath
    ? StaffContext
    : Path extends PlayerPath
      ? PlayerContext
      : Context;

export type Handler<Path extends CallPath> = (
  request: CheckedRequestOf<Path>,
  context: ContextOf<Path>,
) => Promise<ResponseOf<Path>>;

export type Handlers = { [Path in CallPath]: Handler<Path> };

/** Finds who a token belongs to. Undefined if it is forged, expired or revoked. */
export interface Authenticate {
  player(services: Services, token: string): Promise<Caller | undefined>;
  staff(services: Services, token: string): Promise<StaffCaller | undefined>;
}
