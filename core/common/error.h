// The one exception that the library throws for bad input or a request that cannot be met.
#pragma once

#include <stdexcept>
#include <string>

namespace pw {

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20;

/// A place in a text. Columns count characters; line 0 means that there is no place.
struct Place {
    int line = 0;
    int column = 0;

    bool operator==(const Place&) const = default;
};

/// `what()` is a message for the user: it starts in lower case and has no full stop.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, Place place = {}) : std::runtime_error(message), place_(place) {}

    Place place() const { return place_; }

private:
    Place place_;
};

} // namespace pw
