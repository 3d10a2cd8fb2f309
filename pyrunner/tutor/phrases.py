"""The runner's own words in hints and explanations. All the rest come from the labels of the rules.

Each is whole, so that it can be translated without the code. A `{rule}` is a sentence with its full stop.
"""

# --- Atoms ---
HOLDS = "{atoms} holds"
HOLD = "{atoms} hold"
IS_FALSE = "{atoms} is false"
ARE_FALSE = "{atoms} are false"
UNLABELLED = "The rule at {place} says {code}."

# --- One step ---
SO = "So {conclusion}."
PREMISE_SO = "{premise}, so {conclusion}."
NO_ROOM = "With what the puzzle gives, there is no room for more, so {conclusion}."
ONE_CHOICE_LEFT = "Only one choice is left: {conclusion}."
OTHERS_BREAK_THIS = "With what is there already, any other would break this: {rules}"
OTHERS_BREAK_THESE = "With what is there already, any other would break one of these: {rules}"
REST_BREAK_THIS = "Any other is ruled out above or, with what is there already, would break this: {rules}"
REST_BREAK_THESE = (
    "Any other is ruled out above or, with what is there already, would break one of these: {rules}"
)
BY_DEFINITION = "By the definitions in the rules, {conclusion}."
IT_FOLLOWS = "It also follows that {conclusion}."
OTHERWISE_TOO_MANY = "Otherwise there would be too many."
OTHERWISE_TOO_FEW = "Otherwise there would be too few."
OTHERWISE_CUT_OFF = "Otherwise {part} would be cut off from the rest."

# --- A contradiction ---
BUT = "But {premises}."
BREAKS = "That breaks a rule: {rule}"
BREAKS_TOGETHER = "These rules cannot then all hold: {rules}"
NOW_BREAKS_TOGETHER = "Now {premises}, so these rules cannot all hold: {rules}"
BREAKS_A_DEFINITION = "The definitions in the rules do not allow that."
NO_CHOICE_LEFT = "But now every way to meet that rule is ruled out."
TOO_MANY = "That is too many."
TOO_FEW = "That leaves too few."
NOW_TOO_MANY = "But now there would be too many."
NOW_TOO_FEW = "But now there would be too few."
CUT_OFF = "But now {part} would be cut off from the rest."
IMPOSSIBLE = "That is impossible."

# --- Cases ---
SUPPOSE = "Suppose that {supposition}."
THEN = "Then {conclusion}."
THEN_AT_LENGTH = "Then {first}, and so on. In the end, {last}."
NO_WAY_IS_BEST = "No way to go on from there gives a best answer, as a full search shows."
RULE_TOO_MANY = "{rule} (there would be too many)."
RULE_TOO_FEW = "{rule} (there would be too few)."
EVERY_WAY_BREAKS = "Every way to go on from there breaks a rule."
EVERY_WAY_BREAKS_THIS = "Every way to go on from there that keeps the other rules breaks this one: {rule}"
EVERY_WAY_BREAKS_THESE = (
    "Every way to go on from there that keeps the other rules breaks one of these: {rules}"
)
IMPOSSIBLE_SO = "That is impossible, so {conclusion}."
OTHER_CASE = "Only the other case is left: {conclusion}."
ONE_AFTER_ANOTHER = "In the same way, one after another, {conclusion}."
AND_SO_ON = "In the same way, {first}, and so on, until {last}."
LIKEWISE = "In the same way, {conclusion}."

# --- Moves and nudges ---
HERE_IS_WHY = "{move} Here is why:"
LOOK_AT_RULE = "Look at this rule: {rule}"
LOOK_AT_RULES = "Look at these rules together: {rules}"
TRY_EACH_CHOICE = "Try each choice that this rule leaves, and see what goes wrong: {rule}"
TRY_A_CHOICE = "No single rule helps now. Suppose one choice, and see what goes wrong."
KEEP_IN_MIND = "Keep in mind: {rules}"

# --- Hints ---
WHOLE_ANSWER = "That is the whole answer, and it is correct."
NO_MISTAKES = "No mistakes so far, {left} left."
NOTHING_FORCED = "Nothing more is forced. Check your answer. If it is not complete yet, make any choice."
CANNOT_BE_RIGHT = "It cannot be right that {choice}."
CANNOT_GO_WITH_THE_REST = "It cannot be right that {choice}, given your other choices."
NOT_A_CHOICE = "The rules offer no such choice. Check its names and numbers, and their order."
IS_GIVEN = "The puzzle gives the opposite."
TYPED_BREAKS_A_RULE = "What you have cannot be right."
PUZZLE_HAS_NO_ANSWER = "The puzzle has no answer."
CONFLICT_OF_ONE = "This cannot hold:"
CONFLICT = "These cannot all hold, but if you remove any one of them, the rest can:"
INSTANCES_OF = "{count} instances of [{rule}]:"
INSTANCES_OF_CODE = "{count} instances of `{code}` [{rule}], with:"
MORE_INSTANCES = "… and {count} more. --full lists them."
MORE_WITH_FULL = "--full shows every step, also inside the cases."

# --- Explanations ---
NO_ANSWER = "There is no answer. {reason}"
NO_ANSWER_IN_TIME = "There is no answer. The reason was not found in time."
NO_ANSWER_AT_ALL = (
    "There is no answer, even with every constraint off: the other rules contradict each other."
)
SEVERAL_ANSWERS = "There is more than one answer."
SEVERAL_ANSWERS_SHARE = "There is more than one answer. This holds in all of them:"
SEVERAL_ANSWERS_NO_MOVE = "There is more than one answer. No move is forced."
SEVERAL_ANSWERS_NOTHING = "There is more than one answer. Nothing is forced."
ONE_ANSWER = "One answer: {answer}"
ANOTHER_ANSWER = "Another: {answer}"
THEY_DIFFER = "They differ here: in the first, {first}; in the second, {second}."
ONLY_ANSWER = "That leaves one answer: {answer}"
ONE_ANSWER_LEFT = "That leaves one answer."
NO_MORE_MOVES = "There is more than one answer, and no more moves are forced."
INCOMPLETE = "Incomplete: a limit ended the explanation here."
