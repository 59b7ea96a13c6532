#include "core/text/packs/pack.h"

#include <libxml/HTMLparser.h>
#include <libxml/parserInternals.h>
#include <memory>
#include <utility>

namespace pw {
namespace {

const char* charactersOf(const xmlChar* text) {
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

bool isElement(std::string_view name, std::string_view names) {
    return names.find(' ' + std::string(name) + ' ') != kNotFound;
}

/// Receives the parser's events.
class PageWriter {
public:
    PageWriter(const htmlParserCtxt& parser, const std::function<bool(std::string_view)>& wantsLink)
        : parser_(parser), wantsLink_(wantsLink) {}

    void start(std::string_view name, const xmlChar** attributes) {
        breakAt(name, 1);
        if (name == "br") {
            inRows_ > 0 || !link_.empty() ? put(' ') : put('\n');
        } else if (name == "tr") {
            cells_ = 0;
        } else if ((name == "td" || name == "th") && cells_++ > 0) {
            put('\t');
        }
        for (; name == "a" && attributes != nullptr && *attributes != nullptr; attributes += 2) {
            if (std::string_view(charactersOf(attributes[0])) == "href" && wantsLink_(charactersOf(attributes[1]))) {
                link_ = stripped(charactersOf(attributes[1]));
                put('[');
            }
        }
    }

    void end(std::string_view name) {
        if (name == "a" && !link_.empty()) {
            page_.text += "](" + std::exchange(link_, "") + ')';
        }
        breakAt(name, -1);
    }

    void write(std::string_view text) {
        // The parser has already passed the text.
        linesAhead_ = static_cast<int>(std::ranges::count(text, '\n'));
        for (const char byte : hidden_ > 0 ? "" : text) {
            const bool space = isAmong(byte, " \t\n");
            const bool afterSpace = page_.text.empty() || isAmong(page_.text.back(), " \t\n[");
            if (!link_.empty() && isAmong(byte, "[]")) {
                put(byte == '[' ? '(' : ')');
            } else if (!space || (preformatted_ > 0 && link_.empty())) {
                put(byte);
            } else if (byte == '\n' && inRows_ == 0 && link_.empty()) {
                endLines(1);
            } else if (!afterSpace) {
                put(' ');
            }
            linesAhead_ -= byte == '\n' ? 1 : 0;
        }
        linesAhead_ = 0;
    }

    PageText finish() && { return std::move(page_); }

private:
    /// `step` is 1 at an element's start and -1 at its end.
    void breakAt(std::string_view name, int step) {
        hidden_ += isElement(name, " script style template ") ? step : 0;
        preformatted_ += isElement(name, " pre textarea ") ? step : 0;
        inRows_ += name == "tr" && step < 0 ? step : 0;
        if (isElement(name, " pre textarea ")) {
            endLines(2);
        } else if (inRows_ == 0 && link_.empty()) {
            endLines(isElement(name, " p h1 h2 h3 h4 h5 h6 title table ul ol hr blockquote section article ") ? 2
                     : isElement(name, " div li tr dt dd caption figcaption ")                                ? 1
                                                                                                              : 0);
        }
        inRows_ += name == "tr" && step > 0 ? step : 0;
    }

    void endLines(std::size_t count) {
        while (!page_.text.empty() && !page_.text.ends_with(std::string(count, '\n'))) {
            put('\n');
        }
    }

    void put(char byte) {
        if (page_.text.empty() || page_.text.back() == '\n') {
            page_.sourceLines.push_back(std::max(1, parser_.input->line - linesAhead_));
        }
        page_.text += byte;
    }

    const htmlParserCtxt& parser_;
    const std::function<bool(std::string_view)>& wantsLink_;
    PageText page_;
    std::string link_; ///< Of the open anchor, if it is wanted.
    int hidden_ = 0;
    int preformatted_ = 0;
    int inRows_ = 0;
    int cells_ = 0;
    int linesAhead_ = 0;
};

PageWriter& writerOf(void* parser) {
    return *static_cast<PageWriter*>(static_cast<htmlParserCtxt*>(parser)->_private);
}

} // namespace

bool isHtml(std::string_view text) {
    const std::string_view opening = Lines(text).peek().text;
    if (opening.starts_with('<') && (text.find("</") != kNotFound || text.find("<br") != kNotFound)) {
        return true;
    }
    return text.find('<') != kNotFound && (text.find("</a>") != kNotFound || text.find("</pre>") != kNotFound);
}

PageText parseHtml(std::string_view html, const std::function<bool(std::string_view)>& wantsLink) {
    // The library cannot be stopped, so it gets no more than it reads in a few seconds.
    if (html.size() > std::size_t{64} << 20) {
        throw Error(msg("a web page may be at most 64 MiB"), {1, 1});
    }
    xmlInitParser();
    const std::unique_ptr<htmlParserCtxt, decltype(&htmlFreeParserCtxt)> parser(htmlNewParserCtxt(),
                                                                                htmlFreeParserCtxt);
    if (!parser) {
        throw std::bad_alloc();
    }
    PageWriter writer(*parser, wantsLink);
    htmlSAXHandler& events = *parser->sax = {};
    events.startElement = [](void* self, const xmlChar* name, const xmlChar** attributes) {
        writerOf(self).start(charactersOf(name), attributes);
    };
    events.endElement = [](void* self, const xmlChar* name) { writerOf(self).end(charactersOf(name)); };
    events.characters = events.ignorableWhitespace = [](void* self, const xmlChar* text, int length) {
        writerOf(self).write({charactersOf(text), static_cast<std::size_t>(length)});
    };
    parser->_private = &writer;
    htmlCtxtReadMemory(parser.get(), html.data(), static_cast<int>(html.size()), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                           HTML_PARSE_IGNORE_ENC | HTML_PARSE_NOIMPLIED);
    return std::move(writer).finish();
}

} // namespace pw
