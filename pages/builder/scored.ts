import { attempt, Problem } from '../../models/core/problem.js';
import { type Design, hasGame } from '../embed/design.js';

/** The design with its size written in, since a student could otherwise finish a board of one cell. */
export function withSize(design: Design): Design {
  const { game, attributes } = design;
  const given = new Map(attributes);
  const bringsBoard = ['code', 'src', game.fileOption ?? ''].some((name) => given.has(name));
  if (!hasGame(design) || bringsBoard) return design;
  const size = Object.entries(game.usualSize)
    .map(([name, value]) => [game.options[name].attribute, String(value)] as const)
    .filter(([attribute]) => !given.has(attribute));
  const sized = new Map([...attributes, ...size]);
  const values = Object.entries(game.options).map(([name, { attribute }]) => [
    name,
    sized.get(attribute),
  ]);
  // Waldo may have been seated outside the usual auditorium. His seat then keeps a student's from being small.
  const fits = !(attempt(() => game.setUp(Object.fromEntries(values))) instanceof Problem);
  return fits ? { ...design, attributes: [...sized] } : design;
}
