import "./theme.css";
import packs from "virtual:python/cube-crash";
import { boot } from "../../shell/boot.ts";

boot(packs, () => import("./game.tsx"));
