import { hydrate, render } from "preact";
import { type ExplorerProps, RowExplorer } from "./RowExplorer.tsx";
import { Workbench } from "./Workbench.tsx";

const recordRoot = document.getElementById("record") as HTMLElement;
const record: ExplorerProps = JSON.parse(recordRoot.dataset.record as string);

hydrate(<RowExplorer {...record} />, recordRoot);
render(
  <Workbench
    field={document.querySelector("#workbench textarea") as HTMLTextAreaElement}
    bag={record.bag}
    record={record.scored}
  />,
  document.getElementById("workbench-form") as HTMLElement,
);
