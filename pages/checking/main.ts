// For the pages that serve all three assignments. `?game=` says which one is shown.
const parts = [...document.querySelectorAll<HTMLElement>('[data-game]')];
const asked = new URLSearchParams(location.search).get('game');
const chosen = (parts.find(({ dataset }) => dataset.game === asked) ?? parts[0]).dataset.game;

for (const part of parts) part.hidden = part.dataset.game !== chosen;
for (const link of document.querySelectorAll<HTMLElement>('[data-section]'))
  link.setAttribute('aria-current', String(link.dataset.section === chosen));
