// Finds the meaning that a reader thinks of first, from how often WordNet's sample uses each.
import type { Lemma, Meaning } from "./wordnet.ts";

/** The sample counts a base's forms together. About this share of its uses are in any one form. */
const SHARE_OF_A_FORM = 0.25;

/** Added to each count, so that one use in the sample does not outweigh many unseen meanings. */
const ADDED_USES = 0.4;

/**
 * Model-labelled: short, common words whose counts point to a meaning that is not the usual one
 * today. The sample is small and old, so its LINER is a hit in baseball. Hints take short words first.
 */
const MISLEADING = new Set(
  `above aerial affair affirm afloat agent airway allied annual apogee arena avenue award backer
  base beef berth bible binder birth bloat bogey bonus bout breech brute buffer buffet burner
  cake carton cell chaff chain chief chilly chunky civil claret clever client cloudy combo
  cortex crane cranky creamy croak crust dabble dealer delve dense derive devour dint disc
  docket dosed down dwarf ebony emit enemy engulf ensue entail fairly feeble fiver flank fluid
  fussy fuzzy galaxy gear gently genus germ ghost ghoul globe glove glut gourd grade grill
  hacker hardly hell humane hurdle invert jaded jihad jowl kale knead knotty lager lazy leggy
  lick linden liner lineup list litany loiter looted lucky maimed maple marine mete mince mite
  mobile modify mound myrtle nicety nobody octave olive omit ounce outfit outlet pare parked
  pearly phylum pill pique placid plague plant plum polar polka pommel pooch poor prank pretty
  price prompt puke pundit quail quartz queen queer rasp ravage recoup redeem rift rigor ripper
  rivet rooter sable salon salty sandy saver shear shell shunt slain slime soil stalk stile
  stock stud sulky table tablet tailor tally tarry thatch thinly thorn thou title token trial
  troy undue unfold unwed vacant vernal vinyl voodoo wafer whale woof yeah`.split(/\s+/),
);

/**
 * The meaning that has more than half of a word's uses, if there is one. `own` are the word's
 * entries, and `bases` those of the words that it is a form of.
 */
export function usualMeaning(own: Lemma[], bases: Lemma[]): Meaning | undefined {
  let total = 0;
  let most = 0;
  let usual: Meaning | undefined;
  for (const entry of [...own, ...bases]) {
    const share = own.length === 0 || own.includes(entry) ? 1 : SHARE_OF_A_FORM;
    for (const meaning of entry.meanings) {
      const weight = share * meaning.uses + ADDED_USES;
      total += weight;
      if (weight <= most) continue;
      most = weight;
      usual = MISLEADING.has(entry.base) ? undefined : meaning;
    }
  }
  // A tie must not be decided by a rounding error.
  return most > total / 2 + 1e-9 ? usual : undefined;
}
