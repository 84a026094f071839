/**
 * Runs before a page's modules, and speaks up when they cannot run. It is a plain script in old syntax, served as it
 * is written, because it must work in the very browsers that cannot read the rest.
 */
(() => {
  const isRecent =
    "CompressionStream" in window &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)");

  /** No catalogue has downloaded yet, so the build writes this script's few messages here, in every language. */
  const WORDS = { en: [] };

  function storedLanguage() {
    try {
      const turn = sessionStorage.getItem("puzzlebox/turn") || localStorage.getItem("puzzlebox/turn") || "{}";
      const seat = JSON.parse(turn).seat;
      return JSON.parse(localStorage.getItem(`puzzlebox${seat ? `-${seat}` : ""}.language`)).tag;
    } catch (_) {
      return "";
    }
  }

  const language = [(/[?&]lang=(\w+)/.exec(location.search) || [])[1], storedLanguage()]
    .concat(navigator.languages)
    .map((tag) => String(tag).toLowerCase().split(/[-_]/)[0])
    .find((tag) => Array.isArray(WORDS[tag]));

  function t(english) {
    return WORDS[language || "en"][WORDS.en.indexOf(english)] || english;
  }

  function stop(reason) {
    const message = document.getElementById("loading");
    if (!message || document.body.dataset.stopped) return;
    message.removeAttribute("id");
    message.setAttribute("role", "alert");
    message.textContent = reason;
    document.querySelector(".stalled").classList.remove("stalled");
    Object.assign(document.body.dataset, { state: "ready", stopped: "true" });
  }

  function failToDownload() {
    // WebKit holds a failed preload against every later page, until the file is asked for in another way.
    for (const link of document.querySelectorAll("link[rel$=preload], link[rel=stylesheet]"))
      fetch(link.href).catch(() => {});
    stop(t("Puzzlebox did not download. Check your connection."));
  }

  function check() {
    document.getElementById("loading").textContent = t("Loading…");
    document.querySelector(".splash a").textContent = t("Try again");
    // A server forbids this by a header, but a file host sends none.
    if (top !== self && document.body.dataset.page !== "embed") stop(t("Open this page in a tab of its own."));
    else if (!isRecent)
      stop(
        t(
          "This browser is too old. Please update it. Puzzlebox needs iOS or Safari 16.4, Chrome 111 or Firefox 121, or newer.",
        ),
      );
    else if (!window.WebAssembly)
      stop(t("Puzzlebox needs WebAssembly, which this browser has turned off, as Lockdown Mode does."));
    document.querySelector("script[type=module]").addEventListener("error", failToDownload);
    addEventListener("downloadfailed", failToDownload);
    // A link to the page's own address would not reload one that has a "#" in it.
    document.querySelector(".splash a").addEventListener("click", (event) => {
      event.preventDefault();
      location.reload();
    });
  }

  /** A map needs no board. So it is this script that asks for one, a round trip before the page's modules could. */
  function preloadBoard() {
    const listed = document.querySelector("meta[name=board]");
    if (!listed || !(location.search || location.hash)) return;
    for (const href of listed.content.split(" "))
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "modulepreload", crossOrigin: "", href }),
      );
  }

  if (isRecent) preloadBoard();
  // The page has been read by then, and its modules have yet to run.
  document.addEventListener("readystatechange", check, { once: true });
})();
