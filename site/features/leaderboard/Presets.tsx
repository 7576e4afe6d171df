import type { JSX } from "preact";
import { isInUse, PRESETS, type Preset, withPreset } from "../../../pipeline/bee/search/presets.ts";
import { type View, viewQuery } from "../../../pipeline/bee/search/view.ts";
import { SITE } from "../../setup.ts";
import { LEADERBOARD_URL } from "../../urls.ts";
import type { ChangeView } from "./use-board.ts";

export function Presets({ view, change }: { view: View; change: ChangeView<View> }): JSX.Element {
  const offered = PRESETS.filter(({ changes }) => SITE.hasCommon || !changes.common);
  const noted = offered.filter((preset) => preset.note && isInUse(preset, view));
  const follow = (event: MouseEvent, preset: Preset): void => {
    // With a modifier, the reader wants a new tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    change((latest) => withPreset(latest, preset));
  };
  return (
    <nav class="presets needs-script" aria-label="Presets">
      <div class="cluster">
        {offered.map((preset) => (
          <a
            key={preset.name}
            href={LEADERBOARD_URL + viewQuery(withPreset(view, preset))}
            aria-current={isInUse(preset, view)}
            onClick={(event) => follow(event, preset)}
          >
            {preset.name}
          </a>
        ))}
      </div>
      {noted.map(({ name, note }) => (
        <p class="note" key={name}>
          <b>{name}.</b> {note}
        </p>
      ))}
    </nav>
  );
}
