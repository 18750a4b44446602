// All state of the page. No other module has a variable of its own at its top level, and a test holds that.
// A control remembers only its own elements, what it last drew in them, and the pointers that are down on it.
// The types that are not declared here are in ../static.d.ts.

/**
 * What outlives a reload, but not the tab. Change it with `keep` in storage.js.
 * @typedef {object} Kept
 * @property {string | null} lang The page's language, once the visitor has picked one.
 * @property {string | null} paper The same for the paper, on the first screen.
 * @property {boolean} wasPickingLanguage So that the picker gets the focus back after the reload.
 * @property {Record<string, Kit>} kits Each card as it was left.
 * @property {Game | null} game Entanglement's.
 * @property {EntagonGame | null} entagon
 * @property {View | null} lastPlayed The view of the game that was last on the screen.
 */

/**
 * What the server has said about the kept game, and how it is being viewed.
 * @typedef {Requests<"position" | "computer" | "hint"> & PlayFields} Play
 */

/**
 * @typedef {object} PlayFields
 * @property {Layout} [layout]
 * @property {Position} [position]
 * @property {Hint} [hint]
 * @property {boolean} [isPaused] The computer waits.
 * @property {boolean} [wantsSplit]
 * @property {boolean} [isZoomed]
 */

/**
 * The same for Entagon. "position" is whatever replaces the position, and "advice" whatever only changes the draft.
 * @typedef {Requests<"position" | "advice"> & EntagonFields} Entagon
 */

/**
 * @typedef {object} EntagonFields
 * @property {EntagonPosition} [position]
 * @property {LogEntry[]} [log]
 * @property {Lesson | null} [lesson]
 * @property {Draft} [draft] There is one while the viewer is to decide.
 * @property {LogEntry} [acting] The move that is being acted out. `position` is still the one before it.
 * @property {boolean} [isPaused] The computer waits.
 */

/**
 * The tournament that is run round by round. Read it with `kept` in tournament/keeping.js.
 * @typedef {object} Tournament
 * @property {Cup | null} cup
 * @property {boolean} [isUnsaved] The browser has refused to store it.
 * @property {boolean} [isBusy]
 * @property {JobStatus} [status] Of the PDF that is being made.
 * @property {string} [news]
 * @property {string} [error]
 */

/**
 * Names and files, which are written to the browser's disk only as keys. See private.js.
 * @typedef {object} Secrets
 * @property {Map<string, unknown>} values By key.
 * @property {Map<unknown, string>} keys By value.
 * @property {string | null} tab This tab's name at the server. There is none until something is held.
 * @property {Promise<unknown>} sending
 * @property {boolean} isForgetting
 */

/**
 * What is on display, so that only what has changed is built again.
 * @typedef {object} Display
 * @property {Place} [place]
 * @property {{key: string, card: Card}} [form]
 * @property {Map<string, FormRow>} rows By the field's name.
 * @property {Problem[] | null} [problems]
 * @property {Result} [notesOf]
 * @property {string} [downloadsOf] The run's key.
 * @property {{node: HTMLElement, show(): void}} [pad] It is built once, and moved into each new form.
 * @property {{show(): void, focus(): void}} [table]
 * @property {import("./entagon/screen.js").Screen} [entagon]
 * @property {string} [tournament] What its tables were built for.
 */

/**
 * @typedef {object} State
 * @property {Catalogue | null} catalogue Null until the server has answered.
 * @property {Place} place
 * @property {string | null} typedField All that is typed into one field makes one entry in the history.
 * @property {Readonly<Kept>} kept
 * @property {Secrets} secrets
 * @property {Run} run
 * @property {{path?: string, state?: "loading" | "shown" | "lost"}} picture The page in the preview.
 * @property {string} [remadeFor] The key of the run that was made again because its picture was missing.
 * @property {{key?: string | null, controller?: AbortController}} comparison The other boards to pick from.
 * @property {Set<string>} downloads The suffixes under way, so that a second click gives no second file.
 * @property {boolean} isFetchingBoards
 * @property {boolean} isMakingReady A PDF of the first screen is under way.
 * @property {{held: Set<Stroke>, cleared: Stroke[] | null, hasMissed: boolean}} pad `held` are being drawn.
 * @property {Play} play
 * @property {Entagon} entagon
 * @property {Tournament} tournament
 * @property {Display} display
 */

/** @returns {State} */
export function initialState() {
  return {
    catalogue: null,
    place: { view: "home", card: "", kit: { values: {}, drawn: "" }, page: 1 },
    typedField: null,
    kept: {
      lang: null,
      paper: null,
      wasPickingLanguage: false,
      kits: {},
      game: null,
      entagon: null,
      lastPlayed: null,
    },
    secrets: { values: new Map(), keys: new Map(), tab: null, sending: Promise.resolve(), isForgetting: false },
    run: { state: "idle" },
    picture: {},
    comparison: {},
    downloads: new Set(),
    isFetchingBoards: false,
    isMakingReady: false,
    pad: { held: new Set(), cleared: null, hasMissed: false },
    play: {},
    entagon: {},
    tournament: { cup: null },
    display: { rows: new Map() },
  };
}

export const state = initialState();

/**
 * The modules that change the state announce it, and the views listen.
 * @typedef {object} Events
 * @property {{isTyping?: boolean}} place The visitor went somewhere, or changed a field.
 * @property {null} arrival The visitor came by loading the page, or by Back or Forward.
 * @property {null} run
 * @property {null} play
 * @property {null} entagon
 * @property {null} tournament
 * @property {null} secret A name or a file is being held, or all are being forgotten.
 * @property {BoardAndNames} try The visitor wants to play this board.
 * @property {PlayableDeck} try-deck The visitor wants to play this deck.
 */

const events = new EventTarget();

/** @type {<Name extends keyof Events>(name: Name, detail?: Events[Name]) => void} */
export function emit(name, detail) {
  events.dispatchEvent(new CustomEvent(name, { detail }));
}

/** @type {<Name extends keyof Events>(name: Name, listener: (detail: Events[Name]) => void) => void} */
export function on(name, listener) {
  events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}
