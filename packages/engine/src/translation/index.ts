/** All that only another language needs. An English page never loads it. */
export { ENGLISH, speak } from '../words/language';
export * from './catalogue';
export * from './keys';
export * from './placeholders';
export * from './pseudo';
export * from './recognition';
export * from './translated';
