import { failed, type Finding, passed, unclear } from '../../judge/findings.js';
import type { Output } from '../../output/output.js';
import { type Direction, DIRECTIONS } from '../../../games/maze/maze.js';
import { mazeRemark } from './remarks.js';
import { textOf, type UnderBoard, withoutEchoes } from './under-board.js';

// Checks that the text under each board lists its open directions, in whatever words.

interface Mention {
  readonly direction: Direction;
  readonly word: string;
  readonly at: number;
}

interface Sentence {
  readonly text: string;
  readonly mentions: readonly Mention[];
}

type Vocabulary = ReadonlyMap<string, Direction>;

/** The ways to name a direction, each in the order of `DIRECTIONS`. Whole words come first. */
const VOCABULARIES = [
  ['left west', 'right east', 'up north upward upwards', 'down south downward downwards'],
  ['l', 'r', 'u', 'd'],
  ['a', 'd', 'w', 's'],
  ['w', 'e', 'n', 's'],
  ['←', '→', '↑', '↓'],
].map(
  (names) =>
    new Map(
      names.flatMap((words, index) =>
        words.split(' ').map((word) => [word, DIRECTIONS[index]] as const),
      ),
    ),
);

const namesDirection = (word: string, direction?: Direction): boolean =>
  VOCABULARIES.some((vocabulary) => vocabulary.get(word.toLowerCase()) === direction);

/** A sentence, or a prompt up to where the answer begins: `You can go up.` or `Move>`. */
const SENTENCE = /[^\n\f.!?>]+/g;
/** A word such as `up` or `can't`, or an arrow. */
const NAME = /\p{L}+(?:['’]\p{L}+)?|[←→↑↓]/gu;
/** The bracket of `(U)p` or `[L]eft`. */
const BRACKETED_INITIAL = /[([](\p{L})[)\]](?=\p{L})/gu;
/** A sign that a sentence is no offer: `You cannot go up`, `left: false` or `You moved down`. */
const NO_OFFER =
  /\b(?:not|no|cannot|invalid|unknown|illegal|walls?|blocked|closed|false|moved|moving|went|chose|typed|entered|sorry|corner|bottom|top)\b|n['’]?t go|n['’]t/i;
/** A sign that it is one: `You can move up` or `Open: up`. */
const OFFER =
  /\b(?:can|may|open|available|valid|possible|options?|choices?|exits?|ways|directions)\b/i;
/** Common words of an English prompt, such as `Which way?`. */
const ENGLISH = /\b(?:you|your|move|way|enter|go|direction|where|next)\b/i;

/** The sentences of a text that name directions. */
function sentencesIn(text: string, start: number, vocabulary: Vocabulary): Sentence[] {
  return Array.from(text.matchAll(SENTENCE)).flatMap(({ 0: sentence, index }) => {
    const names = NO_OFFER.test(sentence)
      ? []
      : (sentence.replace(BRACKETED_INITIAL, '$1').match(NAME) ?? []);
    const mentions = names.flatMap((name) => {
      const direction = vocabulary.get(name.toLowerCase());
      const word = sentence.includes(name) ? name : name.slice(1);
      return direction ? { direction, word, at: start + index } : [];
    });
    return mentions.length ? { text: sentence.trim(), mentions } : [];
  });
}

const namesAll = ({ mentions }: Sentence): boolean =>
  new Set(mentions.map(({ direction }) => direction)).size === DIRECTIONS.length;

/** A prompt without the answer or the message that may follow it on its line. */
function upToFourthName({ text, mentions }: Sentence): string {
  const end = mentions
    .slice(0, DIRECTIONS.length)
    .reduce((from, { word }) => text.indexOf(word, from) + word.length, 0);
  return text.slice(0, end);
}

/** A prompt is looked for under this many boards. */
const FEW_BOARDS = 20;

interface Listing {
  readonly under: UnderBoard;
  readonly mentions: readonly Mention[];
  readonly isRight: boolean;
}

function listingsOf(
  unders: readonly UnderBoard[],
  texts: readonly string[],
  vocabulary: Vocabulary,
): Listing[] {
  const sentences = unders.map(({ start }, index) => sentencesIn(texts[index], start, vocabulary));
  // A prompt such as `Type L, R, U or D` names all four wherever the player is.
  const isEverywhere = (prompt: string): boolean =>
    unders.every(({ next }, index) => (!next && index > 0) || texts[index].includes(prompt));
  const prompts = [
    ...new Set(sentences.slice(0, FEW_BOARDS).flat().filter(namesAll).map(upToFourthName)),
  ].filter(isEverywhere);
  const shapeOf = ({ text }: Sentence): string =>
    (text.toLowerCase().replace(BRACKETED_INITIAL, '$1').match(NAME) ?? [])
      .filter((word) => word.length > 1 && !vocabulary.has(word) && !['and', 'or'].includes(word))
      .join();
  const isRefused = (index: number): boolean => unders[index].next?.cause === 'refusal';
  const usual = new Set(
    sentences.flatMap((own, index) => (isRefused(index) ? [] : own.map(shapeOf))),
  );
  const usuallyListed = new Set(
    unders.flatMap(({ screen }, index) => (isRefused(index) ? [] : screen.offered.join())),
  );
  return unders.map((under, index) => {
    const { offered } = under.screen;
    // A refusal may name any direction, as in `Type left, right, up or down`.
    const isRefusal = (sentence: Sentence): boolean =>
      isRefused(index) &&
      !usual.has(shapeOf(sentence)) &&
      (usuallyListed.has(offered.join()) ||
        sentence.mentions.some(({ direction }) => !offered.includes(direction)));
    const mentions = sentences[index]
      .filter((sentence) => !isRefusal(sentence))
      .flatMap(({ text, mentions: own }) =>
        prompts.some((prompt) => text.includes(prompt)) ? [] : own,
      );
    const named = new Set(mentions.map(({ direction }) => direction));
    return {
      under,
      mentions,
      isRight: named.size === offered.length && offered.every((way) => named.has(way)),
    };
  });
}

function faultOf({ under, mentions }: Listing): Finding {
  const { offered } = under.screen;
  const closed = mentions.find(({ direction }) => !offered.includes(direction));
  if (!closed)
    return failed(mazeRemark('directionMissing', { expected: offered.join(', ') }), under.start);
  return failed(mazeRemark('directionClosed', { found: closed.word }), closed.at, {
    telltale: 'closed-direction-offered',
  });
}

export function checkDirections(
  output: Output,
  unders: readonly UnderBoard[],
): Finding | undefined {
  if (!unders.length) return undefined;
  const texts = unders.map((under) => textOf(output, under));
  const unechoed = withoutEchoes(unders, texts, namesDirection);

  // The first way of reading that fits most boards is the program's own, and must fit them all.
  const score = (listings: readonly Listing[]): number =>
    listings.filter(({ isRight }) => isRight).length;
  const readings: Listing[][] = [];
  for (const vocabulary of VOCABULARIES) {
    const variants = (unechoed ? [unechoed, texts] : [texts]).map((each) =>
      listingsOf(unders, each, vocabulary),
    );
    for (const listings of variants) {
      const wrong = listings.find(({ isRight }) => !isRight);
      if (!wrong) return passed(mazeRemark('directionsGood'));
      const isOutdone = score(variants[variants.length - 1]) > score(listings) + 1;
      if (score(listings) * 2 > unders.length && !isOutdone) return faultOf(wrong);
      readings.push(listings);
    }
  }

  // No way of reading fits. That is a fault only if the text is plainly English that we can read.
  const offers = (listings: readonly Listing[]): boolean =>
    (score(listings) > 0 && listings.every(({ mentions }) => mentions.length)) ||
    listings.some(
      ({ mentions }, index) =>
        mentions.length && OFFER.test(texts[index]) && !NO_OFFER.test(texts[index]),
    );
  const plain = readings
    .slice(0, unechoed ? 4 : 2)
    .sort((a, b) => score(b) - score(a))
    .find(offers);
  const namesNone = readings[0].every(({ mentions }) => !mentions.length);
  const isSameEverywhere =
    new Set(
      unders.flatMap(({ next }, index) =>
        next?.cause === 'refusal' ? [] : (unechoed ?? texts)[index].trim(),
      ),
    ).size < 2;
  const listsNothing =
    namesNone && isSameEverywhere && (ENGLISH.test(texts[0]) || texts[0].search(NAME) < 0);
  const wrong = (plain ?? (listsNothing ? readings[0] : [])).find(({ isRight }) => !isRight);
  return wrong ? faultOf(wrong) : unclear(mazeRemark('directionsUnread'));
}
