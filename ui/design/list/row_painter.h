// Draws a row of the list: a thumbnail, the name and the verdict, under a heading where a chapter starts.
#pragma once

class QAbstractItemDelegate;
class QObject;

namespace pw::ui {

class ListModel;
class ResultCache;

/// No row is lower than this.
inline constexpr int kThumbnail = 54;

QAbstractItemDelegate* createRowPainter(const ListModel& model, const ResultCache& results, QObject* parent);

} // namespace pw::ui
