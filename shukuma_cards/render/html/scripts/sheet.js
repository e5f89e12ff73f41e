// The player's sheet: on the page, and as a file that `shukuma score` reads.

import { element, fill } from "./elements.js";
import { wordButton } from "./ending.js";
import { figure, say } from "./wording.js";

const DOWNLOAD_LASTS = 60_000;

/** The latest line is on top, where it can be seen. A list of answers needs no second copy. */
export function drawLines(game, show) {
  const { plays } = game.sheet;
  if (!game.puzzle.isOpen) return fill("lines");
  if (!plays.length) return fill("lines", element("p.note", {}, say("play.empty")));
  const headings = [say("sheet.start"), say("sheet.word"), game.hasPoints && say("sheet.points")];
  const row = (name, cells) =>
    element(
      "tr",
      {},
      cells.filter(Boolean).map((cell) => element(name, {}, cell)),
    );
  const rows = plays.map(({ start, points }, at) => {
    const word = wordButton(game, game.saved.lines[at], at, show);
    return row("td", [start, word, game.hasPoints && figure(points)]);
  });
  const head = element("thead", {}, row("th", headings));
  fill("lines", element("table", {}, head, element("tbody", {}, rows.reverse())));
}

/** As in files/csv_files.py, an apostrophe keeps a spreadsheet from running it as a formula. */
function csvCell(text) {
  const safe = /^[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

export function downloadSheet({ saved, sheet, puzzle }) {
  const player = saved.player.replace(/[\s\p{Cc}]+/gu, " ").trim() || say("sheet.player");
  const finds = sheet.plays.length ? sheet.plays : [{ start: "", word: "" }];
  const rows = finds.map(({ start, word }) => `${csvCell(player)},${start},${word}\n`);
  // Excel needs a byte-order mark to read anything beyond ASCII as UTF-8.
  const mark = /[^ -~]/.test(player) ? "\ufeff" : "";
  const file = new Blob([mark, "player,start,word\n", ...rows], { type: "text/csv" });
  const words = `${puzzle.label.slice(0, 60)} ${player}`.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const href = URL.createObjectURL(file);
  element("a", { href, download: `${words?.join("-") ?? "sheet"}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LASTS);
}
