import "./theme.css";
import python from "virtual:python/cube-crash";
import { boot } from "../../shell/boot.ts";

boot(python, () => import("./game.tsx"));
