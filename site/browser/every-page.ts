import "./watch-scripts.ts";
import "../features/lookup/lookup-box.ts";
import "../features/lookup/watch-pastes.ts";
import "../shared/masking/reveal.ts";
