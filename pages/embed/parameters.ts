import { excerpt } from '../../models/core/problem.js';
import { attributesOf, type GameEntry, GAMES, type GameTag, isGameTag } from './games.js';

export interface Request {
  tag?: GameTag;
  attributes: [name: string, value: string][];
  complaints: string[];
}

function isOnThisSite(url: string): boolean {
  return (
    URL.canParse(url, location.href) &&
    new URL(url, location.href).href.startsWith(`${location.protocol}//${location.host}/`)
  );
}

/** Parameters may also follow a `#`, where no server limits their length. */
export function readRequest(): Request {
  const parameters = new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`);
  const tag = parameters.get('game');
  if (!isGameTag(tag)) {
    const complaint = `game is "${excerpt(tag ?? '')}", but must be one of: ${Object.keys(GAMES).join(', ')}.`;
    return { attributes: [], complaints: [complaint] };
  }
  const request: Request = { tag, attributes: [], complaints: [] };
  const allowed = attributesOf(tag);
  const { options }: GameEntry = GAMES[tag];
  for (const [name, value] of parameters) {
    if (name === 'game' || name === `gridplay-${tag}`) continue;
    const isFlag = allowed.includes(name) && options[name]?.isFlag;
    if (!allowed.includes(name)) {
      request.complaints.push(
        `"${excerpt(name)}" is not a parameter of ${tag}. It takes: ${allowed.join(', ')}.`,
      );
    } else if (name === 'src' && !isOnThisSite(value)) {
      request.complaints.push(`src is "${excerpt(value)}", but must be a file on this site.`);
    } else if (isFlag && !['', name, 'true', '1', 'false', '0'].includes(value)) {
      request.complaints.push(`${name} is "${excerpt(value)}", but must be true or false.`);
    } else if (!(isFlag && ['false', '0'].includes(value))) request.attributes.push([name, value]);
  }
  return request;
}
