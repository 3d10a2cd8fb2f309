% Queens: the techniques that hints and explanations use by name.

leans_on(covered_line, (one_per_row; one_per_column; rising; falling)).

%@ a_row(R): row {R}
%@ a_column(C): column {C}
holds(a_row(R), R, C)    :- line(R), line(C), rule(one_per_row).
holds(a_column(C), R, C) :- line(R), line(C), rule(one_per_column).

%@ last_square: In {Line}, only one square is left for its queen.
must(queen(R, C)) :- open(queen(R, C)), holds(Line, R, C),
                     no(queen(R2, C2)) : holds(Line, R2, C2), (R2, C2) != (R, C).

#program medium.

free(Line, R, C) :- holds(Line, R, C), open(queen(R, C)).

% A queen attacks at most three squares of another line.
tight(Line) :- free(Line, _, _), #count { R, C : free(Line, R, C) } <= 3.

%@ covered_line: Only {(Y, X) : free(Line, Y, X)} are left for the queen of {Line}.
%@ A queen that attacked all of those squares would leave it none.
cannot(queen(R, C)) :- tight(Line), open(queen(R, C)), not holds(Line, R, C),
                       (R - Y) * (C - X) * (|R - Y| - |C - X|) = 0 : free(Line, Y, X);
                       looks_at(queen(Y, X)) : holds(Line, Y, X).
