import { parseAddress } from '../../components/controls/addresses.js';
import type { GameDefinition } from '../../models/core/definition.js';
import { excerpt } from '../../models/core/problem.js';
import { GAMES, gameWithTag } from '../../models/games/list.js';
import { optionsOf } from './games.js';

export interface Request {
  game?: GameDefinition;
  attributes: [name: string, value: string][];
  complaints: string[];
}

function isOnThisSite(url: string): boolean {
  return !!parseAddress(url, location.href)?.href.startsWith(
    `${location.protocol}//${location.host}/`,
  );
}

/** Parameters may also follow a `#`, where no server limits their length. */
export function readRequest(): Request {
  const parameters = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
  const tag = parameters.get('game');
  const game = gameWithTag(tag);
  if (!game) {
    const tags = GAMES.map((each) => each.tag).join(', ');
    const complaint = `game is "${excerpt(tag ?? '')}", but must be one of: ${tags}.`;
    return { attributes: [], complaints: [complaint] };
  }
  const request: Request = { game, attributes: [], complaints: [] };
  const options = optionsOf(game);
  for (const [name, value] of parameters) {
    if (name === 'game' || name === `gridplay-${tag}`) continue;
    const option = options.find(({ attribute }) => attribute === name);
    if (!option) {
      const allowed = options.map(({ attribute }) => attribute).join(', ');
      request.complaints.push(
        `"${excerpt(name)}" is not a parameter of ${tag}. It takes: ${allowed}.`,
      );
    } else if (name === 'src' && !isOnThisSite(value)) {
      request.complaints.push(`src is "${excerpt(value)}", but must be a file on this site.`);
    } else if (option.kind !== 'flag' || ['', name, 'true', '1'].includes(value)) {
      request.attributes.push([name, value]);
    } else if (!['false', '0'].includes(value)) {
      request.complaints.push(`${name} is "${excerpt(value)}", but must be true or false.`);
    }
  }
  return request;
}
