import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Kind } from "../../bridge/types.ts";
import { formatPercent } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { gameAddress } from "../../platform/site.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ShareButton } from "../../ui/share.tsx";
import { Chart } from "./chart.tsx";
import type { Review } from "./review.ts";

/** Above the board: how the whole game went, and how far the coach has got. */
export function Summary<K extends Kind>({ review }: { review: Review<K> }): JSX.Element {
  const { findings, studying } = review.state.value;
  const { percent } = findings;
  const summary = review.say(findings.summary_messages);
  const replay = `${t("A game of {game}, move by move. It gives the puzzle away!", { game: review.table.game.title() })}\n${gameAddress(review.table.game.id)}${location.hash}`;
  return (
    <section class="summary" aria-label={t("The coach")}>
      <p>
        {percent < 100 && (
          <b>
            {studying
              ? t("Studying {part}.", { part: formatPercent(percent) })
              : t("Stopped at {part}.", { part: formatPercent(percent) })}{" "}
          </b>
        )}
        {summary || (percent === 100 && t("There are no moves to go over."))}
      </p>
      {percent < 100 && (
        <>
          <progress value={percent} max={100} aria-label={t("Studied")} />
          <IconButton
            icon={studying ? "stop" : "restart"}
            action={studying ? "cancel" : "study"}
            label={studying ? t("Stop studying") : t("Go on studying")}
            onClick={() => (studying ? review.stopStudying() : review.study())}
          />
        </>
      )}
      <ShareButton icon label={t("Share this replay")} text={replay} />
    </section>
  );
}

/** Below the board: the note on the coming move, the chart that is also the scrubber, and the buttons. */
export function Controls<K extends Kind>({ review }: { review: Review<K> }): JSX.Element {
  const { made, moment, findings, advice, playing } = review.state.value;
  const { length } = review;
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.querySelector("input")?.focus({ focusVisible: false }), []);
  const turning = findings.turning_points.includes(made);
  const value = findings.values[made];
  const place = made < length ? t("Move {move, number} of {length, number}", { move: made + 1, length }) : t("The end");
  const ending = {
    won: t("Won after {length, plural, one {# move} other {# moves}}.", { length }),
    lost: t("Lost after {length, plural, one {# move} other {# moves}}.", { length }),
    playing: t("Left unfinished after {length, plural, one {# move} other {# moves}}.", { length }),
  }[review.end.view.status];
  const note = made < length ? review.say(findings.notes[made]?.messages ?? []) : ending;
  const measure = review.say([findings.measure_message]);
  /** On iOS a range moves only by its thumb, so a finger is followed here. */
  function scrub({ pointerType, buttons, clientX }: PointerEvent): void {
    const chart = panel.current?.querySelector(".chart")?.getBoundingClientRect();
    if (chart && buttons && pointerType !== "mouse")
      review.seek(Math.round((length * (clientX - chart.left)) / chart.width));
  }
  return (
    // As a dialog it keeps the arrow keys, which would otherwise go to the board.
    <section ref={panel} class="review" role="dialog" aria-label={t("Review", {}, "title.review")}>
      <h2>
        {place} {turning && <mark>{t("Turning point")}</mark>}
        <span>{t("{score, plural, one {# point} other {# points}}", { score: moment.view.score })}</span>
      </h2>
      <p class="comment">
        {note || t("Not studied yet.")} <b>{advice?.shown}</b>
      </p>
      <div class="plot">
        <Chart findings={findings} at={made} />
        <small>{typeof value === "number" ? t("{measure}: {value, number}", { measure, value }) : measure}</small>
        <input
          type="range"
          aria-label={t("Position")}
          aria-valuetext={place}
          max={length}
          value={made}
          onInput={({ currentTarget }) => review.seek(currentTarget.valueAsNumber)}
          onPointerDown={scrub}
          onPointerMove={scrub}
        />
      </div>
      <div class="transport">
        <IconButton
          icon="back"
          action="step-back"
          label={t("Step back")}
          repeats
          disabled={!made}
          onClick={() => review.seek(made - 1)}
        />
        <IconButton
          icon={playing ? "pause" : "play"}
          action={playing ? "pause" : "play"}
          label={playing ? t("Pause") : t("Play", {}, "replay.play")}
          onClick={() => (playing ? review.pause() : review.play())}
        />
        <IconButton
          icon="onward"
          action="step"
          label={t("Step")}
          repeats
          disabled={made === length}
          onClick={() => review.seek(made + 1)}
        />
        <IconButton
          icon="diamond"
          action="turning-point"
          label={t("Next turning point")}
          repeats
          disabled={!findings.turning_points.length}
          onClick={() => review.nextTurningPoint()}
        />
        <Button
          primary
          action="try"
          label={t("Try from here")}
          disabled={moment.view.status !== "playing"}
          onClick={() => review.tryFromHere()}
        />
      </div>
    </section>
  );
}
