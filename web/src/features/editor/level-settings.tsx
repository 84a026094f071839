/** The level's size, limits and stars, and its file. */

import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Kind } from "../../bridge/types.ts";
import { formatNumber } from "../../i18n/format.ts";
import { t } from "../../i18n/messages.ts";
import { handOver } from "../../online/hand-over.ts";
import { useTask } from "../../online/task.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { resized } from "./canvas.ts";
import type { Setting } from "./kit.ts";
import type { Workshop } from "./workshop.ts";

interface Props<K extends Kind> {
  shop: Workshop<K>;
}

export function LevelSettings<K extends Kind>({ shop, onClose }: Props<K> & { onClose(): void }): JSX.Element {
  const [{ kit }, draft] = [shop, shop.draft.value];
  const rows = draft.rows.value;
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  // What is cut off comes back, for as long as this is open.
  const [whole] = useState(rows);
  const resize = (across: number, down: number) =>
    draft.paint(resized(whole, across, down, kit.blank[0]?.charAt(0)), whole);
  const scenery: Setting = { key: "chapter", label: t("Scenery"), range: [1, 32], unset: formatNumber(1) };
  const [run, outcome] = useTask();
  const save = () =>
    run(async () => {
      const design = shop.proving.verdict.value.finding?.design ?? draft.design.value;
      const name = [shop.game.id, ...(String(draft.design.value.name ?? "").match(/[\p{L}\p{N}]+/gu) ?? [])].join("-");
      const file = new File([`${JSON.stringify(design, null, 2)}\n`], `${name}.json`, { type: "application/json" });
      return (await handOver(file)) ? t("Saved.") : "";
    });
  return (
    <Dialog title={t("Size and rules")} onClose={onClose}>
      <Stepper
        label={t("Columns")}
        name="columns"
        value={width}
        range={kit.columns}
        set={(own) => resize(own, height)}
      />
      <Stepper label={t("Rows")} name="rows" value={height} range={kit.rows} set={(own) => resize(width, own)} />
      {[...kit.settings(), scenery].map((setting) => (
        <Row key={setting.label} shop={shop} setting={setting} />
      ))}
      <p class="note">
        {t("A pale number is the solver’s proposal. Type your own, or empty the field to have it back.")}
      </p>
      <p class="note" role="status">
        {shop.proving.verdict.value.remark}
      </p>
      {outcome}
      <Button icon="download" action="save-file" label={t("Save as a file")} onClick={save} />
    </Dialog>
  );
}

function Stepper(props: {
  label: string;
  name: string;
  value: number;
  range: [number, number];
  set(value: number): void;
}): JSX.Element | false {
  const { label, name, value, range, set } = props;
  return (
    range[0] < range[1] && (
      <fieldset class="setting" aria-label={label}>
        <span aria-hidden="true">{label}</span>
        <span class="stepper">
          <IconButton
            icon="minus"
            action={`fewer-${name}`}
            label={t("Fewer")}
            repeats
            disabled={value <= range[0]}
            onClick={() => set(value - 1)}
          />
          <output>{formatNumber(value)}</output>
          <IconButton
            icon="plus"
            action={`more-${name}`}
            label={t("More")}
            repeats
            disabled={value >= range[1]}
            onClick={() => set(value + 1)}
          />
        </span>
      </fieldset>
    )
  );
}

function Row<K extends Kind>({ shop, setting }: Props<K> & { setting: Setting }): JSX.Element {
  const { key, index, label, range: [least, most] = [0, 0], among, unset = "" } = setting;
  const draft = shop.draft.value;
  const id = useId();
  // The last proposal stays while the next is being worked out.
  const known = useRef<unknown>(undefined);
  known.current =
    draft.design.value[key] ??
    shop.proving.verdict.value.finding?.design[key] ??
    (shop.kit.proposed.includes(key) ? known.current : undefined);
  const list = Array.isArray(known.current) ? (known.current as number[]) : undefined;
  const shown = String((index === undefined ? known.current : list?.[index]) ?? "");
  const isChosen = draft.isChosen(key);
  // It is written only when the design changes, so that a proof which comes in does not wipe what is being typed.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (field.current) field.current.value = isChosen ? shown : "";
  }, [isChosen && shown]);

  function set(field: HTMLInputElement): void {
    const value = Math.max(least, Math.min(most, Math.round(Number(field.value))));
    const length = shop.kit.settings().filter((own) => own.key === key).length;
    // No star may be easier than the one before it, so the others give way.
    const beside = (other: number, at: number) =>
      Math[at > (index ?? 0) === Boolean(shop.kit.isRising) ? "max" : "min"](other, value);
    const values = Array.from({ length }, (_, at) => (at === index ? value : beside(list?.[at] ?? value, at)));
    draft.change({ [key]: field.value === "" ? undefined : index === undefined ? value : values }, {});
    if (field.value !== "") field.value = String(value);
  }

  return (
    <div class="part setting">
      <label for={id}>{label}</label>
      {among ? (
        <select
          id={id}
          class="picker"
          name={key}
          value={shown}
          onChange={({ currentTarget }) => draft.change({ [key]: currentTarget.value || undefined }, {})}
        >
          {[...among, ...(among.some(([value]) => value === shown) ? [] : [[shown, t("As it was")]])].map(
            ([value, words]) => (
              <option key={value} value={value}>
                {words}
              </option>
            ),
          )}
        </select>
      ) : (
        <input
          ref={field}
          id={id}
          name={key + (index ?? "")}
          type="number"
          inputMode="numeric"
          min={least}
          max={most}
          placeholder={isChosen ? "" : shown || unset}
          onChange={({ currentTarget }) => set(currentTarget)}
        />
      )}
    </div>
  );
}
