import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import { pointOf } from '../../../models/core/grid.js';
import { MAX_SIDE } from '../../../models/core/limits.js';
import type { Problem } from '../../../models/core/problem.js';
import { readCode } from '../../../models/core/save-code.js';
import { GENERATORS } from '../../../models/games/maze/generators.js';
import { Offer } from '../../../models/games/maze/maze-file.js';
import { type Direction, DIRECTIONS } from '../../../models/games/maze/maze.js';
import { MazePlaythrough } from '../../../models/games/maze/playthrough.js';
import { mazeSetup } from '../../../models/games/maze/setup.js';
import { numeric } from '../../base/attributes.js';
import { Board } from '../../board/board.js';
import { CanvasView } from '../../board/canvas-view.js';
import { indexHeaders } from '../../board/scene.js';
import { button, checkbox, menuField, numberField } from '../../controls/controls.js';
import { ARROWS } from '../../controls/icons.js';
import { ARROW_KEYS, plainKey } from '../../controls/keys.js';
import { GameElement, type GameMenu, type GameView } from '../../shell/game-element.js';
import { type MazeMessage, mazeMessages } from './messages.js';
import { mazeScene, placeAndWays } from './scene.js';
import { mazeStyles } from './styles.js';

/**
 * A maze that is walked in the dark, from bottom-left to top-right.
 *
 * @tagname maze-game
 * @csspart opening - The card on the opening screen.
 */
export class MazeGame extends GameElement<MazePlaythrough, MazeMessage> {
  static override styles = mazeStyles;

  /** The URL of a maze file. */
  @property() src?: string | null;
  /** The text of a maze file. It wins over `src`. With neither, a maze is generated. */
  @property() maze?: string | null;
  /** Rows of a generated maze, from 2 to 2048. */
  @property(numeric()) rows: number | string | null = 9;
  /** Columns of a generated maze, from 2 to 2048. */
  @property(numeric()) cols: number | string | null = 9;
  /** `backtracker`, `prim` or `wilson`. */
  @property() generator: string | null = 'backtracker';
  /** The wall symbol in the file. Default: `0` among digits and `#` in a drawing. */
  @property() wall?: string | null;
  /** A corner such as `top-left`, or `row,col`. Default: the file's `S`, else `bottom-left`. */
  @property() start?: string | null;
  /** A corner such as `bottom-right`, or `row,col`. Default: the file's `E`, else `top-right`. */
  @property() exit?: string | null;
  /** Refuses a maze that is not in the assignment's own form. */
  @property({ type: Boolean }) strict = false;
  /** Shows the whole map in the board view. */
  @property({ type: Boolean }) reveal = false;

  readonly #board = new Board(this, this.voice, new CanvasView(this, this.say));
  /** The latest hint. It shows for as long as the game stays where it was. */
  #hint?: { direction: Direction; game: object; cell: number };

  constructor() {
    super({
      sentences: mazeMessages,
      setup: ['src', 'maze', 'rows', 'cols', 'generator', 'wall', 'start', 'exit', 'strict'],
      inline: 'maze',
      settings: ['rows', 'cols', 'generator'],
      create: (values) => new MazePlaythrough(mazeSetup(values)),
      open: (code) => new MazePlaythrough(readCode(code, 'maze-game')),
    });
  }

  /** Leaves the opening screen. */
  begin(): void {
    this.makeMove((play) => play.begin());
  }

  /** Returns whether the player moved. */
  move(direction: Direction): boolean {
    return this.makeMove((play) => play.move(direction)) ?? false;
  }

  /** Shows and returns the next move on a shortest route, or `null` unless a game is under way. */
  hint(): Direction | null {
    const direction = this.change((play) => {
      const { game } = play;
      const best = this.#hinted(play) ?? play.hint();
      this.#hint = best ? { direction: best, game, cell: game.cell } : undefined;
      return best;
    }, true);
    if (direction) this.voice.announce(this.say(`${direction}Hint`));
    return direction ?? null;
  }

  protected summary(play: MazePlaythrough): string {
    const { say } = this;
    const { game } = play;
    const [row, col] = pointOf(game.maze, game.maze.exit);
    if (game.status === 'intro') return `${say('welcome')} ${say('goalSpoken', { row, col })}`;
    if (game.status === 'finished') return `${say('finished')} ${this.#score(play)}`;
    const refusal = play.history.refused === undefined ? '' : `${say('refused')} `;
    return refusal + placeAndWays(game, say);
  }

  protected override onKey(event: KeyboardEvent, { game }: MazePlaythrough): boolean {
    const key = plainKey(event);
    const direction = DIRECTIONS.find(
      (name, index) => key === name[0] || key === ARROW_KEYS[index],
    );
    const wantsHint = key === 'h' && this.shows('hint');
    if (wantsHint) this.hint();
    else if (direction && game.status === 'intro') this.begin();
    else if (direction) this.move(direction);
    return wantsHint || !!direction;
  }

  protected renderGame(play: MazePlaythrough): GameView {
    const { say } = this;
    const { game } = play;
    const scene = {
      ...mazeScene(game, say, { reveal: this.reveal, hinted: this.#hinted(play) }),
      ...indexHeaders(this.labels),
      activate: (row: number, col: number) => this.#stepTowards(play, row, col),
    };
    const off = game.status !== 'playing';
    const opening = html`<div class="card" part="opening">
      <strong>${say('welcome')}</strong>
      <p>${say('goal')}</p>
      ${button(say('begin'), () => this.begin(), { primary: true })}
    </div>`;
    return {
      board: this.#board.render(scene, game.status === 'intro' ? opening : nothing),
      status: this.#renderStatus(play),
      controls: [
        DIRECTIONS.map((way, index) =>
          button(say(way), () => this.move(way), { icon: ARROWS[index], off }),
        ),
        play.ended
          ? html`${button(say('newMaze'), () => this.#newMaze(), { primary: true })}`
          : this.shows('hint')
            ? button(say('hint'), () => this.hint(), { off })
            : '',
      ],
    };
  }

  protected renderMenu({ setup }: MazePlaythrough): GameMenu {
    const { say } = this;
    const side = { min: 2, max: MAX_SIDE };
    return {
      settings: [
        numberField(say('rows'), setup.rows, side, (rows) => this.nextRound({ rows })),
        numberField(say('cols'), setup.cols, side, (cols) => this.nextRound({ cols })),
        menuField(say('generator'), setup.generator, GENERATORS, say, (generator) =>
          this.nextRound({ generator }),
        ),
        checkbox(say('reveal'), this.reveal, (on) => (this.reveal = on)),
        checkbox(say('showLabels'), this.labels, (on) => (this.labels = on)),
        button(say('newMaze'), () => this.nextRound()),
      ],
    };
  }

  protected override renderRemedy(problem: Problem): unknown {
    if (!(problem instanceof Offer)) return nothing;
    const accept = (): boolean => this.startFromFile(problem.text, problem.conventions);
    return button(this.say('acceptOffer'), accept);
  }

  #newMaze(): void {
    this.nextRound();
    this.focus();
  }

  #hinted({ game }: MazePlaythrough): Direction | undefined {
    const hint = this.#hint;
    return hint?.game === game && hint.cell === game.cell && game.status === 'playing'
      ? hint.direction
      : undefined;
  }

  #score({ game, setup: { hints } }: MazePlaythrough): string {
    const score = this.say('score', { moves: game.moves, fewest: game.fewestMoves });
    return hints ? `${score} ${this.say('hintsUsed', { hints })}` : score;
  }

  #renderStatus(play: MazePlaythrough): TemplateResult | string {
    const { say } = this;
    const { status, moves } = play.game;
    if (status === 'intro') return '';
    if (status === 'finished')
      return html`<strong class="won">${say('finished')}</strong><br />${this.#score(play)}`;
    const hinted = this.#hinted(play);
    const refused = !hinted && play.history.refused !== undefined;
    const prompt = say(hinted ? `${hinted}Hint` : refused ? 'refused' : 'ask');
    return html`<strong class=${refused ? 'refused' : ''}>${prompt}</strong>
      ${say('moves', { moves })}`;
  }

  /** A tap anywhere in line with the player is one move that way, since cells can be small. */
  #stepTowards({ state }: MazePlaythrough, row: number, col: number): void {
    const [down, right] = [row - state.row, col - state.col];
    if (state.status === 'intro') this.begin();
    else if (!down !== !right)
      this.move(DIRECTIONS[down ? 2 + Number(down > 0) : Number(right > 0)]);
  }
}
