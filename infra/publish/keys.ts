/** Under the site's prefix, the folder of the publisher's own files. The CDN must not serve it. */
export const PRIVATE_FOLDER = ".wordpeak/";

export const LOCK_PATH = `${PRIVATE_FOLDER}lock.json`;
export const STATE_PATH = `${PRIVATE_FOLDER}state.json.gz`;
