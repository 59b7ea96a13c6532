// Contest programs to be tested. Each is right unless it is given the name of one of its mistakes.
#pragma once

#include <string>

namespace pw::test {

inline constexpr const char* kMazeProgram = R"c++(
struct Place { int row, column, heading, from; } queue[400];
int main(int count, char** words) {
    if (count > 1) mistake = words[1];
    const char* headings = "NESW";
    const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    char name[32], word[8], signs[10][10][4][4] = {}, seen[10][10][4] = {};
    while (scanf("%s", name) == 1 && strcmp(name, "END")) {
        if (has("short-names")) name[19] = 0;
        if (!has("old-signs")) memset(signs, 0, sizeof signs);
        if (!has("old-visits")) memset(seen, 0, sizeof seen);
        int row, column, goalRow, goalColumn, size = 2, at = 1;
        scanf("%d %d %s %d %d", &row, &column, word, &goalRow, &goalColumn);
        const int first = strchr(headings, word[0]) - headings;
        queue[0] = {row, column, first, -1};
        queue[1] = {row + down[first], column + right[first], first, 0};
        if (has("entrance-visited")) memset(seen[row][column], 1, 4);
        while (scanf("%d", &row) == 1 && row && scanf("%d", &column) == 1)
            while (scanf("%s", word) == 1 && word[0] != '*')
                strncpy(signs[row][column][strchr(headings, word[0]) - headings], word + 1, has("two-turns") ? 2 : 3);
        for (; at < size && (queue[at].row != goalRow || queue[at].column != goalColumn); ++at)
            for (const char* turn = signs[queue[at].row][queue[at].column][queue[at].heading]; *turn; ++turn) {
                const int heading = (queue[at].heading + (*turn == 'L' ? 3 : *turn == 'R')) % 4;
                const Place next{queue[at].row + down[heading], queue[at].column + right[heading], heading, at};
                if (has("eight-columns") && next.column == 9) continue;
                if (!seen[next.row][next.column][has("no-headings") ? 0 : heading]++) queue[size++] = next;
            }
        puts(name);
        while (has("hangs") && at == size && size > 4) fflush(stdout);
        if (at == size) puts("  No Solution Possible");
        int route[400], length = 0;
        for (at = at == size ? -1 : at; at >= 0; at = queue[at].from) route[length++] = at;
        if (has("short-routes") && length > 100) abort();
        for (int index = 0; index < length; ++index) {
            const Place& place = queue[route[length - 1 - index]];
            printf("%s(%d,%d)", index % 10 ? " " : "  ", place.row, place.column);
            if (index % 10 == 9 || index == length - 1) puts("");
        }
        if (has("blank-after-ten") && length && length % 10 == 0) puts("");
    }
}
)c++";

inline constexpr const char* kChessProgram = R"(
char board[64], tried[60466176 / 8];
int count, squares[10], moves[10][3];
bool attacks(int from, int to) {
    const int down = to / 8 - from / 8, right = to % 8 - from % 8;
    const int far = abs(down) > abs(right) ? abs(down) : abs(right);
    const char piece = board[from];
    if (piece == 'N') return abs(down * right) == 2;
    if (piece == 'K') return far == 1 && !(has("straight-kings") && down && right);
    if (!((piece != 'B' && !(down * right)) || (piece != 'R' && abs(down) == abs(right)))) return false;
    if (has("six-squares") && far == 7) return false;
    for (int step = 1; step < far; ++step)
        if (board[from + (to - from) / far * step] && !(has("bishops-jump") && piece == 'B')) return false;
    return true;
}
bool solve(int made) {
    if (made == count - 1) return true;
    int key = 0;
    for (int index = 0; index < count; ++index) key = key * 6 + strlen(strchr("KQRBN", board[squares[index]]));
    if (tried[key / 8] >> key % 8 & 1) return false;
    tried[key / 8] |= 1 << key % 8;
    for (int source = 0; source < count; ++source)
        for (int target = 0; target < count && board[squares[source]]; ++target) {
            const int from = squares[source], to = squares[target];
            if (from == to || !board[to] || !attacks(from, to)) continue;
            const char mover = board[from], taken = board[to];
            moves[made][0] = mover, moves[made][1] = from, moves[made][2] = to;
            board[to] = mover, board[from] = 0;
            if (solve(made + 1)) return true;
            board[from] = mover, board[to] = has("bad-undo") ? mover : taken;
        }
    return false;
}
int main(int wordCount, char** words) {
    if (wordCount > 1) mistake = words[1];
    char piece, row, column;
    scanf("%*d %d", &count);
    if (has("nine-pieces") && count == 10) return 1;
    for (int index = 0; index < count && scanf(" %c %c%c", &piece, &row, &column) == 3; ++index)
        board[squares[index] = (row - 'A') * 8 + column - '1'] = piece;
    for (int square = 0, index = 0; square < 64 && !has("input-order"); ++square)
        if (board[square]) squares[index++] = square;
    if (!solve(0)) return puts("No solution") < 0;
    for (int index = 0; index < count - 1; ++index) {
        const int* move = moves[index];
        printf("%c: %c%d -> %c%d\n", move[0], 'A' + move[1] / 8, move[1] % 8 + 1, 'A' + move[2] / 8, move[2] % 8 + 1);
    }
}
)";

/// C++ that makes `mistake`, or else the one that its argument names.
inline std::string sourceOf(const char* program, const std::string& mistake = "") {
    return "#include <cstdio>\n#include <cstdlib>\n#include <cstring>\nconst char* mistake = \"" + mistake +
           "\";\nbool has(const char* name) { return *mistake && !strcmp(mistake, name); }" + program;
}

} // namespace pw::test
