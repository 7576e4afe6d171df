// Model-labelled: English words whose chief use today is to demean people for their race, origin,
// faith, sex, sexuality or disability. The candidates came from WordNet's usage notes and the `cuss`
// package. Words that are merely rude, or whose everyday sense is innocent, are left out.

/** Each is masked with its regular forms. Other spellings, compounds and the rest are listed. */
export const SLURS = `
  abbo abo blackamoor boche bogtrotter bohunk boong bulldyke bulldyker chinaman chinamen chink
  chinky coolie cooly coon coonass dago darkey darkie darky dikey diky dyke dykey dyky fag faggot
  faggotry faggoty faggy fagot gaijin ginzo gip gipper gippo gipsy golliwog golliwogg gollywog gook
  goy goyim goyishe greaseball gringa gringo gyp gypper gyppo gypster gypsy halfbreed haole hebe
  heeb homo honkey honkie honky hunkie hymie injun jap jew jewboy jewfish jigaboo kaffir kafir
  kanaka kike kraut kyke ladyboy lesbo lez lezzie lezzy mick mong mongol mongoloid mulatta mulatto
  nance nancified nancy negress negro negroid nigga niggah niggaz nigger niggerhead niggery nignog
  nigra nitchie octaroon octoroon ofay oldsquaw paki papism papist papistic papistical papistry
  peckerwood picaninny piccaninny pickaninny pikey polack pommie pommy pooftah poofter poove popery
  popish pouftah poufter quadroon quintroon raghead redneck rednecked redskin retard retardate sambo
  schizo schizy schizzy schvartze schwartze sheeney sheenie shegetz shemale shicksa shickse shiksa
  shikse shikseh shkotzim shvartze shylock spaz spazz spazzy spic spick spik squaw squawfish
  squawroot towelhead trannie tranny wetback whitey whities wigga wigger wog wop yid yiddo
  zipperhead
  beaner blackfellow chinkie chola cholo coloreds coloureds eyetie gabacho gyppy hottentot jewess
  lubra mongolian paleface pocho redman shvartzer squarehead squawberry squawbush squawweed
`
  .trim()
  .split(/\s+/);

/** Spelled like forms of the above, but used only in an innocent sense. */
export const LOOK_ALIKES = `
  chinked chinking dyked dyking fagged fagging fagoted fagoting retarding sheenier sheeniest
  sheeniness whitier whitiest
`
  .trim()
  .split(/\s+/);
