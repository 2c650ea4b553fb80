import { parseAddress } from '../../components/controls/addresses.js';
import { excerpt } from '../../models/core/problem.js';
import { GAMES, gameWithTag } from '../../models/games/list.js';
import { type Design, optionsOf, TOOLS } from './design.js';

export interface Request {
  design?: Design;
  complaints: string[];
}

function isOnThisSite(url: string): boolean {
  return !!parseAddress(url, location.href)?.href.startsWith(
    `${location.protocol}//${location.host}/`,
  );
}

function notOneOf(
  name: string,
  found: string | null,
  choices: readonly { tag: string }[],
): Request {
  const tags = choices.map(({ tag }) => tag).join(', ');
  return { complaints: [`${name} is "${excerpt(found ?? '')}", but must be one of: ${tags}.`] };
}

/** Parameters may also follow a `#`, where no server limits their length. */
export function readRequest({ search, hash }: Pick<URL, 'search' | 'hash'>): Request {
  const parameters = new URLSearchParams(`${search.slice(1)}&${hash.slice(1)}`);
  const tool = TOOLS.find(({ tag }) => tag === parameters.get('tool'));
  if (!tool && parameters.has('tool')) return notOneOf('tool', parameters.get('tool'), TOOLS);
  const game = tool?.only ?? gameWithTag(parameters.get('game'));
  if (!game) return notOneOf('game', parameters.get('game'), GAMES);

  const { tag } = tool ?? game;
  const options = optionsOf(game, tool);
  const attributes: [string, string][] = [];
  const complaints: string[] = [];
  for (const [name, value] of parameters) {
    if (['game', 'tool', `gridplay-${tag}`, `gridplay-${game.tag}`].includes(name)) continue;
    const option = options.find(({ attribute }) => attribute === name);
    if (!option) {
      const allowed = options.map(({ attribute }) => attribute).join(', ');
      complaints.push(`"${excerpt(name)}" is not a parameter of ${tag}. It takes: ${allowed}.`);
    } else if (name === 'src' && !isOnThisSite(value)) {
      complaints.push(`src is "${excerpt(value)}", but must be a file on this site.`);
    } else if (option.kind !== 'flag' || ['', name, 'true', '1'].includes(value)) {
      attributes.push([name, value]);
    } else if (!['false', '0'].includes(value)) {
      complaints.push(`${name} is "${excerpt(value)}", but must be true or false.`);
    }
  }
  return { design: { game, tool, attributes }, complaints };
}
