import "./screens/theme.css";
import packs from "virtual:python/wordling";
import { mount } from "../../features/game-page/mount.tsx";
import { game } from "./game.tsx";
import { likelyLanguage, packName, prefs } from "./prefs.ts";

// Only a guess, to start the download early: the rules ask for whichever list they really need.
const query = new URLSearchParams(location.search);
const length = query.get("length") ?? query.get("answer")?.length ?? (location.search ? 5 : prefs.value.length);

mount(game, packs, packName(likelyLanguage(), length));
