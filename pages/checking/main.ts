const choices = document.querySelectorAll<HTMLInputElement>('[name=game]');

/** Each assignment has a checker of its own, so that what was pasted into it stays there. */
function showChosenGame(): void {
  const chosen = [...choices].find(({ checked }) => checked)?.value ?? '';
  for (const part of document.querySelectorAll<HTMLElement>('[data-game]'))
    part.hidden = part.dataset.game !== chosen;
  document.querySelector('output-check[for]')?.setAttribute('for', chosen);
}

for (const choice of choices) choice.addEventListener('change', showChosenGame);
// A browser may have put back the choice from an earlier visit.
addEventListener('pageshow', showChosenGame);
