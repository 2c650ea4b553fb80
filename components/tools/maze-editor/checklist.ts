import { html, nothing, type TemplateResult } from 'lit';
import { formProblem, sizeProblem } from '../../../models/games/maze/assignment-form.js';
import { routeProblem } from '../../../models/games/maze/maze-file.js';
import { hasUsualEnds } from '../../../models/games/maze/maze.js';
import { findOffer, forPlayer, insideOut } from '../../../models/games/maze/offers.js';
import type { MazeDraft } from '../../../models/games/maze/workshop/draft.js';
import type { Survey } from '../../../models/games/maze/workshop/survey.js';
import type { Voice } from '../../base/voice.js';
import { button } from '../../controls/button.js';
import { verdict } from '../../controls/verdict.js';
import type { EditorMessage } from './messages.js';
import type { ReadingPanel } from './reading-panel.js';

export interface Check {
  passed: boolean;
  /** It breaks no rule, and is only worth a look. */
  isNote?: boolean;
  words: string;
  /** One-click ways to mend it. */
  remedies?: [label: string, change: () => unknown][];
}

type Words = Pick<Voice<EditorMessage>, 'say' | 'explain'>;

function checkForm(draft: MazeDraft, voice: Words): Check {
  const { say } = voice;
  const { maze, typed } = draft;
  if (!hasUsualEnds(maze)) return { passed: false, words: say('movedEnds') };
  const fault = typed !== undefined && formProblem(typed, maze);
  if (!fault) return { passed: true, words: say('formGood') };
  return {
    passed: false,
    words: voice.explain(fault),
    remedies: [[say('tidy'), () => draft.replace(maze)]],
  };
}

function checkRoute(draft: MazeDraft, { moves, reached, breaches }: Survey, voice: Words): Check {
  const { say } = voice;
  const { maze, typed } = draft;
  const fault = moves < 1 && routeProblem(maze);
  if (!fault) {
    const passed = hasUsualEnds(maze);
    return { passed, words: say(passed ? 'routeGood' : 'otherRoute', { moves }) };
  }
  const offer = typed === undefined ? undefined : findOffer(typed, maze, {}, fault);
  const remedies: Check['remedies'] = [[say('removeWalls'), () => draft.paint([...breaches], 1)]];
  if (offer) remedies.push([say('acceptOffer'), () => draft.open(offer.text, offer.conventions)]);
  const words = `${voice.explain(forPlayer(offer ?? fault))} ${say('mending', { reached, walls: breaches.size })}`;
  return { passed: false, words, remedies };
}

function noteInsideOut(draft: MazeDraft, voice: Words): Check[] {
  const offer = draft.typed !== undefined && insideOut(draft.typed, draft.maze, {});
  if (!offer) return [];
  const accept = (): void => draft.open(offer.text, offer.conventions);
  const words = voice.explain(offer);
  return [{ passed: true, isNote: true, words, remedies: [[voice.say('acceptOffer'), accept]] }];
}

export function checksOf(
  draft: MazeDraft,
  survey: Survey,
  { voice, panel, isStrict }: { voice: Words; panel: ReadingPanel; isStrict: boolean },
): Check[] {
  const { say } = voice;
  const { maze, problem, typed } = draft;
  const mayExplain =
    typed !== undefined && (problem || survey.moves < 1) && !panel.text && panel.canShow(typed);
  const explain: Check['remedies'] = mayExplain
    ? [[say('explainFile'), () => panel.open(typed)]]
    : [];
  if (problem) {
    const words = `${voice.explain(problem)} ${say('textKept')}`;
    const discard = (): void => draft.replace(maze);
    return [{ passed: false, words, remedies: [...explain, [say('discardText'), discard]] }];
  }
  const wrongSize = sizeProblem(maze);
  const size = {
    passed: !wrongSize,
    words: wrongSize ? voice.explain(wrongSize) : say('sizeGood'),
  };
  const route = checkRoute(draft, survey, voice);
  route.remedies?.push(...explain);
  return [checkForm(draft, voice), size, route, ...(isStrict ? [] : noteInsideOut(draft, voice))];
}

export function renderChecklist(
  title: string,
  checks: readonly Check[],
  edit: (change: () => unknown) => void,
): TemplateResult {
  return html`<ul class="checklist" part="checklist" aria-label=${title}>
    ${checks.map(({ passed, isNote, words, remedies }) => {
      const buttons = remedies?.map(([label, change]) => button(label, () => edit(change)));
      return html`<li>
        ${verdict(isNote ? 'unclear' : passed ? 'pass' : 'fail', html`${words}${buttons ? html`<div class="row">${buttons}</div>` : nothing}`)}
      </li>`;
    })}
  </ul>`;
}
