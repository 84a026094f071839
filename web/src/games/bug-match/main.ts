import "./theme.css";
import packs from "virtual:python/bug-match";
import { boot } from "../../shell/boot.ts";

boot(packs, () => import("./game.tsx"));
