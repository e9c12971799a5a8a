export * from './formats';
export { messagesOf, speak, spoken, type Translate, type Values } from './language';
