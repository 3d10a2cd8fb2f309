% How a row of honest people and liars looks, and where it is played.
%
% Facts   those of liars.lp and speech.lp, and for the picture alone
%         is_said(Word)     someone uses this turn of phrase, such as my_side for "my left"

#defined faces/2.  #defined says/3.  #defined is_said/1.

% --- Places: the row is broken into lines of equal length. ---

in_order :- faces(_, _).
in_order :- is_said(my_side).

% Bubbles are wide: with more than four in a line, they would be too small to read on paper.
room_for(12) :- not says(_, _, _).
room_for(4)  :- says(_, _, _).

in_a_line((People + Lines - 1) / Lines) :-
    People = #count { P : person(P) }, room_for(Most), Lines = (People + Most - 1) / Most.

% Rules may add a person with no position. Such people stand at the end.
turn(P, N)    :- person(P), position(P, N).
turn(P, last) :- person(P), not position(P, _).
stands(P, Before / Length, Before \ Length) :-
    turn(P, N), in_a_line(Length), Before = #count { Q : turn(Q, M), (M, Q) < (N, P) }.

draw(pin(node(P), cell(Line, Place))) :- stands(P, Line, Place).

%@ goes_on(P, Next): It is one row, drawn in parts. {Next} stands to the right of {P}.
draw(legend(Line, none, goes_on(P, Next))) :-
    in_order, in_a_line(Length), stands(P, Line, Length - 1), stands(Next, Line + 1, 0).

% --- People: a liar is drawn dark, so that the answer shows in greyscale too. ---

role(P, liar)   :- person(P), liar(P).
role(P, honest) :- person(P), not liar(P), showing_answer.

coat(P, firebrick) :- role(P, liar).
coat(P, white)     :- role(P, honest).
coat(P, gainsboro) :- person(P), not role(P, _).

looks(P, Way)   :- faces(P, Way), Way = (left; right; front).
turned(P, Way)  :- looks(P, Way).
turned(P, front) :- person(P), not looks(P, _).

draw(person(node(P), Way, Colour)) :- turned(P, Way), coat(P, Colour).
draw(text(node(P), P, clue))       :- person(P).
draw(text(node(P), Role, answer))  :- role(P, Role).

%@ facing(left): ← left
%@ facing(right): right →
%@ facing(front): front
%@ facing(unknown): (way not given)
draw(label(node(P), facing(Way), below))     :- person(P), looks(P, Way).
draw(label(node(P), facing(unknown), below)) :- person(P), not looks(P, _), looks(_, _).

draw(bubble(node(P), Claim, Words)) :- person(P), says(P, Claim, Words).

play(liar(P), node(P), (liar, honest)) :- person(P).
