% Facts   start(J)   leads(A, B)   limit(Most)
% Shows   after(J, N)    you can be at J after exactly N steps, for N up to Most

after(J, 0) :- start(J).
after(B, N + 1) :- after(A, N), leads(A, B).

#show after/2.
