import { executeServerCommand } from '@web/test-runner-commands';

/** The runner's own commands refuse a launcher that they do not know, so WebKit has its own. */
const prefix = document.documentElement.dataset.engine === 'webkit' ? 'webkit-' : '';

export const sendKeys = (payload) => executeServerCommand(`${prefix}send-keys`, payload);
export const sendMouse = (payload) => executeServerCommand(`${prefix}send-mouse`, payload);
