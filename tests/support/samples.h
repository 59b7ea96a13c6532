// The puzzles from the two problem statements, and their answers.
#pragma once

namespace pw::test {

inline constexpr const char* kChess = "5 5\nN E3\nQ C1\nR C2\nB C4\nR A3\n";
inline constexpr const char* kChessAnswer = "Q: C1 -> A3\nR: C2 -> C4\nN: E3 -> C4\nN: C4 -> A3\n";
inline constexpr const char* kLostChess = "4 4\nQ D4\nQ B1\nQ C2\nK A3\n";

inline constexpr const char* kMaze = "SAMPLE\n3 1 N 3 3\n1 1 WL NR *\n1 2 WLF NR ER *\n1 3 NL ER *\n2 1 SL WR NF *\n"
                                     "2 2 SL WF ELF *\n2 3 SFR EL *\n0\n";
inline constexpr const char* kMazeAnswer = "SAMPLE\n  (3,1) (2,1) (1,1) (1,2) (2,2) (2,3) (1,3) (1,2) (1,1) (2,1)\n"
                                           "  (2,2) (1,2) (1,3) (2,3) (3,3)\n";

inline constexpr const char* kCascade = "CA.\nAAD\nACD\nCCD\n";
inline constexpr const char* kCascadeAnswer = "2\n...\n..D\n..D\n..D\n";

} // namespace pw::test
