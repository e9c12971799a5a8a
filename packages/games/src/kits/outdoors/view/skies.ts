/** Whole skies: give one's `weather` to `createDiorama`, and itself to `addHorizon`. */
import type { Weather } from '@playloft/engine/3d';

export interface Skyscape {
  weather: Weather;
  skyline: { form: 'hills' | 'peaks' | 'mesas' | 'towers'; color: string; cap?: string };
  /** The sun, a moon or a planet. It hangs towards +x. */
  orb: { color: string; size: number; patches?: string };
  /** With no clouds there are stars. */
  clouds?: string;
}

export const DAYLIGHT: Weather = {
  zenith: '#1f8bf5',
  horizon: '#c9ecff',
  sunlight: '#fff3d6',
  shade: '#d5e4ff',
  fogMetres: 300,
};
export const SUN = { color: '#fffbe0', size: 70 };

function weatherOf(zenith: string, horizon: string, sunlight: string, shade: string): Weather {
  return { zenith, horizon, sunlight, shade, fogMetres: DAYLIGHT.fogMetres };
}

export const SKIES = {
  noon: {
    weather: DAYLIGHT,
    skyline: { form: 'hills', color: '#6fb9a0' },
    orb: SUN,
    clouds: '#ffffff',
  },
  dawn: {
    weather: weatherOf('#6aa5f7', '#ffe0ec', '#fff3d6', '#f0dff5'),
    skyline: { form: 'peaks', color: '#a5a3dc', cap: '#ffffff' },
    orb: { color: '#ffb08f', size: 120 },
    clouds: '#fff0f6',
  },
  alpine: {
    weather: weatherOf('#2f7fe8', '#dcecff', '#fff6ea', '#c5d8ff'),
    skyline: { form: 'peaks', color: '#7f9fd6', cap: '#ffffff' },
    orb: SUN,
    clouds: '#ffffff',
  },
  desert: {
    weather: weatherOf('#25a5d9', '#ffe6b8', '#fff0c8', '#f5e0d8'),
    skyline: { form: 'mesas', color: '#dc8452' },
    orb: { color: '#fff6d0', size: 95 },
    clouds: '#fff6e6',
  },
  sunset: {
    weather: weatherOf('#6a45c2', '#ffb27a', '#ffd9a8', '#ecd0ee'),
    skyline: { form: 'peaks', color: '#a4568f' },
    orb: { color: '#fff0a8', size: 150 },
    clouds: '#ffc2b0',
  },
  storm: {
    weather: weatherOf('#34456b', '#9db3c7', '#e6efff', '#c2cfe6'),
    skyline: { form: 'peaks', color: '#566a8c' },
    orb: { color: '#b9c8d9', size: 60 },
    clouds: '#76869f',
  },
  night: {
    weather: weatherOf('#0d1240', '#33559c', '#dfeaff', '#aab6f0'),
    skyline: { form: 'peaks', color: '#1c2c66' },
    orb: { color: '#f4f7ff', size: 110, patches: '#d3dcf2' },
  },
  neon: {
    weather: weatherOf('#0b0930', '#7a2f8f', '#e6e9ff', '#cfc4f7'),
    skyline: { form: 'towers', color: '#2c1a5e' },
    orb: { color: '#ffeaf6', size: 70 },
  },
} satisfies Record<string, Skyscape>;
