// A collection on paper, to preview, print or save. Any thread may use it.
#pragma once

#include "ui/publish/book/book_options.h"
#include "ui/publish/book/manuscript.h"
#include "ui/publish/book/page.h"

#include <QImage>

class QPagedPaintDevice;

namespace pw::ui {

class Booklet {
public:
    /// Lays the pages out; the manuscript must have a puzzle. Throws Interrupted when stopped.
    Booklet(const Manuscript& manuscript, BookletOptions options, const Control& control = {});

    const std::vector<Page>& pages() const { return layout_.pages; }
    int pageCount() const { return static_cast<int>(pages().size()); }
    /// What an author should know about these pages: characters that no font has, and boards too large for the paper.
    QStringList faults() const;
    QImage preview(int page, int height) const;
    /// These two throw Interrupted when stopped, and Error when the device fails. A stopped printer prints nothing.
    void print(QPagedPaintDevice& device, const Control& control) const;
    QByteArray pdf(const Control& control) const;

private:
    /// Its place in the order of printing. The same turns a place back into its page.
    int placeOf(int page) const { return options_.reversed ? pageCount() - 1 - page : page; }

    BookletOptions options_;
    QSizeF sheet_; ///< In the points that the pages are laid out in.
    BookLayout layout_;
};

} // namespace pw::ui
