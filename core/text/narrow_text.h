// A text with its full-width letters, digits and punctuation made ASCII, which is how puzzles are read. Names and
// notes are taken from the text as it was typed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pw {

class NarrowText {
public:
    explicit NarrowText(std::string_view typed);

    bool isNarrowed() const { return !narrowed_.empty(); }
    std::string_view text() const { return narrowed_.empty() ? typed_ : narrow_; }
    /// A view into `text()` as it was typed. Any other view is returned as it is.
    std::string_view asTyped(std::string_view part) const;

private:
    std::string_view typed_;
    std::string narrow_;
    std::vector<std::size_t> narrowed_; ///< Where in `narrow_` each changed character is.
};

} // namespace pw
