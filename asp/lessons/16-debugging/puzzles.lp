button(1, 2). start(1). parcel(1). target(2). steps(2).

button(1, 2). start(1). parcel(3). target(2). steps(1).

button(1, 2). button(2, 3). start(1). parcel(1). target(3). steps(3).

button(1, 2). button(2, 1). start(1). parcel(2). target(1). steps(3).

button(1, 2). start(1). parcel(1). target(1). steps(2).

button(1, 2). button(2, 3). button(3, 1). button(2, 1). start(1). parcel(2). target(1). steps(5).

button(1, 2). button(2, 1). start(2). parcel(2). target(1). steps(3).
