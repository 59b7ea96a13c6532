// The controls that editors and dialogs are made of.
#pragma once

#include "core/game/puzzle.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QFormLayout;
class QGridLayout;
class QSpinBox;

namespace pw::ui {

/// Buttons beside the board, of which one is chosen.
class ToolPalette : public QWidget {
    Q_OBJECT

public:
    explicit ToolPalette(QWidget* parent = nullptr);

    /// Starts a block of buttons, of which the first is chosen. Ids are the caller's own, within the block.
    QButtonGroup* addBlock(int iconSize);
    void addTool(int id, const QIcon& icon, const QString& name, const QString& help = {});
    /// Lays out the block with only these tools, in this order, and keeps one of them chosen.
    void arrange(QButtonGroup* block, const std::vector<int>& ids, int columns);

private:
    QHash<QButtonGroup*, QGridLayout*> grids_;
    QButtonGroup* block_ = nullptr;
    int iconSize_ = 0;
};

/// "rows × columns"
class SizeField : public QWidget {
    Q_OBJECT

public:
    SizeField(Size initial, int lowest, int highest);

    Size value() const;
    /// Does not signal.
    void setValue(Size size);

signals:
    void edited(pw::Size size);

private:
    QSpinBox* rows_;
    QSpinBox* columns_;
};

/// Each adds a labelled row. A number signals only when typing is finished.
SizeField* addSizeField(QFormLayout& form, Size initial, int lowest, int highest,
                        const QString& label = SizeField::tr("&Size"));
QSpinBox* addNumberField(QFormLayout& form, const QString& label, int value, int lowest, int highest);
QComboBox* addChoiceField(QFormLayout& form, const QString& label, const QStringList& choices);
/// The titles of the choices of one of a game's options, in its order.
QStringList choiceTitles(std::string_view kind, std::string_view option);
void setQuietly(QSpinBox& field, int value, int highest);

} // namespace pw::ui
