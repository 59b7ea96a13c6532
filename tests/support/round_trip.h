// "Whatever we write, we read back as the same puzzles", as a check that tests and fuzzers share.
#pragma once

#include "core/cascade/field.h"
#include "core/chess/board.h"
#include "core/collection/collection.h"
#include "core/maze/maze.h"

namespace pw::test {

/// The part of a position that every form keeps, as text.
inline std::string essenceOf(const Puzzle& puzzle) {
    Puzzle plain{puzzle.kind};
    if (const auto* board = puzzle.position.find<chess::Board>()) {
        chess::Board bare{board->size};
        for (const chess::Piece& piece : board->pieces) {
            bare.place({piece.square, piece.type});
        }
        plain.position = Opaque::of(bare);
    } else if (const auto* maze = puzzle.position.find<maze::Maze>()) {
        const std::string text = write({&puzzle, 1}, "contest").text;
        return text.substr(text.find('\n')) + toText(*maze->goal);
    } else {
        const auto& field = puzzle.position.as<cascade::Field>();
        plain.position = Opaque::of(cascade::Field{.size = field.size, .blocks = field.blocks});
        std::string text = write({&plain, 1}, kNativeForm).text;
        std::ranges::replace(text, cascade::kPuyoGarbage, cascade::kGarbage);
        return text;
    }
    return write({&plain, 1}, kNativeForm).text;
}

/// True if each form either refuses the puzzles or gives them back; the native one must keep everything.
inline bool survivesEveryForm(const std::vector<Puzzle>& puzzles) {
    if (puzzles.empty()) {
        return true;
    }
    const std::string native = write(puzzles, kNativeForm).text;
    bool survives = write(read(native).puzzles, kNativeForm).text == native;
    for (const std::string& form : formsOf(puzzles.front().kind)) {
        std::string text;
        try {
            text = write(puzzles, form).text;
        } catch (const Error&) {
            continue;
        }
        const Reading back = read(text, {puzzles.front().kind});
        survives = survives && back.problems.empty() &&
                   (form == kNativeForm || std::ranges::equal(puzzles, back.puzzles, {}, essenceOf, essenceOf));
    }
    return survives;
}

} // namespace pw::test
