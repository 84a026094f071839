import "./theme.css";
import packs from "virtual:python/halloween-connect";
import { boot } from "../../shell/boot.ts";

boot(packs, () => import("./game.tsx"));
