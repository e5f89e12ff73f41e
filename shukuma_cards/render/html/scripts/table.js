// A puzzle on the page: each thing that its player does, and what is then shown.

import { drawBoard } from "./board.js";
import { askForLetters, askForVariation, askToFinish, closeDialogs } from "./dialogs.js";
import { byId, element, fill } from "./elements.js";
import { drawEnding } from "./ending.js";
import { aimOf, drawClock, drawFigures } from "./figures.js";
import { Game } from "./game.js";
import { BLANK, REFS, ROW_NAMES, routeFrom, TILE_NAMED } from "./grid.js";
import { drawLines } from "./sheet.js";
import { recalled, remember } from "./storage.js";
import { drawTasks, viewOf } from "./tasks.js";
import { listenForTraces } from "./tracing.js";
import { typedFinds } from "./typing.js";
import { SHARED } from "./unpacking.js";
import { lettered, say } from "./wording.js";

function tell(text, tone = "") {
  byId("message").className = tone;
  fill("message", element("span", {}, text));
}

/** Where only the answers count, one is taken at its last tile. */
export function howToTrace({ isOpen }) {
  return say(isOpen ? "play.how_to_trace" : "play.how_to_trace_answers");
}

function spokenRows(tiles) {
  const spoken = (ref) => {
    const face = tiles[TILE_NAMED.get(ref)];
    return face === " " ? [] : `${ref} ${face === BLANK ? say("play.blank") : face}`;
  };
  return [...ROW_NAMES]
    .map((row) => ({
      row,
      tiles: REFS.filter((ref) => ref[0] === row)
        .flatMap(spoken)
        .join(", "),
    }))
    .filter((row) => row.tiles)
    .map((row) => element("li", {}, say("play.row", row)));
}

export class Table {
  /** `onSaved` is told of each change. `next` opens the next puzzle, if there is one. */
  constructor(puzzle, { onSaved, next }) {
    Object.assign(this, { onSaved, next, field: byId("word") });
    this.game = new Game(puzzle, recalled(puzzle.key));
    this.board = drawBoard(byId("board"), puzzle.tiles, {
      lowerCase: SHARED.lowerCase,
      label: say("play.board"),
    });
    this.trace = listenForTraces(this.board, {
      isAllowed: () => this.game.isOn,
      onChange: (route, isTap) => this.traced(route, isTap),
      onEnd: () => this.submit(),
    });
    fill("rows", spokenRows(puzzle.tiles));
    this.field.placeholder = viewOf(this.game).prompt(this.game);
    // A name that was given for one puzzle serves for the next.
    this.game.saved.player ||= byId("player").value;
    byId("player").value = this.game.saved.player;
    this.begin();
    this.tick();
  }

  begin() {
    const { game } = this;
    closeDialogs();
    this.chosen = game.isHunt ? null : (game.unfound[0] ?? game.sought[0]);
    this.hinted = null;
    this.clear();
    this.draw();
    const aim = game.saved.variation === "standard" ? "" : aimOf(game);
    tell(game.isOn ? aim || howToTrace(game.puzzle) : "");
  }

  clear() {
    this.trace.drop();
    this.field.value = "";
    this.board.showRoute([]);
  }

  save() {
    byId("unsaved").hidden = remember(this.game.puzzle.key, this.game.saved);
    this.onSaved(this.game);
  }

  /** After any change to the game. */
  update() {
    this.save();
    this.draw();
    if (!this.game.saved.ending) return;
    closeDialogs();
    byId("ending").querySelector("h2").focus({ preventScroll: true });
    byId("ending").querySelector(".summary").scrollIntoView({ block: "nearest" });
  }

  draw() {
    const { game } = this;
    const show = (find) => this.show(find);
    document.body.dataset.kind = game.puzzle.kind;
    document.body.dataset.stage = game.isOn ? "on" : game.isWaiting ? "waiting" : "over";
    byId("ready").textContent = aimOf(game);
    for (const id of ["word", "enter", "hint", "finish"]) byId(id).disabled = !game.isOn;
    // Disabling it outright would drop the keyboard's place.
    byId("undo").setAttribute("aria-disabled", !game.isOn || !game.saved.lines.length);
    drawFigures(game);
    drawTasks(game, this.chosen, (sought) => this.choose(sought));
    drawLines(game, show);
    drawEnding(game, { show, again: () => this.newGame(), next: this.next });
    this.markTiles();
  }

  markTiles() {
    const { game, board } = this;
    const wanted = game.isOn ? game.unfound : [];
    const isTheme = game.puzzle.kind === "theme";
    const given = wanted.filter(
      (each) => game.isStartGiven(each) && (isTheme || each === this.chosen),
    );
    board.mark(
      "marked",
      given.map(({ route }) => route[0]),
    );
    const about = this.hinted ?? this.chosen;
    const isLive = game.isOn && about && !game.lineOf(about.word);
    board.mark("hinted", isLive ? about.route.slice(0, game.shownOf(about)) : []);
    const listed = isTheme ? game.sought.map(({ word }) => game.lineOf(word)) : [];
    board.showTrails(listed.filter(Boolean).map(({ route }) => route));
  }

  shown(word) {
    return lettered(this.game.spelt(word));
  }

  showOnBoard({ word, route }) {
    const isMasked = this.game.spelt(word).endsWith("-");
    this.board.showRoute(route, isMasked ? "" : word);
  }

  show(find) {
    this.clear();
    this.showOnBoard(find);
    tell(say("play.shown", { word: this.shown(find.word), start: REFS[find.route[0]] }));
    byId("stage").scrollIntoView({ block: "nearest" });
  }

  choose(sought) {
    [this.chosen, this.hinted] = [sought, null];
    const find = this.game.lineOf(sought.word) ?? (this.game.saved.ending && sought);
    this.draw();
    if (find) return this.show(find);
    this.clear();
    tell("");
    byId("table").scrollIntoView({ block: "nearest" });
  }

  step(by) {
    const { sought } = this.game;
    this.choose(sought[(sought.indexOf(this.chosen) + by + sought.length) % sought.length]);
  }

  traced(route, isTap) {
    const { game } = this;
    const faces = game.faces(route);
    this.field.value = lettered(faces);
    this.board.showRoute(route);
    if (byId("message").className) tell("");
    if (!isTap) return;
    // An answer needs no second tap, unless a longer one begins with it.
    const [answer] = game.answersAlong(route).filter((word) => !game.lineOf(word));
    const goesOn = ({ word }) => word !== answer && word.startsWith(answer);
    if (answer && !game.puzzle.isOpen && !game.unfound.some(goesOn)) this.submit();
  }

  /** Where a word lies is shown as it is typed, unless that is the very thing to find. */
  typed() {
    const { word, starts } = typedFinds(this.field.value);
    const start = TILE_NAMED.get(starts[starts.length - 1]);
    let route = null;
    if (start !== undefined) route = routeFrom(this.game.puzzle.tiles, word, start);
    else if (this.game.isHunt && !starts.length) route = this.game.routeOf(word);
    this.trace.drop();
    this.showOnBoard({ word, route: route ?? [] });
  }

  submit() {
    this.tick();
    if (!this.game.isOn) return;
    if (this.trace.route.length) this.submitTrace(this.trace.route);
    else if (this.field.value.trim()) this.submitTyped();
  }

  submitTrace(route) {
    const { game } = this;
    const faces = game.faces(route);
    const answers = game.answersAlong(route);
    const settle = (word) => {
      this.tick();
      if (game.isOn) this.judged(game.enter(REFS[route[0]], word, route), { route, word });
    };
    const answer = answers.find((word) => !game.lineOf(word));
    if (answer) return settle(answer);
    if (!game.puzzle.isOpen) {
      if (answers.length) return settle(answers[0]);
      const isClues = game.puzzle.kind === "clues";
      const stranger = faces.split(BLANK).length === 2 ? "play.not_an_answer" : "play.one_blank";
      return this.judged({ refusal: ["", isClues ? stranger : "play.not_hidden"] }, { route });
    }
    if (!faces.includes(BLANK) || faces.length < SHARED.rules.minLength) return settle(faces);
    askForLetters(faces, settle);
  }

  submitTyped() {
    const { word, starts } = typedFinds(this.field.value);
    if (!word) return this.judged({ refusal: ["", "play.one_word"] });
    for (const start of starts.length ? starts : [""]) {
      const outcome = this.game.enter(start, word);
      this.judged(outcome);
      if (outcome.refusal || !this.game.isOn) break;
    }
  }

  judged({ refusal, play, route }, tried = null) {
    if (refusal) return this.refuse(refusal, tried);
    const { game } = this;
    this.clear();
    this.showOnBoard({ word: play.word, route });
    const values = { word: this.shown(play.word), points: play.points };
    const scoring = game.sheet.turnFinds > 1 ? "play.scores_again" : "play.scores";
    const said = [say(game.hasPoints && play.points ? scoring : "play.is_found", values)];
    const isListed = !game.isHunt && game.sought.some(({ word }) => word === play.word);
    if (game.isOn && game.sheet.hasReachedLimit) said.push(say("play.at_word_limit"));
    else if (game.isOn && isListed && !game.unfound.length) said.push(say("play.all_found"));
    tell(said.join(" "), "good");
    if (this.chosen?.word === play.word && game.isOn) {
      const after = (each) => game.sought.indexOf(each) > game.sought.indexOf(this.chosen);
      this.chosen = game.isHunt
        ? null
        : (game.unfound.find(after) ?? game.unfound[0] ?? this.chosen);
    } else if (game.saved.ending === "solved") this.chosen = game.sought[game.sought.length - 1];
    this.update();
  }

  /** The word is not repeated, since the page can't know every rude one. */
  refuse([verdict, ...reason], tried) {
    const said = [verdict && `${say(`verdicts.${verdict}`)}.`, reason.length && say(...reason)];
    tell(said.filter(Boolean).join(" "), "refused");
    if (reason[0] === "play.needs_start") {
      this.field.value = `${this.field.value.trim()} `;
      return;
    }
    if (!tried) return this.field.select();
    this.clear();
    this.board.showRoute(tried.route, "", "refused");
  }

  hint() {
    const { game } = this;
    const sought = game.toHintAt(this.chosen);
    if (!sought) return tell(say("play.no_hint"));
    game.hint(sought);
    [this.chosen, this.hinted] = game.sought.includes(sought) ? [sought, null] : [null, sought];
    const { word, route } = sought;
    const letters = lettered(word.slice(0, game.shownOf(sought)));
    const values = { count: word.length, start: REFS[route[0]], letters, word: letters };
    this.clear();
    tell(say(letters.length < word.length ? "play.hint_text" : "play.hint_whole", values));
    this.update();
  }

  undo() {
    if (!this.game.isOn || !this.game.saved.lines.length) return;
    this.clear();
    tell(say("play.undone", { word: this.shown(this.game.undo().word) }));
    this.update();
  }

  end(ending) {
    this.game.saved.ending = ending;
    this.clear();
    tell("");
    this.update();
  }

  finish() {
    askToFinish(() => this.end("ended"));
  }

  newGame() {
    askForVariation(this.game, (choice) => {
      this.game.restart(choice);
      this.save();
      this.begin();
      scrollTo(0, 0);
      if (this.game.isWaiting) byId("start").focus();
      else this.offerKeyboard();
    });
  }

  start() {
    this.game.saved.began = Date.now();
    this.save();
    this.begin();
    this.offerKeyboard();
  }

  /** On a phone, the keyboard would cover the board. */
  offerKeyboard() {
    if (matchMedia("(pointer: fine)").matches) this.field.focus({ preventScroll: true });
  }

  tick() {
    if (this.game.isOn && this.game.timeLeft === 0) this.end("time_up");
    drawClock(this.game);
  }
}
