import type { District } from '../lots/lot';
import { t } from '../messages';

export const PALETTE = {
  car: '#ff6b1a',
  bay: '#ffd23f',
  good: '#4be38a',
  danger: '#ff4d5e',
  paint: '#f7f4ea',
  ink: '#191a2e',
  shade: '#120a2e3d',
};

/** Never orange, so that the player's car stands out. */
export const CAR_COLORS = [
  '#3f8cff',
  '#eef1f6',
  '#27b88a',
  '#8f6be8',
  '#d6405c',
  '#9aa7bd',
  '#37c3e0',
  '#34406b',
];
export const AWNING_COLORS = ['#ef476f', '#18a999', '#f7a823', '#4d7cfe', '#9b5de5'];

export interface Theme {
  tarmac: string;
  pavement: string;
  lawn: string;
  water: string;
  leaves: string[];
  roofs: string[];
  tree: 'broad' | 'palm' | 'fir';
  signs: string[];
}

export const THEMES: Record<District, Theme> = {
  suburb: {
    tarmac: '#5a6178',
    pavement: '#e6d9c3',
    lawn: '#7cc653',
    water: '#43b9e8',
    leaves: ['#3fa34d', '#58b847', '#2f9160', '#f59ac0'],
    roofs: ['#d9604a', '#5f7fb5', '#c9824a'],
    tree: 'broad',
    signs: [t('BAKERY'), t('FLOWERS'), t('TOYS'), t('GROCER'), t('CAFE')],
  },
  town: {
    tarmac: '#525870',
    pavement: '#dcc6b4',
    lawn: '#86bf55',
    water: '#43b9e8',
    leaves: ['#4aa551', '#f0a432', '#6cb33f'],
    roofs: ['#c4705c', '#7d8fb3', '#b79272', '#6ea39b'],
    tree: 'broad',
    signs: [t('MARKET'), t('PIZZA'), t('BOOKS'), t('CINEMA'), t('HOTEL'), t('MUSIC')],
  },
  beach: {
    tarmac: '#6b7088',
    pavement: '#e3b583',
    lawn: '#f9e2a4',
    water: '#25c4dc',
    leaves: ['#2fae66', '#4cc05a'],
    roofs: ['#58bccb', '#f28f8f', '#f2c45a'],
    tree: 'palm',
    signs: [t('SURF'), t('ICES'), t('JUICE'), t('DINER')],
  },
  harbour: {
    tarmac: '#586277',
    pavement: '#b9c0c9',
    lawn: '#8fb062',
    water: '#2589bd',
    leaves: ['#4a9a58'],
    roofs: ['#6f8ba6', '#a9705d', '#7e9c8a'],
    tree: 'broad',
    signs: [t('DEPOT'), t('FISH'), t('CARGO'), t('FERRY')],
  },
  winter: {
    tarmac: '#5d6885',
    pavement: '#c9d3e6',
    lawn: '#f1f7ff',
    water: '#7cc7ee',
    leaves: ['#1f7a63', '#2a8c68'],
    roofs: ['#dfeafa', '#d3e1f5'],
    tree: 'fir',
    signs: [t('SKI HIRE'), t('COCOA'), t('LODGE'), t('GIFTS')],
  },
};
