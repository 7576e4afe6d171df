/** Other people's rows of the Scrabble bag, shown for comparison. No search starts from them. */
export const PUBLISHED_ROWS = [
  {
    author: "Laurent Lessard",
    source: "https://github.com/LaurentLessard/Riddler538",
    row: "emblazonersoothingamajigsawedunthinkinglyafforestationsquadecarboxylatediticodeveloperSupreviewerSiu",
  },
  {
    author: "Allen Ball",
    source: "his article on the Riddler's puzzle of June 28, 2019",
    row: "carboxymethylcellulosehandCraftsmansHipwiredrawerdinitrobenzenepettifoggingjudokaequatevivaaioesooiu",
  },
];
