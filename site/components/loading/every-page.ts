import "./watch-scripts.ts";
import "../../features/lookup/lookup-box.ts";
import "../../features/lookup/watch-pastes.ts";
import "../masking/reveal.ts";
