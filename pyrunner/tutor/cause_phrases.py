"""The runner's own words in the reasons that `why` and `ground` give. Each is whole, as in phrases.py.

A `{claim}` says that an atom is true or false, and a `{place}` is a rule's file and line.
"""

from pyrunner.language.messages import Message

# --- Claims ---
IS_TRUE = Message("{atom} is true")
IS_FALSE = Message("{atom} is false")
NONE_IS_TRUE = Message("{atom} is false, whatever stands for _")
NEVER_TRUE = Message('{atom}, "{sentence}", is false')
CITED = Message('{place} ("{sentence}")')
WORDED = Message("{sentence} [{literal}]")
IT = Message("it")

# --- True atoms ---
FACT = Message("{atom} is a fact ({place}).")
WORDED_FACT = Message("{claim}. That is a fact ({place}).")
GIVEN = Message("{atom} is given by the puzzle.")
WORDED_GIVEN = Message("{claim}. The puzzle gives that.")
SET_EXTERNAL = Message("{claim}. {place} declares {it} #external, and sets it.")
DERIVED = Message("{claim}, by {place}.")
DERIVED_BECAUSE = Message("{claim}, by {place}, because")
CHOSEN = Message("{claim}. It is chosen, as {place} allows.")
CHOSEN_BECAUSE = Message("{claim}. It is chosen, as {place} allows, because")
ONE_HEAD = Message("{claim}. It is the head that this answer takes from {place}.")
ONE_HEAD_BECAUSE = Message(
    "{claim}. It is the head that this answer takes from {place}, which applies because"
)
SATURATED = Message(
    "{claim}. {place} needs only one of its heads, but the answer cannot be made smaller:"
    " each way to do without {atom} derives it after all."
)
TAKEN_AS_TRUE = Message("{claim}. It is its own condition in {place}, and that leaves a choice.")

# --- False atoms ---
NO_RULE = Message("{claim}. No rule or fact gives {it}.")
OTHER_ATOMS = Message("{claim}. No rule or fact gives {it}: the head at {place} does not fit.")
NEAREST_ATOM = Message("The nearest true atom is {atom}.")
NO_PREDICATE = Message("{claim}. No rule or fact gives any {predicate}.")
OTHER_PREDICATE = Message("Did you mean {predicates}?")
ONE_WAY = Message("{claim}. Only {place} could give {it}, and that {fails}.")
EACH_WAY = Message("{claim}. Each way to get {it} fails:")
WAY = Message("{place} {fails}.")
NEAREST_WAY = Message("The nearest miss is {place}, which {fails}.")
ALSO_LACKS = Message("It also needs {conditions}.")
WITH_VALUES = Message("{place} (with {values})")
NOT_CHOSEN = Message("{claim}. {place} allows {it}, but it is not chosen.")
TAKEN_AS_FALSE = Message(
    "{claim}. {place} {fails}, which in turn depends on {atom}."
    " A circle through `not` leaves a choice, and this is the side that was taken."
)
ONLY_OTHER_HEAD = Message("{claim}. {place} needs only one of its heads, and another holds:")
UNSET_EXTERNAL = Message(
    "{claim}. {place} declares {it} #external, and nothing sets it. Write it as a fact to set it."
)
CIRCLE = Message("{claim}. Only a circle could give {it}, and no rule from outside supports the circle:")
IN_CIRCLE = Message("For {atom}, {place} {fails}.")
SAME_CIRCLE = Message("{claim}. It is in the same circle.")
ENDLESS = Message("{claim}. The grounder never makes {it}. Its reasons may have no end, so they stop here.")
AS_TYPED = Message("{claim}, as in the answer.")

# --- How a rule fails ---
NEEDS = Message("needs {condition}")
NEEDS_BUT = Message("needs {condition}, but {finding}")
NO_INSTANCE = Message("has no values that fit")
HAS_OTHER_HEAD = Message("has another head that holds")
IS_EXTERNAL = Message("is an #external that nothing sets")
IS_BROKEN = Message("contradicts itself, so this attempt leaves it out")

# --- Parts of a body ---
BOTH = Message("{first}, and {second}")
HOLDS_AS = Message("{condition} holds: {finding}.")
COMPARISON_FAILS = Message("{found} is false")
IS_IN = Message("{value} is in {interval}")
IS_NOT_IN = Message("{value} is not in {interval}")
NO_RESULT = Message("its arithmetic has no result")
NO_VALUES = Message("no values fit it")
TOTALS = {
    "count": Message("the count is {total}"),
    "sum": Message("the sum is {total}"),
    "min": Message("the least is {total}"),
    "max": Message("the greatest is {total}"),
}
TOTAL_FROM = Message("{total}, from {members}")
TOTAL_FROM_SOME = Message("{total} from {members} alone")
TOTAL_ANYWAY = Message("{total}, whichever elements hold")
TOTAL_OF_NOTHING = Message("{total}, as no element holds")
EVERY_CASE = Message("no case fails")
CASES_FAIL = Message("it fails for {members}")
THERE_IS = Message("there is {members}")
THERE_IS_NONE = Message("there is none")

# --- The tree ---
AS_ABOVE = Message("{claim}, as shown above.")
AS_BELOW = Message("{claim}, as shown below.")
UNOPENED = Message("{claim} (by {place}) …")
UNOPENED_FALSE = Message("{claim} …")
MORE = Message("… and {count} more.")
CHAIN = Message("… {count} more steps lead back to this:")
MORE_WITH_FULL = Message("A … stands for more reasons. --full shows them all.")
THE_RULES = Message("The rules:")
CONSTANT = Message("{name} is {value}")
CONSTANTS = Message("Here {constants}.")
LAPSE = Message("{earlier} is true, but no rule carries it on to {later}.")
POSSIBLE_LAPSE = Message("Even where {earlier} is true, no rule carries it on to {later}.")
INERTIA = Message(
    "An atom does not stay true by itself. If {predicates} should last until an action changes it, add a rule"
    " for that. It is called inertia, and has this form:\np(X,T) :- p(X,T-1), step(T), not changed(X,T)."
)
TOO_FEW_STEPS = Message(
    "The reasons go back to before the first time step, so {name} = {value} may be too few steps."
    " To try more and more, solve with --least {name}."
)
TOO_FEW_INCMODE_STEPS = Message(
    "The reasons go back to before the first time step, so {name} = {value} may be too few steps."
    " To try more and more, solve with no -c {name}."
)

# --- why ---
ALWAYS = Message("{atom} is {value} in every answer.")
ALWAYS_BY_CHOICES = Message("{atom} is {value} in every answer. The reason above is for just one of them.")
SOMETIMES = Message(
    "{atom} is true in some answers, and false in others. Here it is {value}. --in picks the answer."
)
SOMETIMES_WITHIN = Message(
    "{atom} is true in some answers, and false in others. In the one that you gave, it is {value}."
)
OTHERS_DIFFER = Message("That is so in this answer, but not in every one.")
TRUE = Message("true")
FALSE = Message("false")
NO_ANSWER = Message("There is no answer, so this is about the nearest attempt. That breaks:")
FORBIDDEN = Message("Constraints keep {atom} out of every answer. With it, this would be broken:")
FORBIDDEN_BY_SEVERAL = Message(
    "Constraints keep {atom} out of every answer. With it, one of these would be broken:"
)
DEMANDED = Message("Constraints put {atom} into every answer. Without it, this would be broken:")
DEMANDED_BY_SEVERAL = Message(
    "Constraints put {atom} into every answer. Without it, one of these would be broken:"
)
ONLY_IN_WORSE = Message(
    "{atom} is {value} in every best answer. It could be otherwise, but only at a higher cost."
)
DEMAND_NOT_FOUND = Message("A limit ended the search for constraints that are to blame.")

# --- explain, check and grading ---
ALWAYS_BROKEN = Message("{place} is broken whatever is chosen, because")
BROKEN_IN_AN_ATTEMPT = Message("In the nearest attempt, {place} is broken, because")
BROKEN = Message("{place} is broken, because")
CONTRADICTION = Message("Both are derived:")
WRONGLY_DERIVED = Message("Look at {places}. Here it gives {atom}, and the reference does not:")
WRONGLY_LACKING = Message(
    "Here the reference gives {atom}, and your rules do not. Look at {places}, or add a rule:"
)
NEVER_GIVEN = Message("Here the reference gives {atom}, and you have no rule for it:")
FLAWS = {
    "unsupported": Message("{atom} is unsupported: no rule derives it here."),
    "circular": Message("{atom} is circular: it holds only if it holds already."),
    "not_minimal": Message("{atom} is not minimal: the answer does not need it."),
    "missing": Message("{atom} is missing: the rules derive it from the rest."),
}
BY_THE_RULES = Message("{flaw} By the rules:")

# --- ground ---
DROPPED = Message("{text}  % dropped: {why}")
NEVER_DERIVED = Message("nothing can derive {atom}")
ALWAYS_TRUE = Message("{atom} is always true")
PART_FAILS = Message("in {condition}, {finding}")
NO_INSTANCES = Message("No instance: {why}.")
NO_VALUES_AT_ALL = Message("no values fit the whole body")
HEAD_HAS_NO_RESULT = Message("the arithmetic in its head has no result")
NO_RULES = Message("There are no rules.")
GROUND_IN_FULL = Message("--full shows every instance, and --at picks one rule.")
GROUND_INCOMPLETE = Message("Incomplete: a limit ended the list here.")
