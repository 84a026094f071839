import "./level-map.css";
import "./seasons.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound } from "../audio/sound.ts";
import type { CampaignReport, Kind, LevelReport, Options } from "../bridge/types.ts";
import { formatNumber } from "../i18n/format.ts";
import { named, t } from "../i18n/messages.ts";
import { seasonOf, worldOf } from "../platform/worlds.ts";
import type { HomeProps } from "../play/screens.ts";
import { Icon, Star, Tally } from "../ui/icons.tsx";
import { toast } from "../ui/toast.ts";
import { ChaptersButton, chapterName } from "./chapters.tsx";
import { Finale } from "./finale.tsx";
import { Character } from "./map-character.tsx";
import { Scenery } from "./map-scenery.tsx";
import { Signpost } from "./map-signpost.tsx";
import { levelByKey, Stone, showLevel } from "./map-stone.tsx";
import { Ways } from "./map-ways.tsx";
import { place, Route } from "./route.ts";
import { useUnderway } from "./underway.ts";
import type { World } from "./world.ts";

const UNREACHED: Omit<LevelReport, "level"> = { locked: true, owed: false, stars: 0, crown: false, best: null };

interface Props<K extends Kind> extends HomeProps<K> {
  world: World;
  /** Buttons for the game's own ways to play, which go behind More. */
  children?: ComponentChildren;
}

/** A campaign's menu: a journey through the game's world, with the ways to play under it. */
export function LevelMap<K extends Kind & { report: CampaignReport }>(props: Props<K>): JSX.Element {
  const { table, report, world, levels, near } = props;
  const eased = table.game.way?.().relaxed;
  const [{ level: first = 1, chapter = 1 } = {}, last] = [levels[0], levels.at(-1)?.level ?? 1];
  const { current, stars, max_stars: most } = report;
  const route = new Route(levels, world.endless);
  const games = useUnderway(table, report, Boolean(eased));
  const underway = games.map(({ level }) => level);
  const ahead = levels.find(({ level, teaches }) => teaches && level > current && !report.levels[level - 1]?.stars);
  const lesson = ahead?.teaches && world.lesson?.(ahead.teaches);
  const go = (options: Options) => table.go(options);
  const chapterOf = (chapter: number) => world.chapters[worldOf(chapter) - 1];

  const road = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const centre = () => road.current?.querySelector(`[data-level="${near}"]`)?.scrollIntoView({ block: "center" });
    centre();
    // Turning a phone changes the map's scale, which would leave it scrolled to somewhere else.
    const upright = matchMedia("(orientation: portrait)");
    upright.addEventListener("change", centre);
    return () => upright.removeEventListener("change", centre);
  }, [near]);

  const [chosen = near, setFocused] = useState<number>();
  const focused = first <= chosen && chosen <= last ? chosen : near;
  function stepByKey(event: KeyboardEvent): void {
    const level = levelByKey(event.key, focused, first, last);
    if (!level) return;
    event.preventDefault();
    showLevel(level, "nearest");
  }

  function stoneAt(level: number, name: string, finale: boolean): JSX.Element {
    const entry = report.levels[level - 1] ?? { ...UNREACHED, level };
    const { locked } = entry;
    function pick(): void {
      sound("tick");
      if (locked && (report.levels[level - 2]?.locked ?? true))
        toast(t("Win the levels before this one to unlock it."));
      else if (locked) toast(t("Win level {level, number} to unlock this one.", { level: level - 1 }));
      else go({ level });
    }
    const state = { name, locked, finale, current: level === current, underway: underway.includes(level) };
    return (
      <li key={level} style={place(route.at(level))}>
        <Stone
          {...entry}
          {...state}
          keepsake={entry.stars > 0 && world.keepsake?.(level)}
          tabStop={level === focused}
          onFocus={() => setFocused(level)}
          onClick={pick}
        />
      </li>
    );
  }

  return (
    <div class="home">
      <div class="totals">
        <span>
          <Star earned />
          <Tally
            shown={`${formatNumber(stars)} / ${formatNumber(most)}`}
            spoken={t("{stars, number} of {most, plural, one {# star} other {# stars}}", { stars, most })}
          />
        </span>
        {eased && (
          <span class="eased">
            <Icon name="moon" />
            {t("Take your time")}
          </span>
        )}
        <ChaptersButton world={world} report={report} jump={(level) => table.showOnMap(level)} />
      </div>
      {/* Without a tabIndex, Firefox makes whatever scrolls a stop for Tab. */}
      <section ref={road} class="road" tabIndex={-1} aria-label={t("Levels")} onKeyDown={stepByKey}>
        <div class="land" data-season={seasonOf(chapter)} style={{ "--height": route.height }}>
          {/* Each picture's top overlaps the foot of the next, so the earlier ones are drawn last. */}
          {route.stretches.toReversed().map((stretch) => (
            <Scenery
              key={stretch.first}
              route={route}
              stretch={stretch}
              picture={chapterOf(stretch.chapter)?.picture}
            />
          ))}
          <div class="weather" />
          <Logo>{world.logo}</Logo>
          {route.stretches.map(({ chapter, first, finale, levels }) => (
            <div key={first}>
              <h2 class="chapter" style={place([0, route.at(first)[1]])}>
                {chapterName(world, chapter)}
              </h2>
              <ol>{levels.map(({ level, name }) => stoneAt(level, named(name), level === finale))}</ol>
            </div>
          ))}
          {lesson && <Signpost key={ahead.level} {...lesson} level={ahead.level} at={route.at(ahead.level)} />}
          {first <= current && current <= last && (
            <Character game={table.game.id} picture={world.character} route={route} level={current} />
          )}
        </div>
      </section>
      <Ways canEase={eased !== undefined} report={report} go={go} resumes={underway.includes(current)}>
        {props.children}
      </Ways>
      {games.map(
        ({ finale = 0, attempt }) =>
          report.finished.includes(finale) && (
            <Finale key={attempt} load={table.game.toys} chapter={finale} attempt={attempt} />
          ),
      )}
    </div>
  );
}

/** It fades as the map carries it towards the buttons, so that it never lies under them. */
function Logo({ children }: { children: ComponentChildren }): JSX.Element {
  const logo = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = logo;
    const { top = 0, left = 0 } = document.querySelector(".ways")?.getBoundingClientRect() ?? {};
    const covered = left > innerWidth / 2 ? 0 : innerHeight - top;
    const clear = new IntersectionObserver(
      (seen) => current?.classList.toggle("covered", (seen.at(-1)?.intersectionRatio ?? 1) < 0.95),
      { rootMargin: `-50px 0px ${-covered}px`, threshold: 0.95 },
    );
    if (current) clear.observe(current);
    return () => clear.disconnect();
  }, []);
  return (
    <div ref={logo} class="trailhead" aria-hidden="true">
      {children}
    </div>
  );
}
