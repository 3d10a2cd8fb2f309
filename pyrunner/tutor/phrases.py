"""The runner's own words in hints and explanations. All the rest come from the labels of the rules.

Each is whole, so that it can be translated without the code. A `{rule}` is a sentence with its full stop.
"""

from pyrunner.language.messages import Message

# --- Atoms ---
HOLDS = Message("{atoms} holds")
HOLD = Message("{atoms} hold")
IS_FALSE = Message("{atoms} is false")
ARE_FALSE = Message("{atoms} are false")
BOTH = Message("{first}, and {second}")
ALL = Message("{first}; and {second}")
EITHER = Message("{first} or {second}", "of two clauses")
UNLABELLED = Message("The rule at {place} says {code}.")

# --- One step ---
SO = Message("So {conclusion}.")
PREMISE_SO = Message("{premise}, so {conclusion}.")
NO_ROOM = Message("With what the puzzle gives, that works only if {conclusion}.")
ONE_CHOICE_LEFT = Message("Only one choice is left: {conclusion}.")
WITH_WHAT_IS_KNOWN = Message("With what is known so far, that works only if {conclusion}.")
OTHERS_BREAK = Message("With what is there already, any other choice would break a rule: {rules}")
REST_BREAK = Message(
    "Any other choice is ruled out above or, with what is there already, would break a rule: {rules}"
)
TECHNIQUE = Message("{name}: {sentence}")
LEANS_ON_ONE_ANSWER = Message("This counts on the puzzle having only one answer.")
BY_DEFINITION = Message("By the definitions in the rules, {conclusion}.")
LIKEWISE = Message("For the same reason, {conclusion}.")
IT_FOLLOWS = Message("It also follows that {conclusion}.")
OTHERWISE_CUT_OFF = Message("Otherwise {part} would be cut off from the rest.")

# --- Counts and sums ---
ALL_THERE = Message("That makes {total} already.")
SO_FAR = Message("So far that makes {total}, which leaves {left} of {wanted}.")
ONLY_WAYS = Message("The {left} can only be {sums}.")
ONLY_SUMS = Message("The sum can only be {sums}.")
OTHERWISE_AT_MOST = Message("Otherwise it would make {most} at most.")
OTHERWISE_AT_LEAST = Message("Otherwise it would make {total} or more.")
AT_MOST = Message("It can now make {most} at most.")
MAKES_TOO_MANY = Message("That makes {total}.")
NO_NEARER = Message("With every other rule kept, it comes no nearer than {totals}.")

# --- A contradiction ---
BUT = Message("But {premises}.")
BREAKS = Message("That breaks a rule: {rule}")
BREAKS_TOGETHER = Message("These rules cannot then all hold: {rules}")
NOW_BREAKS_TOGETHER = Message("Now {premises}, so these rules cannot all hold: {rules}")
BREAKS_A_DEFINITION = Message("The definitions in the rules do not allow that.")
NO_CHOICE_LEFT = Message("But now every way to meet that rule is ruled out.")
TOO_MANY = Message("That is too many.")
TOO_FEW = Message("That leaves too few.")
CUT_OFF = Message("But now {part} would be cut off from the rest.")
IMPOSSIBLE = Message("That is impossible.")

# --- Cases ---
SUPPOSE = Message("Suppose that {supposition}.")
THEN = Message("Then {conclusion}.")
NO_WAY_IS_BEST = Message("No way to go on from there gives a best answer, as a full search shows.")
SEARCH_FAILS = Message("A search tries every way to go on from there, and each breaks a rule.")
SEARCH_ENDS_AT = Message(
    "A search tries every way to go on from there. Each ends by breaking one of these: {rules}"
)
SEARCH_MISSES = Message("A search tries every way to go on. {totals}")
IMPOSSIBLE_SO = Message("That is impossible, so {conclusion}.")
OTHER_CASE = Message("Only the other case is left: {conclusion}.")
ONE_AFTER_ANOTHER = Message("In the same way, one after another, {conclusion}.")

# --- Plans ---
STEP = Message("Step {number}: {actions}.")
NO_ACTION = Message("nothing is done")
FREE_CHOICE = Message("This is a free choice: {choices} would do as well.")
BACK_TO_START = Message("The choice {choices} would only lead back to the start.")
BACK_TO_STEP = Message("The choice {choices} would only lead back to where step {number} left things.")
LEAVES = Message("The choice {choices} would leave {places} as {state}.")
LEADS_ON = Message("Try every way on. Skip what we have seen already, here or in the steps so far: {layers}.")
LAYER = Message("step {number} gives {states}")
NEXT_LAYER = Message("{first}; {second}")
NOTHING_NEW = Message("Step {number} gives nothing new, so that is a dead end.")
TOO_SLOW = Message("From there, step {last} cannot reach the goal, and there is a plan of just {last} steps.")
ONE_STEP_LEFT = Message("After the choice {choices}, one more step cannot reach the goal.")
MET_BEFORE = Message("Step {number} showed that this cannot finish in time.")
DEAD_END = Message("After the choice {choices}, a search finds no way to finish by step {last}.")
NO_OTHER_FINISHES = Message("After any other choice, a search finds no way to finish by step {last}.")
WOULD_BREAK = Message("From there, that choice goes against the rules: {rules}")
ELSE_BREAKS_THIS = Message("Anything else breaks this rule: {rules}")
ELSE_BREAKS_THESE = Message("Anything else breaks one of these: {rules}")
BEFORE = Message("Before that step, {state}.")
NOW = Message("Now {state}.")
PLAN_IS_DONE = Message("That completes a plan: {answer}")
A_PLAN_IS_DONE = Message("That completes a plan.")
TRY_EACH_STEP = Message("List what the rules allow at step {number}. Leave out what would only lead back.")

# --- Moves and nudges ---
HERE_IS_WHY = Message("{move} Here is why:")
LOOK_AT_RULE = Message("Look at this rule: {rule}")
LOOK_AT_RULES = Message("Look at these rules together: {rules}")
TRY_EACH_CHOICE = Message("Try each choice that this rule leaves, and see what goes wrong: {rule}")
TRY_A_CHOICE = Message("No single rule helps now. Suppose one choice, and see what goes wrong.")
TRY_TECHNIQUE = Message("The technique is: {name}.")
KEEP_IN_MIND = Message("Keep in mind: {rules}")

# --- Hints ---
WHOLE_ANSWER = Message("That is the whole answer, and it is correct.")
NO_MISTAKES = Message("No mistakes so far, {left} left.")
NOTHING_FORCED = Message(
    "Nothing more is forced. Check your answer. If it is not complete yet, make any choice."
)
CANNOT_BE_RIGHT = Message("It cannot be right that {choice}.")
CANNOT_GO_WITH_THE_REST = Message("It cannot be right that {choice}, given your other choices.")
NOT_A_CHOICE = Message("The rules offer no such choice. Check its names and numbers, and their order.")
PAST_THE_END = Message("The rules offer no such choice. A shortest plan ends with step {last}.")
IS_GIVEN = Message("The puzzle gives the opposite.")
TYPED_BREAKS_A_RULE = Message("What you have cannot be right.")
PUZZLE_HAS_NO_ANSWER = Message("The puzzle has no answer.")
CONFLICT_OF_ONE = Message("This cannot hold:")
CONFLICT = Message("These cannot all hold, but if you remove any one of them, the rest can:")
INSTANCES_OF = Message("{count} instances of [{rule}]:")
INSTANCES_OF_CODE = Message("{count} instances of `{code}` [{rule}], with:")
MORE_INSTANCES = Message("… and {count} more. --full lists them.")
MORE_WITH_FULL = Message("--full shows every step, also inside the cases.")

# --- Explanations ---
NO_ANSWER = Message("There is no answer. {reason}")
NO_ANSWER_IN_TIME = Message("There is no answer. The reason was not found in time.")
NO_ANSWER_AT_ALL = Message(
    "There is no answer, even with every constraint off: the other rules contradict each other."
)
SEVERAL_ANSWERS = Message("There is more than one answer.")
SEVERAL_ANSWERS_SHARE = Message("There is more than one answer. This holds in all of them:")
SEVERAL_ANSWERS_NO_MOVE = Message("There is more than one answer. No move is forced.")
SEVERAL_ANSWERS_NOTHING = Message("There is more than one answer. Nothing is forced.")
ONE_ANSWER = Message("One answer: {answer}")
ANOTHER_ANSWER = Message("Another: {answer}")
THEY_DIFFER = Message("They differ here: in the first, {first}; in the second, {second}.")
ONLY_ANSWER = Message("That leaves one answer: {answer}")
ONE_ANSWER_LEFT = Message("That leaves one answer.")
NO_MORE_MOVES = Message("There is more than one answer, and no more moves are forced.")
LEVELS = {"easy": Message("easy"), "medium": Message("medium"), "hard": Message("hard")}
DIFFICULTY = Message("Difficulty: {level}.")
INCOMPLETE = Message("Incomplete: a limit ended the explanation here.")
