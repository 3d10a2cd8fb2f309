/* Depth-first search with pruning, an ordering of moves, and restarts.
 *
 * Pruning on the counts alone is not enough: the route walls itself off from the goal early, and the search
 * then spends all its time in that pocket. So each step floods the maze from the goal.
 *
 * Reads "junctions passages start goal need0 need1", then "from to amount0 amount1" for each passage.
 * Prints the route's passages as walked(Id). */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ITEMS = 2, FAR = 1000000000, MOST_EXITS = 16 };

typedef struct { int to, passage, next, amount[ITEMS]; } Arc;

static Arc *arcs;
static int *first_arc, (*least_to_goal)[ITEMS], *steps_to_goal, *queue, junctions, goal, need[ITEMS];
static char *on_route;
static long allowance;
static double noise, pull, outward;

static double chance(void) { return rand() / (double)RAND_MAX; }

/* Measures the free junctions from the goal, and the most that a route through them could still gather. */
static void flood(int supply[ITEMS]) {
    int count = 1;
    for (int j = 0; j <= junctions; j++) steps_to_goal[j] = FAR;
    steps_to_goal[queue[0] = goal] = supply[0] = supply[1] = 0;
    for (int head = 0; head < count; head++) {
        int here = queue[head], richest[ITEMS] = {0};
        for (int a = first_arc[here]; a; a = arcs[a].next) {
            int there = arcs[a].to;
            for (int item = 0; item < ITEMS; item++)
                if (arcs[a].amount[item] > richest[item]) richest[item] = arcs[a].amount[item];
            if (!on_route[there] && steps_to_goal[there] == FAR)
                steps_to_goal[queue[count++] = there] = steps_to_goal[here] + 1;
        }
        for (int item = 0; item < ITEMS; item++) supply[item] += richest[item];
    }
}

static int search(int here, int left0, int left1) {
    if (here == goal) return left0 == 0 && left1 == 0;
    if (--allowance < 0) return 0;
    int supply[ITEMS], moves[MOST_EXITS], count = 0;
    double scores[MOST_EXITS];
    on_route[here] = 1;
    flood(supply);
    for (int a = first_arc[here]; a && left0 <= supply[0] && left1 <= supply[1]; a = arcs[a].next) {
        int there = arcs[a].to, after0 = left0 - arcs[a].amount[0], after1 = left1 - arcs[a].amount[1];
        if (steps_to_goal[there] == FAR || after0 < least_to_goal[there][0] || after1 < least_to_goal[there][1])
            continue;
        /* Use up both items in step, and keep away from the goal while much is left to gather. */
        double imbalance = fabs((double)after0 * need[1] - (double)after1 * need[0]) / (need[0] + need[1] + 1);
        double spare = left0 + left1 - outward * steps_to_goal[there];
        double score = imbalance + pull * steps_to_goal[there] * (spare > 0 ? -1 : 1) + noise * chance();
        int place = count++;
        for (; place && scores[place - 1] > score; place--)
            moves[place] = moves[place - 1], scores[place] = scores[place - 1];
        moves[place] = a, scores[place] = score;
    }
    for (int move = 0; move < count; move++) {
        Arc *arc = &arcs[moves[move]];
        if (search(arc->to, left0 - arc->amount[0], left1 - arc->amount[1])) {
            printf("walked(%d) ", arc->passage);
            return 1;
        }
    }
    on_route[here] = 0;
    return 0;
}

static void measure_distances(void) {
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
    int passages, start, count = 0;
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!file || fscanf(file, "%d %d %d %d %d %d", &junctions, &passages, &start, &goal, need, need + 1) != 6) return 2;
    arcs = calloc(2 * passages + 1, sizeof *arcs);
    first_arc = calloc(junctions + 1, sizeof *first_arc);
    least_to_goal = calloc(junctions + 1, sizeof *least_to_goal);
    steps_to_goal = calloc(junctions + 1, sizeof *steps_to_goal);
    queue = calloc(junctions + 1, sizeof *queue);
    on_route = calloc(junctions + 1, 1);
    for (int passage = 1; passage <= passages; passage++) {
        int end[2], amount[ITEMS];
        if (fscanf(file, "%d %d %d %d", end, end + 1, amount, amount + 1) != 4) return 2;
        for (int side = 0; side < 2; side++) {
            arcs[++count] = (Arc){end[1 - side], passage, first_arc[end[side]], {amount[0], amount[1]}};
            first_arc[end[side]] = count;
        }
    }
    measure_distances();
    for (long restart = 1;; restart++) {
        allowance = (junctions + 500L) * (restart & -restart);
        noise = 1.5 * chance(), pull = 0.6 * chance(), outward = 1 + 2 * chance();
        if (search(start, need[0], need[1])) return 0;
        if (allowance >= 0) return 1;
    }
}
