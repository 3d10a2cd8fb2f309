% Library, for techniques.lp: there are some jobs, each with a few ways. Try a way, and see what it leaves undone.
%
% Uses      option(Job, Way)     the way does this job, which is still to do
%           ways(Job, Count)     the job has just so many
%           claims(Way, Thing)   two ways cannot claim the same thing
%           told(Way, Words)     a value that has a sentence
%           has_cell(Key, Cell)  some cells that are to be named together
% Derives   cells(Key, Words)    those cells, in reading order
%           is_tight(Job)        it has few enough ways to try them all
%           ending(Way, Words)   medium: the way leaves another job, gap(Way, Job), with none
%           story(Way, Words)    hard: that, or the same after one more step. It rests_on(Way, Job)

#program medium.

% `onward` gathers the cells, from the last one back.
%@ then(Cell, Rest): {Cell} {Rest}
rank(Key, Cell, N) :- has_cell(Key, Cell), N = #count { Other : has_cell(Key, Other), Other >= Cell }.

onward(Key, 1, Cell)             :- rank(Key, Cell, 1).
onward(Key, N, then(Cell, Rest)) :- rank(Key, Cell, N), onward(Key, N - 1, Rest).
cells(Key, Words)                :- onward(Key, N, Words), not rank(Key, _, N + 1).

is_tight(Job) :- ways(Job, 2..12).
tried(Way)    :- is_tight(Job), option(Job, Way).

rules_out(Way, Other) :- tried(Way), claims(Way, Thing), claims(Other, Thing), Other != Way.
leaves(Way, Job)      :- tried(Way), ways(Job, _), not option(Job, Way).
spoils(Way, Job)      :- leaves(Way, Job), rules_out(Way, Other) : option(Job, Other).
gap(Way, Job)         :- spoils(Way, _), (_, Job) = #min { (Count, Other) : spoils(Way, Other), ways(Other, Count) }.

%@ stuck(Way, Gap): with {Way}, there is no way to {Gap}
ending(Way, stuck(Told, Gap)) :- gap(Way, Gap), told(Way, Told).

#program hard.

% --- Go one step further: a way may leave another job with few ways, and each of those may leave a gap. ---

remains(Way, Job, Next)  :- leaves(Way, Job), not spoils(Way, _), option(Job, Next), not rules_out(Way, Next).
narrows(Way, Job, Count) :- remains(Way, Job, _), Count = 1..2, Count { remains(Way, Job, _) } Count.
follows(Way, Next)       :- narrows(Way, Job, _), remains(Way, Job, Next).

clashes(Next, Other)       :- follows(_, Next), claims(Next, Thing), claims(Other, Thing), Other != Next.
both_spoil(Way, Next, Job) :- follows(Way, Next), leaves(Way, Job), not option(Job, Next),
                              clashes(Next, Other) : remains(Way, Job, Other).

blind(Way, Job, Count) :- narrows(Way, Job, Count), both_spoil(Way, Next, _) : remains(Way, Job, Next).
alley(Way, Job)        :- blind(Way, _, _), (_, Job) = #min { (Count, Other) : blind(Way, Other, Count) }.
ends(Way, Next, Gap)   :- alley(Way, Job), remains(Way, Job, Next), Gap = #min { Other : both_spoil(Way, Next, Other) }.

%@ forces(Way, Job, End): with {Way}, there is one way to {Job}, and {End}
%@ forks(Way, Job, One, Other): with {Way}, there are two ways to {Job}. But {One}. And {Other}
later(Way, stuck(Told, Gap)) :- ends(Way, Next, Gap), told(Next, Told).

story(Way, End)                          :- ending(Way, End).
story(Way, forces(Told, Job, End))       :- alley(Way, Job), told(Way, Told), narrows(Way, Job, 1), later(Way, End).
story(Way, forks(Told, Job, One, Other)) :- alley(Way, Job), told(Way, Told),
                                            later(Way, One), later(Way, Other), One < Other.

rests_on(Way, Job) :- gap(Way, Job).
rests_on(Way, Job) :- alley(Way, Job).
rests_on(Way, Job) :- ends(Way, _, Job).
