% Magic figures: write the numbers in the places, so that every line has the same total.
%
% Facts   the lines, which figures.lp turns into on(Line, Position, Place)
%         number_at(Index, N)   given_total(Total)   given(Place, N)   clue(R, C, N)     each if the puzzle likes
% Shows   put(Place, N)

#include "figures.lp".

#defined number_at/2.  #defined given_total/1.  #defined given/2.  #defined clue/3.

line(Line)    :- on(Line, _, _).
place(Place)  :- on(_, _, Place).
places(Count) :- Count = #count { Place : place(Place) }.

% --- The numbers are 1, 2, 3 and so on, unless the puzzle lists them. ---

stock(I, N) :- number_at(I, N).
stock(N, N) :- places(Count), N = 1..Count, not number_at(_, _).

copies(N, Count) :- stock(_, N), Count = #count { I : stock(I, N) }.
none_is_spare    :- places(Count), not stock(Count + 1, _).

% --- Choose: any number might go in any place. ---

%@ put((R, C), N): ({R}, {C}) is {N}
%@ not put((R, C), N): ({R}, {C}) is not {N}
%@ put(Place, N): {Place} is {N}
%@ not put(Place, N): {Place} is not {N}
{ put(Place, N) } :- place(Place), stock(_, N).

put(Place, N)  :- given(Place, N).
put((R, C), N) :- clue(R, C, N).

%@ one_per_place: {Place} holds exactly one number.
:- place(Place), #count { N : put(Place, N) } != 1.

%@ used_once: The number {N} is used only once.
:- copies(N, 1), #count { Place : put(Place, N) } > 1.

%@ used_once: The number {N} is listed {Count} times, so it is used no more often.
:- copies(N, Count), Count > 1, #count { Place : put(Place, N) } > Count.

%@ all_used: The number {N} must be used.
:- copies(N, 1), none_is_spare, #count { Place : put(Place, N) } < 1.

%@ all_used: The number {N} is listed {Count} times, so it must be used that often.
:- copies(N, Count), Count > 1, none_is_spare, #count { Place : put(Place, N) } < Count.

% --- Totals. ---

% A square's rows hold each place once, and a star's lines twice. With no spare number, that gives the total.
% Size is the number of a square's rows, or of a star's lines.
all_numbers(All)        :- none_is_spare, not given_total(_), All = #sum { N, I : stock(I, N) }.
to_share(All, Size)     :- all_numbers(All), size(Size), figure(square).
to_share(2 * All, Size) :- all_numbers(All), size(Size), figure(star).

total(Total)      :- given_total(Total).
total(Sum / Size) :- to_share(Sum, Size), Sum \ Size = 0.

%@ same_total: {Size} of the lines add up to {Sum} in all, which cannot be shared equally among them.
:- to_share(Sum, Size), Sum \ Size != 0.

%@ total: The line of {Place, I : on(Line, I, Place)} adds up to {Total}.
:- line(Line), total(Total), #sum { N, Place : put(Place, N), on(Line, _, Place) } != Total.

% One line minus the other must leave 0. A place that is on both cancels out.
%@ same_total: The line of {P, I : on(One, I, P)} has the same total as the line of {P, I : on(Other, I, P)}.
%@ not same_total: The lines of {P, I : on(One, I, P)} and of {P, I : on(Other, I, P)} have different totals.
:- line(One), line(Other), One < Other, not total(_),
   #sum { N, P : put(P, N), on(One, _, P), not on(Other, _, P);
   -N, P : put(P, N), on(Other, _, P), not on(One, _, P) } != 0.

% --- Test the puzzle itself. ---

%@ shape: There are {Count} places, so there must be at least {Count} numbers.
:- places(Count), Count > 0, not stock(Count, _).

%@ names: A number is given for {Place}, which is no place of this figure.
:- given(Place, _), not place(Place).

%@ names: {Place} is given as {N}, which is not one of the numbers to use. To use others, list them in `numbers`.
:- put(Place, N), not stock(_, N).

#show put/2.
