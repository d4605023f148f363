// The robot's promise that no spec can state: its start and its goal are on one stretch of track.
#include <stdio.h>

static int rows, columns, cells[102][102];
enum { WALL, TRACK, REACHED };

static void reach(int row, int column) {
    if (cells[row][column] != TRACK) return;
    cells[row][column] = REACHED;
    reach(row - 1, column);
    reach(row + 1, column);
    reach(row, column - 1);
    reach(row, column + 1);
}

static int number(void) {
    int value = 0;
    return scanf("%d", &value) == 1 ? value : 0;
}

int main(void) {
    rows = number();
    columns = number();
    for (int row = 1; row <= rows; row++)
        for (int column = 1; column <= columns; column++) cells[row][column] = number() ? WALL : TRACK;
    int ends[6];
    for (int at = 0; at < 6; at++) ends[at] = number();
    reach(ends[0], ends[1]);
    return cells[ends[3]][ends[4]] != REACHED;
}
