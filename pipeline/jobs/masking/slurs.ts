// Model-labelled: English words whose chief use today is to demean people for their race, origin,
// faith, sex, sexuality or disability. The candidates came from WordNet's usage notes and the `cuss`
// package. Words that are merely rude, or whose everyday sense is innocent, are left out.

/** Each is masked with its regular inflections. Irregular and derived forms are listed. */
export const SLURS = `
  abo blackamoor boche bohunk boong bulldyke bulldyker chinaman chinamen chink chinky coolie cooly
  coon coonass dago darkey darkie darky dyke dykey fag faggot faggotry faggoty faggy fagot gaijin
  ginzo gippo gipsy golliwog golliwogg gollywog gook goy goyim goyish greaseball gringa gringo gyp
  gypper gyppo gypster gypsy halfbreed haole hebe homo honkey honkie honky hymie injun jap jew
  jewboy jigaboo kaffir kafir kike kraut ladyboy lesbo lez lezzie lezzy mick mongolism mongoloid
  mulatta mulatto nance nancy negress negro negroid nigga niggah niggaz nigger niggerdom niggerhead
  niggerish niggerism niggery nigra octoroon ofay paki papism papist papistic papistry peckerwood
  picaninny piccaninny pickaninny pikey polack pommie pommy pooftah poofter poove popery popish
  popishly quadroon raghead redneck rednecked redskin retard retardate sambo schizo schvartze schwartze
  sheeney sheenie shegetz shemale shicksa shiksa shikse shkotzim shylock spaz spazz spic spick spik
  squaw towelhead trannie tranny wetback whitey whities wigger wog woggish wop yid zipperhead
`
  .trim()
  .split(/\s+/);

/** Spelled like inflections of the above, but used only in an innocent sense. */
export const LOOK_ALIKES = [
  "chinked",
  "chinking",
  "dyked",
  "dyking",
  "fagged",
  "fagging",
  "fagoted",
  "fagoting",
  "retarding",
];
