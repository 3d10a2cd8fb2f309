bird(tweety).

bird(tux). penguin(tux).

penguin(pingu).

bird(jack). broken_wing(jack).

broken_wing(moth). bird(robin).

bird(a; b; c; d). penguin(b; e; c). broken_wing(c; d; f).
