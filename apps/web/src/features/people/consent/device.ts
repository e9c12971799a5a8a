import { MESSAGES, type Platform } from '@playloft/contracts';
import { randomId } from '../../../shared/device/randomId';
import { hasTexts, readText, writeText } from '../../../shared/device/storage';
import { DEVICE_ID_KEY } from './consent';

const LOOKUP_TIMEOUT_MS = 5_000;
const UNKNOWN = 'Unknown';

/** In order, since Android also says Linux, and iOS says Mac. */
const PLATFORM_MARKS: [Platform, RegExp][] = [
  ['Android', /Android/],
  ['iOS', /iPhone|iPad|iPod/],
  ['Windows', /Windows/],
  ['macOS', /Macintosh/],
  ['ChromeOS', /CrOS/],
  ['Linux', /Linux/],
];

export function platform(): Platform {
  return PLATFORM_MARKS.find(([, mark]) => mark.test(navigator.userAgent))?.[0] ?? 'unknown';
}

export function deviceId(): string {
  const id = readText(DEVICE_ID_KEY) || randomId();
  writeText(DEVICE_ID_KEY, id);
  return id;
}

interface Place {
  country: string;
  time_zone: string;
}

async function lookUp(serviceUrl: string): Promise<Partial<Place>> {
  try {
    const response = await fetch(serviceUrl, { signal: AbortSignal.timeout(LOOKUP_TIMEOUT_MS) });
    const answer: unknown = response.ok ? await response.json() : undefined;
    // Such services report some failures under HTTP 200.
    if (!hasTexts(answer, 'country_name', 'timezone')) throw new Error(MESSAGES.locationFailed);
    return { country: answer.country_name, time_zone: answer.timezone };
  } catch (error) {
    console.warn(MESSAGES.locationError, error);
    return {};
  }
}

/** The server replaces the country with its proxy's, where it has one. */
export async function locate(serviceUrl: string | null): Promise<Place> {
  const found = serviceUrl ? await lookUp(serviceUrl) : {};
  return {
    country: found.country || UNKNOWN,
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone || found.time_zone || UNKNOWN,
  };
}
