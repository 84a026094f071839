import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CampaignReport } from "../bridge/types.ts";
import { formatNumber } from "../i18n/format.ts";
import { t } from "../i18n/messages.ts";
import { seasonOf, worldOf } from "../platform/worlds.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon, Star, Tally } from "../ui/icons.tsx";
import type { World } from "./world.ts";

export function chapterName({ chapters }: World, chapter: number): string {
  const world = chapters[worldOf(chapter) - 1]?.name ?? "";
  return t(
    "{season, select, 1 {{world} at dawn} 2 {{world} at dusk} 3 {{world} by night} 4 {{world} in spring} 5 {{world} in summer} 6 {{world} in autumn} 7 {{world} in winter} other {{world}}}",
    { world, season: String(seasonOf(chapter)) },
  );
}

interface Props {
  world: World;
  report: CampaignReport;
  /** Bring the map to a level. */
  jump(level: number): void;
}

/** The way to any chapter of the map. */
export function ChaptersButton(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" data-action="chapters" onClick={() => setOpen(true)}>
        <Icon name="flag" />
        {t("Chapters")}
      </button>
      {isOpen && (
        <Dialog title={t("Chapters")} onClose={() => setOpen(false)}>
          <Chapters {...props} />
        </Dialog>
      )}
    </>
  );
}

function Chapters({ world, report, jump }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  // The dialog has yet to open.
  useLayoutEffect(() => queueMicrotask(() => list.current?.querySelector<HTMLElement>("[aria-current]")?.focus()), []);
  return (
    <ol ref={list} class="chapters tall">
      {report.chapters.map(({ first, last, stars, max_stars: most }, n) => {
        const isCurrent = first <= report.current && (report.current <= last || n + 1 === report.chapters.length);
        return (
          <li key={first}>
            <button
              type="button"
              data-jump={n + 1}
              aria-current={isCurrent || undefined}
              onClick={() => jump(isCurrent ? report.current : first)}
            >
              <b>{formatNumber(n + 1)}</b>
              <span>
                {chapterName(world, n + 1)}
                <small>{t("Levels {first, number} to {last, number}", { first, last })}</small>
              </span>
              {(report.levels[first - 1]?.locked ?? true) ? (
                <span role="img" aria-label={t("locked")}>
                  <Icon name="lock" />
                </span>
              ) : (
                <span>
                  <Star earned={stars > 0} />
                  <Tally
                    shown={`${formatNumber(stars)} / ${formatNumber(most)}`}
                    spoken={t("{stars, number} of {most, plural, one {# star} other {# stars}}", { stars, most })}
                  />
                </span>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
