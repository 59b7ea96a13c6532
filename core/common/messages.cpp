#include "core/common/messages.h"

#include "core/common/ascii.h"
#include "core/common/catalogue.h"
#include "core/common/language.h"
#include "core/common/particles.h"

#include <map>

namespace pw {

namespace {

std::string allButLast(const std::vector<std::string>& items) {
    return joinWithCommas({items.begin(), items.end() - 1});
}

std::string filledIn(const char* translation, fmt::string_view english, fmt::format_args arguments) {
    return translation == nullptr ? fmt::vformat(english, arguments)
                                  : fmt::vformat(withParticlesChosen(translation, arguments), arguments);
}

} // namespace

// A message is a literal, so a zero follows its view.
std::string formatMessage(fmt::string_view text, fmt::format_args arguments) {
    return filledIn(findTranslation(nullptr, text.data()), text, arguments);
}

std::string formatMessage(fmt::string_view one, fmt::string_view other, long long count, fmt::format_args arguments) {
    return filledIn(findTranslation(nullptr, one.data(), count), count == 1 ? one : other, arguments);
}

std::string msgIn(const char* context, const char* text) {
    const char* translation = findTranslation(context, text);
    return translation != nullptr ? translation : text;
}

std::string translated(std::string_view text) {
    return msgIn(nullptr, std::string(text).c_str());
}

std::string grouped(long long number) {
    std::string text = std::to_string(number);
    for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        text.insert(at, 1, ',');
    }
    return text;
}

std::string inQuotes(std::string_view text) {
    constexpr int kMaxLength = 40;
    std::size_t length = 0;
    for (int characters = 0; length < text.size(); ++length) {
        const bool startsCharacter = (text[length] & 0xC0) != 0x80;
        if (startsCharacter && ++characters > kMaxLength) {
            break;
        }
    }
    return msg("\"{}\"", std::string(text.substr(0, length)) + (length < text.size() ? "…" : ""));
}

std::string joinWithCommas(const std::vector<std::string>& items) {
    const std::string comma = msgIn("between the items of a list", ", ");
    std::string text;
    for (const std::string& item : items) {
        text.append(&item == items.data() ? "" : comma).append(item);
    }
    return text;
}

std::string joinSentences(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences) {
        // A Japanese full stop has its own space.
        text.append(text.empty() || sentence.empty() || text.ends_with("。") ? "" : " ").append(sentence);
    }
    return text;
}

std::string joinWithOr(const std::vector<std::string>& items) {
    return items.size() > 1 ? msg("{} or {}", allButLast(items), items.back()) : items.empty() ? "" : items.front();
}

std::string joinWithAnd(const std::vector<std::string>& items) {
    return items.size() > 1 ? msg("{} and {}", allButLast(items), items.back()) : items.empty() ? "" : items.front();
}

bool sameWords(std::string_view left, std::string_view right) {
    const auto takeCharacter = [](std::string_view& text) {
        while (!text.empty() && isSpace(text.front())) {
            text.remove_prefix(1);
        }
        const char character = text.empty() ? '\0' : upper(text.front());
        text.remove_prefix(text.empty() ? 0 : 1);
        return character;
    };
    while (!left.empty() || !right.empty()) {
        if (takeCharacter(left) != takeCharacter(right)) {
            return false;
        }
    }
    return true;
}

// The C library has its own translations, but only for a locale that has been generated.
std::string describe(std::error_code error) {
    const std::map<std::error_condition, std::string_view> common{
        {std::errc::no_such_file_or_directory, translatable("No such file or directory")},
        {std::errc::permission_denied, translatable("Permission denied")},
        {std::errc::operation_not_permitted, translatable("Operation not permitted")},
        {std::errc::is_a_directory, translatable("Is a directory")},
        {std::errc::not_a_directory, translatable("Not a directory")},
        {std::errc::file_exists, translatable("File exists")},
        {std::errc::filename_too_long, translatable("File name too long")},
        {std::errc::file_too_large, translatable("File too large")},
        {std::errc::no_space_on_device, translatable("No space left on device")},
        {std::errc::read_only_file_system, translatable("Read-only file system")},
        {std::errc::io_error, translatable("Input/output error")},
        {std::errc::broken_pipe, translatable("Broken pipe")},
        {std::errc::executable_format_error, translatable("Exec format error")},
    };
    const auto found = common.find(error.default_error_condition());
    return found != common.end() ? translated(found->second) : error.message();
}

std::string describeErrno(int number) {
    return describe(std::error_code(number, std::generic_category()));
}

std::string capitalized(std::string text) {
    if (!text.empty() && currentLanguage() == Language::English) {
        text[0] = upper(text[0]);
    }
    return text;
}

std::string printable(std::string_view text) {
    std::string shown;
    shown.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        // U+0080 to U+009F are controls too.
        const bool wide = byte == 0xC2 && at + 1 < text.size() && (text[at + 1] & 0xE0) == 0x80;
        shown += wide || byte == 0x7F || (byte < ' ' && byte != '\t') ? ' ' : text[at];
        at += wide ? 1 : 0;
    }
    return shown;
}

} // namespace pw
