import "./screens/theme.css";
import packs from "virtual:python/halloween-connect";
import { mount } from "../../features/game-page/mount.tsx";
import { game } from "./game.tsx";

mount(game, packs);
