"""The runner's own words in the reasons that `why` and `ground` give. Each is whole, as in phrases.py.

A `{claim}` says that an atom is true or false, and a `{place}` is a rule's file and line.
"""

# --- Claims ---
IS_TRUE = "{atom} is true"
IS_FALSE = "{atom} is false"
NONE_IS_TRUE = "{atom} is false, whatever stands for _"
NEVER_TRUE = '{atom}, "{sentence}", is false'
WORDED = "{sentence} [{literal}]"
IT = "it"

# --- True atoms ---
FACT = "{atom} is a fact ({place})."
WORDED_FACT = "{claim}. That is a fact ({place})."
GIVEN = "{atom} is given by the puzzle."
WORDED_GIVEN = "{claim}. The puzzle gives that."
SET_EXTERNAL = "{claim}. {place} declares {it} #external, and sets it."
DERIVED = "{claim}, by {place}."
DERIVED_BECAUSE = "{claim}, by {place}, because"
CHOSEN = "{claim}. It is chosen, as {place} allows."
CHOSEN_BECAUSE = "{claim}. It is chosen, as {place} allows, because"
ONE_HEAD = "{claim}. It is the head that this answer takes from {place}."
ONE_HEAD_BECAUSE = "{claim}. It is the head that this answer takes from {place}, which applies because"
SATURATED = (
    "{claim}. {place} needs only one of its heads, but the answer cannot be made smaller:"
    " each way to do without {atom} derives it after all."
)
TAKEN_AS_TRUE = "{claim}. It is its own condition in {place}, and that leaves a choice."

# --- False atoms ---
NO_RULE = "{claim}. No rule or fact gives {it}."
OTHER_ATOMS = "{claim}. No rule or fact gives {it}: the head at {place} does not fit."
NEAREST_ATOM = "The nearest true atom is {atom}."
NO_PREDICATE = "{claim}. No rule or fact gives any {predicate}."
OTHER_PREDICATE = "Did you mean {predicates}?"
ONE_WAY = "{claim}. Only {place} could give {it}, and that {fails}."
EACH_WAY = "{claim}. Each way to get {it} fails:"
WAY = "{place} {fails}."
NEAREST_WAY = "The nearest miss is {place}, which {fails}."
ALSO_LACKS = "It also needs {conditions}."
WITH_VALUES = "{place} (with {values})"
NOT_CHOSEN = "{claim}. {place} allows {it}, but it is not chosen."
TAKEN_AS_FALSE = (
    "{claim}. {place} {fails}, which in turn depends on {atom}."
    " A circle through `not` leaves a choice, and this is the side that was taken."
)
ONLY_OTHER_HEAD = "{claim}. {place} needs only one of its heads, and another holds:"
UNSET_EXTERNAL = (
    "{claim}. {place} declares {it} #external, and nothing sets it. Write it as a fact to set it."
)
CIRCLE = "{claim}. Only a circle could give {it}, and no rule from outside supports the circle:"
IN_CIRCLE = "For {atom}, {place} {fails}."
SAME_CIRCLE = "{claim}. It is in the same circle."
ENDLESS = "{claim}. The grounder never makes {it}. Its reasons may have no end, so they stop here."
AS_TYPED = "{claim}, as in the answer."

# --- How a rule fails ---
NEEDS = "needs {condition}"
NEEDS_BUT = "needs {condition}, but {finding}"
NO_INSTANCE = "has no values that fit"
HAS_OTHER_HEAD = "has another head that holds"
IS_EXTERNAL = "is an #external that nothing sets"
IS_BROKEN = "contradicts itself, so this attempt leaves it out"

# --- Parts of a body ---
HOLDS_AS = "{condition} holds: {finding}."
COMPARISON_FAILS = "{found} is false"
IS_IN = "{value} is in {interval}"
IS_NOT_IN = "{value} is not in {interval}"
NO_RESULT = "its arithmetic has no result"
NO_VALUES = "no values fit it"
TOTALS = {
    "count": "the count is {total}",
    "sum": "the sum is {total}",
    "min": "the least is {total}",
    "max": "the greatest is {total}",
}
TOTAL_FROM = "{total}, from {members}"
TOTAL_FROM_SOME = "{total} from {members} alone"
TOTAL_ANYWAY = "{total}, whichever elements hold"
TOTAL_OF_NOTHING = "{total}, as no element holds"
EVERY_CASE = "no case fails"
CASES_FAIL = "it fails for {members}"
THERE_IS = "there is {members}"
THERE_IS_NONE = "there is none"

# --- The tree ---
AS_ABOVE = "{claim}, as shown above."
AS_BELOW = "{claim}, as shown below."
UNOPENED = "{claim} (by {place}) …"
UNOPENED_FALSE = "{claim} …"
MORE = "… and {count} more."
CHAIN = "… {count} more steps lead back to this:"
MORE_WITH_FULL = "A … stands for more reasons. --full shows them all."
THE_RULES = "The rules:"
CONSTANT = "{name} is {value}"
CONSTANTS = "Here {constants}."
LAPSE = "{earlier} is true, but no rule carries it on to {later}."
POSSIBLE_LAPSE = "Even where {earlier} is true, no rule carries it on to {later}."
INERTIA = (
    "An atom does not stay true by itself. If {predicates} should last until an action changes it, add a rule"
    " for that. It is called inertia, and has this form:\np(X,T) :- p(X,T-1), step(T), not changed(X,T)."
)
TOO_FEW_STEPS = (
    "The reasons go back to before the first time step, so {name} = {value} may be too few steps."
    " To try more and more, solve with --least {name}."
)
TOO_FEW_INCMODE_STEPS = (
    "The reasons go back to before the first time step, so {name} = {value} may be too few steps."
    " To try more and more, solve with no -c {name}."
)

# --- why ---
ALWAYS = "{atom} is {value} in every answer."
ALWAYS_BY_CHOICES = "{atom} is {value} in every answer. The reason above is for just one of them."
SOMETIMES = "{atom} is true in some answers, and false in others. Here it is {value}. --in picks the answer."
SOMETIMES_WITHIN = (
    "{atom} is true in some answers, and false in others. In the one that you gave, it is {value}."
)
OTHERS_DIFFER = "That is so in this answer, but not in every one."
TRUE, FALSE = "true", "false"
NO_ANSWER = "There is no answer, so this is about the nearest attempt. That breaks:"
FORBIDDEN = "Constraints keep {atom} out of every answer. With it, {which} would be broken:"
DEMANDED = "Constraints put {atom} into every answer. Without it, {which} would be broken:"
ONLY_IN_WORSE = "{atom} is {value} in every best answer. It could be otherwise, but only at a higher cost."
THIS, ONE_OF_THESE = "this", "one of these"
DEMAND_NOT_FOUND = "A limit ended the search for constraints that are to blame."

# --- explain, check and grading ---
ALWAYS_BROKEN = "{place} is broken whatever is chosen, because"
BROKEN_IN_AN_ATTEMPT = "In the nearest attempt, {place} is broken, because"
BROKEN = "{place} is broken, because"
CONTRADICTION = "Both are derived:"
WRONGLY_DERIVED = "Look at {places}. Here it gives {atom}, and the reference does not:"
WRONGLY_LACKING = "Here the reference gives {atom}, and your rules do not. Look at {places}, or add a rule:"
NEVER_GIVEN = "Here the reference gives {atom}, and you have no rule for it:"
FLAWS = {
    "unsupported": "{atom} is unsupported: no rule derives it here.",
    "circular": "{atom} is circular: it holds only if it holds already.",
    "not_minimal": "{atom} is not minimal: the answer does not need it.",
    "missing": "{atom} is missing: the rules derive it from the rest.",
}
BY_THE_RULES = "{flaw} By the rules:"

# --- ground ---
INSTANCES = "{place}  {code}"
TALLY = "{instances}."
TALLY_DROPPED = "{instances}, of which {dropped} can never fire."
DROPPED = "{text}  % dropped: {why}"
NEVER_DERIVED = "nothing can derive {atom}"
ALWAYS_TRUE = "{atom} is always true"
PART_FAILS = "in {condition}, {finding}"
NO_INSTANCES = "No instance: {why}."
NO_VALUES_AT_ALL = "no values fit the whole body"
HEAD_HAS_NO_RESULT = "the arithmetic in its head has no result"
NO_RULES = "There are no rules."
GROUND_IN_FULL = "--full shows every instance, and --at picks one rule."
GROUND_INCOMPLETE = "Incomplete: a limit ended the list here."
