import "./screens/theme.css";
import packs from "virtual:python/bug-match";
import { mount } from "../../features/game-page/mount.tsx";
import { game } from "./game.tsx";

mount(game, packs);
