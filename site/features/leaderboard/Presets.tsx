import type { JSX } from "preact";
import { isInUse, PRESETS, withPreset } from "../../../pipeline/bee/search/presets.ts";
import { type View, viewQuery } from "../../../pipeline/bee/search/view.ts";
import { LEADERBOARD_URL } from "../../urls.ts";
import type { SetView } from "./use-view.ts";

interface Props {
  view: View;
  setView: SetView;
  hasCommon: boolean;
}

export function Presets({ view, setView, hasCommon }: Props): JSX.Element {
  const offered = PRESETS.filter((preset) => hasCommon || !preset.changes.common);
  const current = offered.findLast((preset) => isInUse(preset, view));
  const follow = (event: MouseEvent, next: View): void => {
    // With a modifier, the reader wants a new tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    setView(next);
  };
  return (
    <nav class="presets needs-script" aria-label="Presets">
      <div class="cluster">
        {offered.map((preset) => (
          <a
            key={preset.name}
            href={LEADERBOARD_URL + viewQuery(withPreset(view, preset))}
            aria-current={isInUse(preset, view)}
            onClick={(event) => follow(event, withPreset(view, preset))}
          >
            {preset.name}
          </a>
        ))}
      </div>
      {current?.note && (
        <p class="note">
          <b>{current.name}.</b> {current.note}
        </p>
      )}
    </nav>
  );
}
