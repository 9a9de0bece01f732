import type { Siege, View } from "@games/donjon";
import { text } from "@games/donjon/text";
import { flow } from "../../draw/layout.js";
import { type Line, styled } from "../../draw/line.js";
import { clip } from "../../draw/measure.js";
import type { Frame, Key, KeyHelp, Scene, Screen } from "../front.js";
import { assaultTable, type Moment, moments } from "./assaults.js";
import { fitColumns } from "./columns.js";
import { couloirTable, partyAt } from "./couloirs.js";
import { Cursor, FIN } from "./cursor.js";
import { gardeColumns } from "./gardes.js";
import { gridColumn, scrolled } from "./grid.js";
import { type Picture, statusLines } from "./picture.js";
import { words } from "./words.js";

/** The corridors that matter most, in the dungeon's order: those pointed at, then those attacked. */
function foremost(view: View, count: number, pointed: readonly (string | null)[]): number[] {
  const { tonight, tomorrow } = view.parties;
  const rank = (index: number) => {
    const { nom } = view.couloirs[index];
    const reasons = [pointed[0] === nom, partyAt(tonight, nom), partyAt(tomorrow, nom)];
    return [...reasons, pointed.includes(nom), true].findIndex(Boolean);
  };
  const indexes = [...view.couloirs.keys()].sort((a, b) => rank(a) - rank(b));
  return indexes.slice(0, count).sort((a, b) => a - b);
}

/** The siege on the full screen: the corridors over a grid of guards by places. */
export class SiegeScreen implements Screen<Siege> {
  readonly #cursor = new Cursor();
  /** The position before the last move, kept on show while the night is told. */
  #before: View | undefined;
  #view: View | undefined;
  #moment: Moment | undefined;

  see({ match }: Scene<Siege>): void {
    [this.#before, this.#view] = [this.#view, match.view()];
    const [event] = match.events;
    // A bot's moves, and a replay's, scroll the list as a person's do.
    if (event && (event.type === "affecter" || event.type === "caserne")) {
      this.#cursor.follow(event.matricule, this.#view);
    } else this.#cursor.release();
  }

  *animate({ match }: Scene<Siege>): Iterable<number> {
    for (const [moment, milliseconds] of moments(match.events)) {
      this.#moment = moment;
      yield milliseconds;
    }
    this.#moment = undefined;
  }

  draw(frame: Frame<Siege>): Line[] {
    const { match, lang, width, height } = frame;
    const moment = this.#moment;
    const view = (moment ? this.#before : this.#view) ?? match.view();
    const asking = frame.asking && !moment;
    const orders = asking ? match.orders() : [];
    const move = this.#cursor.move(view);
    const weighed = orders.find((order) => order.move === move);
    const after = weighed ? match.preview(weighed.move) : view;
    const picture: Picture = { view, after, lang, width, plain: false };
    const cursor = { row: this.#cursor.row, column: this.#cursor.column(view) };

    const status = statusLines(picture, moment?.assaults[moment.settled - 1]?.sceaux);
    // One row is left to the log, which then holds a whole night's assaults.
    const room = height - 1 - status.length - 2;
    const fair = Math.max(room - view.gardes.length, Math.ceil(room * 0.45));
    const shown = foremost(view, Math.max(1, fair), [
      asking ? (view.couloirs[cursor.column - 1]?.nom ?? null) : null,
      view.gardes[cursor.row].couloir,
    ]);
    const couloirs = couloirTable(picture, { shown, cursor: asking ? cursor.column - 1 : -1 });
    const top = moment ? assaultTable(moment, lang, width) : couloirs;

    const rows = Math.max(1, Math.min(view.gardes.length, room - shown.length));
    const first = scrolled(view.gardes.length, rows, cursor.row);
    const range =
      rows < view.gardes.length ? ` ${first + 1}-${first + rows}/${view.gardes.length}` : "";
    const [names, ...figures] = gardeColumns(picture, text[lang].labels.garde + range);
    const lit = names.cells.map((name, row) =>
      asking && row === cursor.row ? styled(name, "inverse", "bold") : name,
    );
    const grid = gridColumn(picture, orders, asking && !this.#cursor.onEnd ? cursor : undefined);
    const [head, ...gardes] = fitColumns([{ ...names, cells: lit }, ...figures, grid], width, "…");

    const spare = room - shown.length - rows;
    const legend = flow(
      words[lang].legend.map((entry) => styled(entry.join(" "), "dim")),
      width,
    );
    const gap = spare >= legend.length + 2 ? [""] : [];
    return [
      ...status,
      ...gap,
      ...couloirs.map((_, y) => top[y] ?? ""),
      ...gap,
      head,
      ...gardes.slice(first, first + rows),
      // On the first night the log has nothing to tell yet, and gives its row to the legend.
      ...(spare + Number(view.nuit === 1) >= legend.length && asking ? legend : []),
    ]
      .slice(0, height)
      .map((line) => clip(line, width));
  }

  keys({ match, lang }: Scene<Siege>): KeyHelp[] {
    const { key, legend } = words[lang];
    const view = this.#view ?? match.view();
    const action = this.#cursor.column(view) === 0 ? key.rest : key.post;
    return [
      [key.enter, this.#cursor.onEnd ? key.end : action],
      ["f", key.end],
      ["↑↓", key.garde],
      ["←→", key.place],
      ["z", text[lang].labels.caserne.toLowerCase()],
      [`1-${Math.min(9, view.couloirs.length)}`, key.couloir],
      ["Tab", key.next],
      [key.page, key.scroll],
      [key.escape, key.back],
      ...legend,
    ];
  }

  press(key: Key, { match }: Scene<Siege>): string | undefined {
    const view = this.#view ?? match.view();
    if (key === "f") return FIN;
    if (key === "enter" || key === "space") return this.#cursor.move(view);
    this.#cursor.press(key, view);
    return undefined;
  }

  suggest(move: string, { match }: Scene<Siege>): void {
    this.#cursor.suggest(move, match);
  }
}
