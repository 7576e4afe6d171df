import "./watch-scripts.ts";
import "../features/lookup/lookup-box.ts";
import "../shared/masking/reveal.ts";
