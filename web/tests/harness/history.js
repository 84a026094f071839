/** A tab's session history, which outlasts its pages. */

export const SITE = "http://localhost";

export class History {
  entries = [];
  index = -1;

  /** `load` starts a page at the present entry, and `arrive` tells the running page that it has moved. */
  constructor(load, arrive) {
    Object.assign(this, { load, arrive });
  }

  get entry() {
    return this.entries[this.index];
  }

  /** Go to a new page. */
  navigate(address, { replace = false, referrer = "" } = {}) {
    this.#write({ url: this.#resolve(address), state: null, page: { referrer } }, replace);
    this.load();
  }

  /** Go to a "#" of the running page. */
  jump(hash) {
    this.#write({ url: this.#resolve(hash), state: null, page: this.entry.page }, false);
    this.arrive();
  }

  go(steps) {
    const [from, to] = [this.entry, this.entries[this.index + steps]];
    if (!to) return;
    this.index += steps;
    if (to.page === from.page) this.arrive();
    else this.load();
  }

  /** `later` puts a navigation off, as a browser does. */
  globals(later) {
    const session = this;
    const write = (replace) => (state, _, address) =>
      this.#write(
        { url: this.#resolve(address ?? this.entry.url), state: structuredClone(state), page: this.entry.page },
        replace,
      );
    const location = {
      assign: (address) => later(() => this.navigate(address, { referrer: this.entry.url.href })),
      replace: (address) => later(() => this.navigate(address, { replace: true, referrer: this.entry.url.href })),
      reload: () => later(this.load),
      toString: () => this.entry.url.href,
    };
    for (const part of ["href", "origin", "pathname", "search", "hash"])
      Object.defineProperty(location, part, { get: () => this.entry.url[part] });
    const history = {
      get state() {
        return session.entry.state;
      },
      pushState: write(false),
      replaceState: write(true),
      go: (steps) => later(() => this.go(steps)),
    };
    return { location, history };
  }

  #resolve(address) {
    return new URL(address, this.entry?.url ?? SITE);
  }

  #write(entry, replace) {
    if (replace) this.entries[this.index] = entry;
    else this.entries.splice(++this.index, Infinity, entry);
  }
}
