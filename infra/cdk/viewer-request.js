// CloudFront runs this file, as it stands, on every request. Its runtime has no modules, and only
// some of the syntax that came after ES5: no destructuring, spread, `?.`, `??` or bare `catch`.

/** @typedef {{ value: string, multiValue?: { value: string }[] }} Parameter */
/** @typedef {{ uri: string, querystring: Record<string, Parameter> }} ViewerRequest */

/** No file has this name, so asking the bucket for it gives the site's own 404 page. */
const MISSING = "/.missing";

/** Dot files, such as the publisher's lock and state, are no part of the site. */
const HIDDEN = /\/\.(?!well-known\/)/;

/** @type {(event: { request: ViewerRequest }) => object} */
// biome-ignore lint/correctness/noUnusedVariables: CloudFront calls it by name.
function handler(event) {
  const request = event.request;
  if (!isPublic(request.uri)) {
    request.uri = MISSING;
  } else if (request.uri.endsWith("/")) {
    request.uri += "index.html";
  } else if (!/\.[^/]*$/.test(request.uri)) {
    return redirect(`${localPath(request.uri)}/${queryString(request.querystring)}`);
  }
  return request;
}

/**
 * Judges the decoded path, as that is the key that the bucket looks up.
 * @type {(uri: string) => boolean}
 */
function isPublic(uri) {
  try {
    return !HIDDEN.test(decodeURIComponent(uri));
  } catch (_malformed) {
    return false;
  }
}

/**
 * A browser would read `//host` and `/\host` as another site.
 * @type {(uri: string) => string}
 */
function localPath(uri) {
  return uri.replace(/^\/+/, "/").replace(/[^!-~]+|\\/g, (text) => encodeURIComponent(text));
}

/**
 * CloudFront hands over names and values still encoded.
 * @type {(parameters: Record<string, Parameter>) => string}
 */
function queryString(parameters) {
  const pairs = Object.keys(parameters).map((name) => {
    const values = parameters[name].multiValue || [parameters[name]];
    return values.map((each) => `${name}=${each.value}`).join("&");
  });
  return pairs.length > 0 ? `?${pairs.join("&")}` : "";
}

/** @type {(location: string) => object} */
function redirect(location) {
  return {
    statusCode: 301,
    statusDescription: "Moved Permanently",
    headers: { location: { value: location } },
  };
}
