import type { ElementPlan } from './design.js';

const scripts = new Map<string, Promise<HTMLScriptElement>>();

/** Runs one of the site's scripts, once. Unlike `fetch`, this works in a page opened from disk. */
export function loadScript(file: string): Promise<HTMLScriptElement> {
  const loading =
    scripts.get(file) ??
    new Promise<HTMLScriptElement>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src: file });
      script.onload = () => resolve(script);
      script.onerror = () => {
        scripts.delete(file);
        reject(new Error(`Could not load ${file}. Check your connection, and try again.`));
      };
      document.head.append(script);
    });
  scripts.set(file, loading);
  return loading;
}

/** Resolves once every one of the elements is defined. */
export async function defineAll(plans: readonly ElementPlan[]): Promise<void> {
  const missing = plans.filter(({ tag }) => !customElements.get(tag));
  await Promise.all(missing.map(({ tag }) => loadScript(`${tag}.js`)));
}

export function createElement({ tag, attributes }: ElementPlan): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element;
}
