% Sudoku: the techniques that hints and explanations use by name. Other puzzles share them all.

#include "../../library/latin_techniques.lp".
