import { render } from "preact";
import { ChainFinder } from "./ChainFinder.tsx";

render(<ChainFinder />, document.getElementById("chain-finder") as HTMLElement);
