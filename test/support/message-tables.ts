export { MESSAGE_TABLES } from '../../scripts/site/message-tables.js';

export const gapsIn = (sentence) => sentence.match(/\{\w+\}/g) ?? [];
