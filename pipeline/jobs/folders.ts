/** Where output goes, under the working folder, unless a command is told otherwise. */
export const DEFAULT_ARTIFACTS_FOLDER = "out/artifacts";
export const DEFAULT_SITE_FOLDER = "out/site";

/** The artifacts' folder within a built site. */
export const SITE_DATA_FOLDER = "data";
