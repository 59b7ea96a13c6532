// Builds a box layout from a list of its items.
#pragma once

#include <QBoxLayout>

#include <functional>
#include <optional>

namespace pw::ui {

inline constexpr QMargins kNoMargins;

struct Spacing {
    int pixels = 0;
};

struct Stretch {
    int factor = 0;
};

struct BoxItem {
    BoxItem(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : addTo([=](QBoxLayout& box) { box.addWidget(widget, stretch, alignment); }) {}
    BoxItem(QLayout* layout, int stretch = 0) : addTo([=](QBoxLayout& box) { box.addLayout(layout, stretch); }) {}
    BoxItem(Spacing spacing) : addTo([=](QBoxLayout& box) { box.addSpacing(spacing.pixels); }) {}
    BoxItem(Stretch stretch) : addTo([=](QBoxLayout& box) { box.addStretch(stretch.factor); }) {}

    std::function<void(QBoxLayout&)> addTo;
};

/// `parent` is null for a nested layout. The margins and spacing default to the style's.
template <typename Box>
Box* createBox(QWidget* parent, std::initializer_list<BoxItem> items, std::optional<QMargins> margins = {},
               int spacing = -1) {
    auto* box = new Box(parent);
    if (margins) {
        box->setContentsMargins(*margins);
    }
    box->setSpacing(spacing);
    for (const BoxItem& item : items) {
        item.addTo(*box);
    }
    return box;
}

} // namespace pw::ui
