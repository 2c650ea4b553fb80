import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { range } from '../../../models/core/grid.js';
import { problemsFrom } from '../../../models/core/problem.js';
import { readCode } from '../../../models/core/save-code.js';
import { CLUE_KINDS } from '../../../models/games/waldo/clues.js';
import { COMPUTER } from '../../../models/games/waldo/game.js';
import { WaldoPlaythrough } from '../../../models/games/waldo/playthrough.js';
import { refusals } from '../../../models/games/waldo/screens.js';
import { MAX_ROWS, MAX_SEATS, seatName, seatOnScreen } from '../../../models/games/waldo/seats.js';
import { OPPONENTS, waldoSetup } from '../../../models/games/waldo/setup.js';
import { numeric } from '../../base/attributes.js';
import { Board } from '../../board/board.js';
import { picture } from '../../board/picture.js';
import { button, inputOf, menuField, onEnter } from '../../controls/controls.js';
import { GameElement, type GameMenu, type GameView } from '../../shell/game-element.js';
import { type WaldoMessage, waldoMessages } from './messages.js';
import { narrate } from './narration.js';
import { EMPTY_SEAT, token } from './pictures.js';
import { waldoScene } from './scene.js';
import { waldoStyles } from './styles.js';

const refusalProblem = problemsFrom(refusals);

/**
 * Two players take turns to search an auditorium for Waldo.
 *
 * @tagname waldo-game
 * @csspart opening - The card that asks for the size.
 * @csspart players - Whose turn it is, and the tally of wins.
 */
export class WaldoGame extends GameElement<WaldoPlaythrough, WaldoMessage> {
  static override styles = waldoStyles;

  /** Rows of the auditorium, from 1 to 26. Without it the game asks. */
  @property(numeric()) rows?: number | string | null;
  /** Seats on each row, from 1 to 99. Without it the game asks. */
  @property(numeric()) seats?: number | string | null;
  /** `1` or `2`. Default: random. */
  @property(numeric('first-player')) firstPlayer?: number | string | null;
  /** A seat such as `C 2`. Default: random. */
  @property({ attribute: 'hide-at' }) hideAt?: string | null;
  /** `human`, or `computer` to have it play as player 2. */
  @property() opponent: string | null = 'human';
  /** What a miss tells: `none`, `distance` or `direction`. */
  @property() clues: string | null = 'none';

  protected override readonly rewindable = false;
  readonly #board = new Board(this, this.voice);
  /** What the size form holds. It starts from the last game's size. */
  #size = { rows: '6', seats: '5' };

  constructor() {
    super({
      sentences: waldoMessages,
      setup: ['rows', 'seats', 'firstPlayer', 'hideAt', 'opponent', 'clues'],
      inline: '',
      settings: ['opponent', 'clues'],
      create: (values) => new WaldoPlaythrough(waldoSetup(values)),
      open: (code) => new WaldoPlaythrough(readCode(code, 'waldo-game')),
    });
  }

  /** Searches a seat, such as `search('D', 3)`. Returns whether the search counted. */
  search(row: string, seat: number): boolean {
    return this.makeMove((play) => play.search(row, seat)) ?? false;
  }

  protected summary(play: WaldoPlaythrough): string {
    const { news, headline } = narrate(play, this.say);
    return `${news} ${headline}`.trim();
  }

  protected renderGame(play: WaldoPlaythrough): GameView {
    const { game } = play;
    const { news, isRefusal, headline } = narrate(play, this.say);
    const sizing = game.status === 'setup';
    if (!sizing) this.#size = { rows: String(game.rows), seats: String(game.seats) };
    return {
      board: [
        this.#renderPlayers(play),
        sizing ? this.#renderSizing(play) : this.#renderSeats(play),
      ],
      status: html`<span class=${isRefusal ? 'refused' : ''}>${news}</span>
        <strong>${sizing ? '' : headline}</strong>`,
      controls: this.#renderControls(play),
    };
  }

  protected renderMenu({ setup, game }: WaldoPlaythrough): GameMenu {
    const { say } = this;
    const size = { rows: game.rows || null, seats: game.seats || null };
    return {
      settings: [
        menuField(say('opponent'), setup.opponent, OPPONENTS, say, (opponent) =>
          this.nextRound({ ...size, opponent }),
        ),
        menuField(say('clues'), setup.clues, CLUE_KINDS, say, (clues) =>
          this.nextRound({ ...size, clues }),
        ),
      ],
    };
  }

  #renderPlayers({ game, setup, wins }: WaldoPlaythrough): TemplateResult {
    const { say } = this;
    return html`<div class="players" part="players">
      ${([1, 2] as const).map((player) => {
        const name = say(
          setup.opponent === 'computer' && player === COMPUTER ? 'computer' : 'player',
          { player },
        );
        return html`<div aria-current=${(game.player ?? game.winner) === player || nothing}>
          ${picture(token(player))}<strong>${name}</strong>
          <span>${say('wins', { wins: wins[player - 1] })}</span>
        </div>`;
      })}
    </div>`;
  }

  #renderSeats(play: WaldoPlaythrough): TemplateResult {
    const { game } = play;
    const activate = (row: number, col: number): void => {
      if (game.status === 'playing' && !play.reviewing)
        this.enter(seatName(seatOnScreen(game, row, col)));
    };
    return this.#board.render(
      { ...waldoScene(game, this.say), activate },
      html`<div class="platform">${this.say('stage')}</div>`,
    );
  }

  #renderSizing(play: WaldoPlaythrough): TemplateResult {
    const { say } = this;
    const { game } = play;
    const asked = (['rows', 'seats'] as const).filter((side) => !game[side]);
    const begin = (): void => {
      // Half a size is not taken, so that both fields stay open to change.
      const reason = asked.map((side) => game.sizeRefusal(side, this.#size[side])).find(Boolean);
      if (play.reviewing || !this.guard(() => reason && refusalProblem(reason))) return;
      for (const side of asked) this.enter(this.#size[side]);
    };
    const field = (side: 'rows' | 'seats'): TemplateResult =>
      html`<label>
        <span>${say(side)}</span>
        <input
          class="home"
          type="number"
          min="1"
          max=${side === 'rows' ? MAX_ROWS : MAX_SEATS}
          .value=${this.#size[side]}
          @input=${(event: Event) => (this.#size[side] = inputOf(event).value)}
          @keydown=${onEnter(begin)}
        />
      </label>`;
    return html`<div class="sizing">
      <div class="backdrop">${range(144, () => picture(EMPTY_SEAT))}</div>
      <div class="card" part="opening" role="group" aria-labelledby="question">
        <strong id="question">${say('setupTitle')}</strong>
        ${asked.map(field)} ${button(say('begin'), begin, { primary: true, off: play.reviewing })}
      </div>
    </div>`;
  }

  #renderControls({ game: { status }, reviewing }: WaldoPlaythrough): unknown {
    const { say } = this;
    if (status === 'setup') return nothing;
    if (status === 'quit')
      return html`${button(say('newGame'), () => this.nextRound(), { primary: true })}`;
    if (status === 'finished') {
      return html`${button(say('playAgain'), () => this.enter('Y'), { primary: true })}
      ${button(say('stopPlaying'), () => this.enter('N'))}`;
    }
    const search = (): void => {
      const input = this.renderRoot.querySelector<HTMLInputElement>('.seat');
      if (input && !reviewing && this.enter(input.value)) input.value = '';
      else input?.select();
    };
    return html`<label
        ><span>${say('seatField')}</span
        ><input
          class="seat"
          placeholder="A 1"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          @keydown=${onEnter(search)}
      /></label>
      ${button(say('search'), search, { primary: true, off: reviewing })}`;
  }
}
