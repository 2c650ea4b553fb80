import { html, type TemplateResult } from 'lit';

/** Each row's first cell is its heading. A wide table scrolls in its own frame. */
export function table(
  caption: string,
  headings: readonly string[],
  rows: readonly (readonly unknown[])[],
): TemplateResult {
  return html`<div class="scroller wide" role="region" aria-label=${caption} tabindex="0">
    <table>
      <caption>
        ${caption}
      </caption>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([first, ...rest]) =>
            html`<tr>
              <th scope="row">${first}</th>
              ${rest.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
