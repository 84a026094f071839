import "./podium.css";
import type { ComponentChildren, JSX } from "preact";
import { formatNumber } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { Avatar, Name } from "../../ui/avatar.tsx";
import { Icon } from "../../ui/icons.tsx";

export interface Placing {
  player: string;
  name: string;
  former: boolean;
  /** Null for someone who has no place. */
  rank: number | null;
  /** What earned it, in words. */
  figure: string;
}

interface Props {
  placings: Placing[];
  own?: string;
  /** The contest is over, so whoever is first has won. */
  crowned: boolean;
}

const STEPS = 3;

/** The first three on their steps, and everyone else in rows beneath. */
export function Podium({ placings, own, crowned }: Props): JSX.Element {
  const steps = placings.slice(0, STEPS).filter(({ rank }) => rank !== null);
  const rest = placings.slice(steps.length);
  return (
    <>
      {steps.length > 0 && (
        <ol class="podium">
          {steps.map(({ player, name, former, rank, figure }) => (
            <li key={player} data-rank={rank} aria-current={player === own}>
              {crowned && rank === 1 && <Icon name="crown" />}
              <Avatar name={name} player={player} former={former} />
              <Name name={name} />
              <p>
                <b>{formatNumber(rank ?? 0)}</b> {figure}
              </p>
            </li>
          ))}
        </ol>
      )}
      {rest.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <ol class="placings others" tabIndex={0} aria-label={t("Ranking")}>
          {rest.map((placing) => (
            <Row key={placing.player} placing={placing} own={own} />
          ))}
        </ol>
      )}
    </>
  );
}

export function Row(props: {
  placing: Placing;
  own?: string;
  medal?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  const { player, name, rank, figure } = props.placing;
  return (
    <li aria-current={player === props.own}>
      <b class="place" data-medal={props.medal ? rank : undefined}>
        {rank === null ? "–" : formatNumber(rank)}
      </b>
      <Name name={name} />
      <span class="figure">{figure}</span>
      {props.children}
    </li>
  );
}
