// The addresses of the editor's files, which a build has put in site/theme/.
const files = import.meta.glob<string>("../theme/{logo.*,icon.png,script.js}", {
  query: "?url",
  import: "default",
  eager: true,
});

function urlOf(name: string): string | undefined {
  return Object.entries(files).find(([path]) => path.startsWith(`../theme/${name}.`))?.[1];
}

export const THEME = {
  logo: urlOf("logo") ?? urlOf("icon"),
  icon: urlOf("icon"),
  script: urlOf("script"),
};
