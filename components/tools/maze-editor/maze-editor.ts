import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { Point } from '../../../models/core/grid.js';
import { MAX_SIDE } from '../../../models/core/limits.js';
import { Random } from '../../../models/core/random.js';
import { checkLength, wholeNumber } from '../../../models/core/settings.js';
import {
  generateMaze,
  type GeneratorName,
  GENERATORS,
} from '../../../models/games/maze/generators.js';
import { endsProblem } from '../../../models/games/maze/maze-file.js';
import type { Maze } from '../../../models/games/maze/maze.js';
import { survey, type Survey } from '../../../models/games/maze/workshop/survey.js';
import { freshSeed } from '../../base/attributes.js';
import { Board } from '../../board/board.js';
import { CanvasView } from '../../board/canvas-view.js';
import { indexHeaders } from '../../board/scene.js';
import {
  button,
  checkbox,
  filePicker,
  group,
  LONGEST_SHOWN,
  menuField,
  numberField,
} from '../../controls/controls.js';
import { acceptDrops, pastedText } from '../../controls/files.js';
import { Handout } from '../../controls/handout.js';
import { REDO, UNDO } from '../../controls/icons.js';
import { historyKey } from '../../controls/keys.js';
import { textBox } from '../../controls/tool-parts.js';
import '../../games/maze-game/index.js';
import { Stroke, type Tool, TOOLS } from './brush.js';
import { type Check, checksOf, renderChecklist } from './checklist.js';
import { DraftElement } from './draft-element.js';
import { editorScene } from './scene.js';
import { SolverPanel } from './solver-panel.js';
import { editorStyles } from './styles.js';
import { printWorksheet } from './worksheet.js';

/** The share of rooms that get an extra door when loops are asked for. */
const LOOPS = 0.3;

/**
 * Draw, check, solve and download a `maze.txt`.
 *
 * @tagname maze-editor
 * @csspart board - The drawing.
 * @csspart checklist - The assignment's rules, checked.
 */
export class MazeEditor extends DraftElement {
  static override styles = editorStyles;

  /** Shows row and column indices. */
  @property({ type: Boolean }) labels = false;

  readonly #board = new Board(this, this.voice, new CanvasView(this, this.say));
  readonly #solving = new SolverPanel(this, this.voice);
  readonly #handout = new Handout(this, this.voice);
  #tool: Tool = 'Walls';
  #stroke?: Stroke;
  #generator?: GeneratorName;
  #withLoops = false;
  #generated = 0;
  /** The maze that is being played. Any change to the draft brings the editor back. */
  #played?: Maze;
  #surveyed?: { maze: Maze; survey: Survey };
  #spokenChecks?: string;

  constructor() {
    super();
    acceptDrops(this, ({ files }) => this.#openFile(files));
  }

  protected renderContent(): TemplateResult {
    const { draft, say } = this;
    const { maze } = draft;
    if (this.#played === maze && !draft.problem) return this.#renderGame();
    this.#played = undefined;
    if (this.#surveyed?.maze !== maze) this.#surveyed = { maze, survey: survey(maze) };
    const found = this.#surveyed.survey;
    const checks = checksOf(draft, found, this.voice);
    this.#speakChanges(checks);
    return html`<div class="columns" @keydown=${this.#onKey} @paste=${this.#onPaste}>
      <div class="drawing stack ${draft.problem ? 'locked' : ''}">
        ${this.#renderTools()} ${this.#renderBoard(found)} ${this.#solving.render(maze)}
        ${this.#solving.renderComparison(maze)}
      </div>
      <div class="stack">
        ${this.renderError()} ${this.#renderText()}
        ${renderChecklist(say('checklist'), checks, (change) => this.edit(change))}
        ${this.#renderUses(found)} ${this.#renderShape()}
      </div>
    </div>`;
  }

  /** Its id keeps it from taking a link that is meant for one of the page's own games. */
  #renderGame(): TemplateResult {
    return html`<div class="stack">
      <div>${button(this.say('backToEditing'), () => this.#play(false))}</div>
      <maze-game
        id="played"
        class="home"
        controls="history view hint fullscreen"
        .maze=${this.draft.file}
        .theme=${this.theme}
        .messages=${this.messages as string}
      ></maze-game>
    </div>`;
  }

  #renderTools(): TemplateResult {
    const { say, draft } = this;
    const choose = (tool: Tool): void => {
      this.#tool = tool;
      this.requestUpdate();
    };
    return html`<div class="row">
      <div class="row" role="group" aria-label=${say('tools')}>
        ${TOOLS.map((tool) => button(say(`tool${tool}`), () => choose(tool), { pressed: tool === this.#tool }))}
      </div>
      <div class="row history">
        ${button(say('undo'), () => this.undo(), { icon: UNDO, off: !draft.canUndo })}
        ${button(say('redo'), () => this.redo(), { icon: REDO, off: !draft.canRedo })}
      </div>
    </div>`;
  }

  #renderBoard(found: Survey): TemplateResult {
    const { maze } = this.draft;
    const solver = this.#solving.solverOf(maze);
    const scene = {
      ...editorScene(maze, this.say, found, solver),
      ...indexHeaders(this.labels),
      activate: (row: number, col: number, event: Event) => this.#activate([row, col], event),
    };
    return html`<div class="stack" @pointerdown=${this.#onPointer} @pointermove=${this.#onPointer}>
        ${this.#board.render(scene)}
      </div>
      <p class="status note">
        ${solver ? this.#solving.report(solver) : this.say(`help${this.#tool}`)}
      </p>`;
  }

  #renderText(): TemplateResult {
    const { draft, say } = this;
    const length = draft.typed?.length ?? draft.maze.cells.length * 2;
    if (length > LONGEST_SHOWN) return html`<p class="note">${say('textTooLong')}</p>`;
    return textBox(say('text'), draft.text, 11, (text) => this.#open(text, 'typing'));
  }

  #renderUses({ moves }: Survey): TemplateResult {
    const { draft, say } = this;
    const handout = this.#handout;
    const off = !!draft.problem || moves < 1;
    return group(
      say('files'),
      button(say('playMaze'), () => this.#play(true), { off, primary: true }),
      button(say('download'), () => handout.download('maze.txt', draft.file), {
        off: !!draft.problem,
      }),
      filePicker(say('openFile'), (files) => this.#openFile(files)),
      button(say('copyLink'), () => handout.copyLink(draft.save())),
      button(say('print'), () => printWorksheet(draft.maze, say), { off }),
      handout.render(),
    );
  }

  #renderShape(): TemplateResult | typeof nothing {
    const { draft, say } = this;
    const { maze } = draft;
    if (draft.problem) return nothing;
    const side = (name: 'rows' | 'cols'): TemplateResult =>
      numberField(say(name), maze[name], { min: 2, max: MAX_SIDE }, (text) =>
        this.edit(() => {
          const size = { ...maze, [name]: wholeNumber(name, text, 2, MAX_SIDE) };
          draft.resize(size.rows, size.cols);
        }),
      );
    const generator =
      this.#generator ?? GENERATORS.find((name) => name === this.generator) ?? GENERATORS[0];
    const generate = (): unknown => {
      const plan = {
        ...maze,
        generator: this.#generator ?? generator,
        loops: this.#withLoops ? LOOPS : 0,
      };
      return (
        endsProblem(maze) ??
        draft.replace(generateMaze(plan, new Random(this.seed || freshSeed(), ++this.#generated)))
      );
    };
    return group(
      say('shape'),
      side('rows'),
      side('cols'),
      menuField(say('generator'), generator, GENERATORS, say, (name) => (this.#generator = name)),
      checkbox(say('loops'), this.#withLoops, (on) => (this.#withLoops = on)),
      button(say('generate'), () => this.edit(generate)),
      button(say('clear'), () =>
        this.edit(() => draft.replace({ ...maze, cells: maze.cells.map(() => 1) })),
      ),
    );
  }

  /** Only a rule that has just been met or broken is spoken. */
  #speakChanges(checks: readonly Check[]): void {
    const before = this.#spokenChecks;
    this.#spokenChecks = checks.map(({ passed }) => Number(passed)).join('');
    const changed = checks.filter(
      ({ passed }, index) =>
        before?.length !== checks.length || before[index] !== String(Number(passed)),
    );
    if (before && changed.length) this.voice.announce(changed.map(({ words }) => words).join(' '));
  }

  #play(isPlaying: boolean): void {
    this.#played = isPlaying ? this.draft.maze : undefined;
    this.requestUpdate();
  }

  #open(text: string, gesture?: string): void {
    this.edit(() => {
      checkLength(text.length);
      this.draft.type(text, gesture);
    });
  }

  #openFile(files: Iterable<File>): void {
    void this.readFile(files, (text) => this.#open(text));
  }

  /** A pointer has already drawn by the time it clicks. A key or a screen reader has not. */
  #activate(point: Point, event: Event): void {
    if (event.type === 'click' && this.#stroke) return void (this.#stroke = undefined);
    this.edit(() => new Stroke(this.draft, this.#tool, point).reach(point));
    this.voice.announce(editorScene(this.draft.maze, this.say).labelAt(...point, true));
  }

  readonly #onPointer = (event: PointerEvent): void => {
    const isOnBoard = (event.target as Element).closest('.board');
    const point = isOnBoard && event.isPrimary && event.buttons === 1 && this.#board.pointAt(event);
    if (event.type === 'pointerdown') {
      // A second finger makes it a pinch, so what the first one drew is taken back.
      if (!event.isPrimary && this.#stroke?.hasDrawn) this.undo();
      this.#stroke = point ? new Stroke(this.draft, this.#tool, point) : undefined;
    } else if (!event.buttons) this.#stroke = undefined;
    const stroke = this.#stroke;
    if (point && stroke?.draft === this.draft) this.edit(() => stroke.reach(point));
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const walk = historyKey(event);
    if (!walk) return;
    event.preventDefault();
    this[walk]();
  };

  readonly #onPaste = (event: ClipboardEvent): void => {
    const text = pastedText(event);
    if (text) this.#open(text);
  };
}
