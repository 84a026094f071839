import "./theme.css";
import packs from "virtual:python/number-pairs";
import { boot } from "../../shell/boot.ts";

boot(packs, () => import("./game.tsx"));
