import "../features/lookup/lookup-box.ts";
import "../shared/masking/reveal.ts";
