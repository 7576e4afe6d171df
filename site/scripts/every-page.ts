import "../bee/lookup-box.ts";
import "../masking/reveal.ts";
