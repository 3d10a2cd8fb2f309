/* Depth-first search that turns back once a count can no longer be met.
 *
 * Reads "junctions passages start goal need0 need1", then "from to amount0 amount1" for each passage.
 * Prints the route's passages as walked(Id). */
#include <stdio.h>
#include <stdlib.h>

enum { ITEMS = 2, FAR = 1000000000 };

typedef struct { int to, passage, next, amount[ITEMS]; } Arc;

static Arc *arcs;
static int *first_arc, (*least_to_goal)[ITEMS], goal;
static char *on_route;

static int search(int here, int left0, int left1) {
    if (left0 < least_to_goal[here][0] || left1 < least_to_goal[here][1]) return 0;
    if (here == goal) return left0 == 0 && left1 == 0;
    on_route[here] = 1;
    for (int a = first_arc[here]; a; a = arcs[a].next) {
        Arc *arc = &arcs[a];
        if (!on_route[arc->to] && search(arc->to, left0 - arc->amount[0], left1 - arc->amount[1])) {
            printf("walked(%d) ", arc->passage);
            return 1;
        }
    }
    on_route[here] = 0;
    return 0;
}

static void measure_distances(int junctions) {
    for (int item = 0; item < ITEMS; item++) {
        for (int j = 0; j <= junctions; j++) least_to_goal[j][item] = j == goal ? 0 : FAR;
        for (int changed = 1; changed;) {
            changed = 0;
            for (int j = junctions; j > 0; j--)
                for (int a = first_arc[j]; a; a = arcs[a].next) {
                    int through = least_to_goal[arcs[a].to][item] + arcs[a].amount[item];
                    if (through < least_to_goal[j][item]) least_to_goal[j][item] = through, changed = 1;
                }
        }
    }
}

int main(int argc, char **argv) {
    int junctions, passages, start, need[ITEMS], count = 0;
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file || fscanf(file, "%d %d %d %d %d %d", &junctions, &passages, &start, &goal, need, need + 1) != 6) return 2;
    arcs = calloc(2 * passages + 1, sizeof *arcs);
    first_arc = calloc(junctions + 1, sizeof *first_arc);
    least_to_goal = calloc(junctions + 1, sizeof *least_to_goal);
    on_route = calloc(junctions + 1, 1);
    for (int passage = 1; passage <= passages; passage++) {
        int end[2], amount[ITEMS];
        if (fscanf(file, "%d %d %d %d", end, end + 1, amount, amount + 1) != 4) return 2;
        for (int side = 0; side < 2; side++) {
            arcs[++count] = (Arc){end[1 - side], passage, first_arc[end[side]], {amount[0], amount[1]}};
            first_arc[end[side]] = count;
        }
    }
    measure_distances(junctions);
    return !search(start, need[0], need[1]);
}
