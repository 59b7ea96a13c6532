#include "ui/publish/book/pdf_finishing.h"

#include <QByteArrayList>
#include <QRawFont>
#include <QRegularExpression>

#include <numeric>
#include <utility>

// Asks qpdf 11 for std::shared_ptr alone, as later versions have.
#define POINTERHOLDER_TRANSITION 4
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace pw::ui {
namespace {

using PdfObject = QPDFObjectHandle;

double greyOf(double red, double green, double blue) {
    return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/// Rewrites each operator that sets a colour from three numbers.
class GreyFilter : public PdfObject::TokenFilter {
public:
    void handleToken(const QPDFTokenizer::Token& token) override {
        const QPDFTokenizer::token_type_e type = token.getType();
        if (type == QPDFTokenizer::tt_integer || type == QPDFTokenizer::tt_real) {
            numbers_ << QByteArray::fromStdString(token.getValue());
        } else if (type != QPDFTokenizer::tt_space) {
            if (numbers_.size() == 3 && (token.getValue() == "scn" || token.getValue() == "SCN")) {
                numbers_ = {QByteArray::number(
                    greyOf(numbers_[0].toDouble(), numbers_[1].toDouble(), numbers_[2].toDouble()), 'f', 3)};
            }
            write((' ' + std::exchange(numbers_, {}).join(' ') + ' ').toStdString());
            writeToken(token);
        }
    }

private:
    QByteArrayList numbers_;
};

void convertImageToGrey(PdfObject image) {
    const auto colors = image.getStreamData(qpdf_dl_all);
    std::string greys;
    for (const unsigned char* pixel = colors->getBuffer(); greys.size() < colors->getSize() / 3; pixel += 3) {
        greys += static_cast<char>(qRound(greyOf(pixel[0], pixel[1], pixel[2])));
    }
    image.replaceStreamData(greys, PdfObject::newNull(), PdfObject::newNull());
}

/// Within one object of the file: its colour spaces, and the ends of its gradients.
void convertToGrey(PdfObject object) {
    const auto converted = [](PdfObject value) {
        convertToGrey(value.isIndirect() ? PdfObject::newNull() : value);
        return value.isNameAndEquals("/DeviceRGB") ? PdfObject::newName("/DeviceGray") : value;
    };
    for (int index = 0; object.isArray() && index < object.getArrayNItems(); ++index) {
        object.setArrayItem(index, converted(object.getArrayItem(index)));
    }
    for (const std::string& key : object.isDictionary() ? object.getKeys() : std::set<std::string>()) {
        PdfObject value = converted(object.getKey(key));
        if ((key == "/C0" || key == "/C1") && value.getArrayNItems() == 3) {
            const auto part = [&value](int index) { return value.getArrayItem(index).getNumericValue(); };
            value = PdfObject::newArray({PdfObject::newReal(greyOf(part(0), part(1), part(2)), 3)});
        }
        object.replaceKey(key, value);
    }
}

void convertToGrey(QPDF& file) {
    for (PdfObject page : file.getAllPages()) {
        page.addContentTokenFilter(std::make_shared<GreyFilter>());
    }
    for (PdfObject object : file.getAllObjects()) {
        if (object.isImage() && object.getDict().getKey("/ColorSpace").isNameAndEquals("/DeviceRGB")) {
            convertImageToGrey(object);
        }
        convertToGrey(object.isStream() ? object.getDict() : object);
    }
}

/// The ideograph that is drawn with the same glyph, if there is one.
char16_t ideographOf(char16_t radical) {
    constexpr char16_t kFirstRadical = 0x2e00;
    constexpr char16_t kFirstIdeograph = 0x4e00;
    static const QList<quint32> kGlyphs = [] {
        std::u16string characters(0xa000 - kFirstRadical, 0);
        std::iota(characters.begin(), characters.end(), kFirstRadical);
        return QRawFont::fromFont(QFont("Noto Sans CJK JP"))
            .glyphIndexesForString(QString::fromStdU16String(characters));
    }();
    const quint32 glyph = kGlyphs.value(radical - kFirstRadical);
    const qsizetype index = kGlyphs.indexOf(glyph, kFirstIdeograph - kFirstRadical);
    return glyph == 0 || index < 0 ? radical : static_cast<char16_t>(kFirstRadical + index);
}

/// Qt gives each glyph the lowest character that has it, so a search for 青 or 手 would miss the radicals ⻘ and ⼿.
void replaceRadicals(QPDF& file) {
    const QRegularExpression radical(R"((?<=<)2[EF][0-9A-F]{2}(?=>[^\[\n]*\]))");
    for (PdfObject object : file.getAllObjects()) {
        if (object.isDictionary() && object.getKey("/ToUnicode").isStream()) {
            PdfObject stream = object.getKey("/ToUnicode");
            const auto bytes = stream.getStreamData();
            QString map = QString::fromLatin1(reinterpret_cast<const char*>(bytes->getBuffer()),
                                              static_cast<qsizetype>(bytes->getSize()));
            for (const QRegularExpressionMatch& match : radical.globalMatch(QString(map))) {
                const char16_t ideograph = ideographOf(match.captured().toUShort(nullptr, 16));
                map.replace(match.capturedStart(), 4, QString::number(ideograph, 16));
            }
            stream.replaceStreamData(map.toStdString(), PdfObject::newNull(), PdfObject::newNull());
        }
    }
}

void addBookmarks(QPDF& file, const std::vector<Section>& sections) {
    PdfObject outlines = file.makeIndirectObject(
        PdfObject::newDictionary({{"/Count", PdfObject::newInteger(static_cast<long long>(sections.size()))}}));
    for (const Section& section : sections) {
        PdfObject bookmark = file.makeIndirectObject(PdfObject::newDictionary(
            {{"/Title", PdfObject::newUnicodeString(section.title.toStdString())},
             {"/Parent", outlines},
             {"/Dest", PdfObject::newArray({file.getAllPages().at(section.page), PdfObject::newName("/Fit")})}}));
        if (outlines.hasKey("/Last")) {
            bookmark.replaceKey("/Prev", outlines.getKey("/Last"));
            outlines.getKey("/Last").replaceKey("/Next", bookmark);
        } else {
            outlines.replaceKey("/First", bookmark);
        }
        outlines.replaceKey("/Last", bookmark);
    }
    file.getRoot().replaceKey("/Outlines", outlines);
}

} // namespace

QByteArray finishedPdf(const QByteArray& pdf, const std::vector<Section>& sections, bool greyscale) {
    QPDF file;
    file.processMemoryFile("book", pdf.data(), pdf.size());
    if (greyscale) {
        convertToGrey(file);
    }
    replaceRadicals(file);
    addBookmarks(file, sections);
    QPDFWriter writer(file);
    writer.setOutputMemory();
    writer.write();
    const auto bytes = writer.getBufferSharedPointer();
    return {reinterpret_cast<const char*>(bytes->getBuffer()), static_cast<qsizetype>(bytes->getSize())};
}

} // namespace pw::ui
