import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import {
  isInUse,
  PRESETS,
  type Preset,
  withoutPresets,
  withPreset,
} from "../../../pipeline/bee/search/presets.ts";
import { DEFAULT_VIEW, type View, viewQuery } from "../../../pipeline/bee/search/view.ts";
import { geniusOf } from "../../../pipeline/rules/ranks.ts";
import { rankName } from "../../components/wording.ts";
import { messages } from "../../messages/messages.ts";
import type { Message } from "../../messages/terms.ts";
import { SITE } from "../../setup.ts";
import { LEADERBOARD_URL } from "../../urls.ts";
import type { ChangeView } from "./use-board.ts";

/** A preset's label has the key "NAME", and its optional note has the key "NAME-note". */
const t: Record<string, Message | undefined> = messages("presets");

export const GENIUS = { rank: rankName(geniusOf(SITE.rules)[0]) };

export function Presets({ view, change }: { view: View; change: ChangeView<View> }): JSX.Element {
  const own = useRef(DEFAULT_VIEW);
  own.current = withoutPresets(view, own.current);
  const offered = PRESETS.filter(
    ({ changes }) => (SITE.hasCommon && SITE.hasCoach) || !changes.common,
  );
  const noted = offered.filter((preset) => t[`${preset.name}-note`] && isInUse(preset, view));
  const follow = (event: MouseEvent, preset: Preset): void => {
    // With a modifier, the reader wants a new tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    change((latest) => withPreset(latest, preset, own.current));
  };
  return (
    <nav class="presets needs-script" aria-label={t.label?.()}>
      <div class="cluster">
        {offered.map((preset) => (
          <a
            key={preset.name}
            href={LEADERBOARD_URL + viewQuery(withPreset(view, preset, own.current))}
            aria-current={isInUse(preset, view)}
            onClick={(event) => follow(event, preset)}
          >
            {t[preset.name]?.(GENIUS)}
          </a>
        ))}
      </div>
      {noted.map(({ name }) => (
        <p class="note" key={name}>
          <b>{t[name]?.(GENIUS)}.</b> {t[`${name}-note`]?.(GENIUS)}
        </p>
      ))}
    </nav>
  );
}
