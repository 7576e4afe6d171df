// The artifacts, read once for the whole build. Only pages import this; browsers use fetch-data.ts.
import { ORDER_VARIABLE, type SiteOrder } from "../../pipeline/artifacts/site-order.ts";
import { readArtifacts } from "../../pipeline/artifacts/store.ts";

const orderJson = process.env[ORDER_VARIABLE];
if (!orderJson) throw new Error('The pages have no artifacts to read. Run "wordpeak build".');

export const order: SiteOrder = JSON.parse(orderJson);

export const results = await readArtifacts(order.data);
