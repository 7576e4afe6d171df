// The other hosts that an editor's script and styles may reach. The settings, `serve` and the AWS
// stack all use these.

/** Nothing else may get into a header. Plain HTTP is only for trying a site on one's own machine. */
export const ORIGIN =
  /^(https:\/\/(\*\.(?=.*\.))?[a-z\d-]+(\.[a-z\d-]+)*|http:\/\/(localhost|127\.0\.0\.1))(:\d{1,5})?$/;

export const ORIGIN_EXAMPLE = "https://stats.example.org, in lower case and with no path";

/** The first directive of the content security policy. It allows no inline script or style. */
export function defaultSources(origins: readonly string[]): string {
  return ["default-src 'self'", ...origins].join(" ");
}
