// The contest's text form of a maze, whose sign lines the native file uses too.
#pragma once

#include "core/game/format.h"
#include "core/maze/maze.h"

namespace pw::maze {

extern const Format kContestFormat;

/// Gathers signs before the maze's size is known.
class SignSheet {
public:
    explicit SignSheet(Size limit) : limit_(limit) {}

    /// Reads "1 2 WLF NR *". Throws Error.
    void read(const TextLine& line, bool needsStar);
    /// Takes some of the next lines, if they are in the plainest layout: the same as `read`, only quicker.
    void readPlain(Lines& lines);
    void mention(Cell cell);
    /// The largest row and column mentioned.
    Size extent() const { return extent_; }
    Grid<Signs> finish(Size size);

private:
    void add(Cell cell, Signs signs);

    Size limit_;
    Size extent_;
    std::vector<Grid<Signs>::Column> columns_;
};

/// "1 2 NR WLF" for each intersection that has a sign, row by row.
void forEachSignLine(const Maze& maze, const std::function<void(const std::string&)>& visit);
std::optional<Heading> parseHeading(std::string_view field);

} // namespace pw::maze
