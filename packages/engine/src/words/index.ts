export * from './formats';
export { messagesOf, spoken, type Translate, type Values } from './language';
