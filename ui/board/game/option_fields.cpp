#include "ui/board/game/option_fields.h"

#include "core/collection/jobs.h"
#include "ui/board/game/controls.h"
#include "ui/board/game/game_ui.h"
#include "ui/common/widgets/typing.h"
#include "ui/common/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace pw::ui {
namespace {

/// Marks a letter of the title. A title in another script is followed by a letter of the option's name, in brackets.
QString labelWithMnemonic(const Option& option, QString& taken) {
    QString title = toQString(option.title);
    const auto isLatin = [](QChar letter) { return letter.script() == QChar::Script_Latin; };
    const bool inPlace = isLatin(title.front());
    const QString letters = inPlace ? title : toQString(option.name).toUpper();
    const auto free = std::ranges::find_if(
        letters, [&](QChar letter) { return isLatin(letter) && !taken.contains(letter, Qt::CaseInsensitive); });
    if (free == letters.end()) {
        return title;
    }
    taken += *free;
    return inPlace ? title.insert(free - letters.begin(), '&') : QString("%1(&%2)").arg(title, *free);
}

OptionField addField(QFormLayout& form, const Option& option, const QString& label, const std::string& first) {
    const OptionValues defaultValue{{option.name, first}};
    if (option.type == Option::Type::Size) {
        SizeField* field =
            addSizeField(form, defaultValue.size(option.name).value_or(Size()), option.lowest, option.highest, label);
        return {field, [field] { return QString("%1x%2").arg(field->value().rows).arg(field->value().columns); }};
    }
    if (option.type == Option::Type::Number) {
        const int unset = option.lowest - 1;
        const int lowest = option.defaultValue.empty() ? unset : option.lowest;
        QSpinBox* field =
            addNumberField(form, label, defaultValue.number(option.name).value_or(unset), lowest, option.highest);
        field->setSpecialValueText(option.defaultValue.empty()
                                       ? (option.stored ? QObject::tr("as the rule has it") : QObject::tr("automatic"))
                                       : QString());
        return {field, [field, unset] { return field->value() > unset ? QString::number(field->value()) : QString(); }};
    }
    if (option.type == Option::Type::Choice) {
        QComboBox* field =
            addChoiceField(form, label, option.defaultValue.empty() ? QStringList{QObject::tr("any")} : QStringList());
        for (const Option::Choice& choice : option.choices) {
            field->addItem(toQString(choice.title), toQString(choice.name));
        }
        field->setCurrentIndex(std::max(0, field->findData(toQString(first))));
        return {field, [field] { return field->currentData().toString(); }};
    }
    if (option.type == Option::Type::Flag) {
        auto* field = new QCheckBox(label);
        field->setChecked(!first.empty());
        form.addRow(QString(), field);
        return {field, [field] { return QString(field->isChecked() ? "true" : ""); }};
    }
    auto* field = new QLineEdit(toQString(first));
    preferLatinInput(*field);
    field->setAccessibleName(toQString(option.title));
    field->setPlaceholderText(option.required ? QString() : QObject::tr("any"));
    form.addRow(label, field);
    return {field, [field] { return field->text().trimmed(); }};
}

} // namespace

std::function<OptionValues()> addOptionFields(QFormLayout& form, std::string_view kind, Task task, QString taken,
                                              const OptionValues& start) {
    std::vector<Option> options;
    for (Option& option : optionsOf(kind)) {
        if (task == Task::Complete) { // What suits a new puzzle may not suit this one.
            option.defaultValue.clear();
            std::erase_if(option.choices, [](const Option::Choice& choice) { return choice.name == kGraded; });
        }
        // A seed is the job's, whatever the game, and a puzzle that exists has its own settings.
        if (option.serves(task) && option.type != Option::Type::Seed && (!option.stored || task != Task::Complete)) {
            options.push_back(std::move(option));
        }
    }
    return addOptionFields(form, options, std::move(taken), &uiOf(kind), start);
}

std::function<OptionValues()> addOptionFields(QFormLayout& form, const std::vector<Option>& options, QString taken,
                                              const GameUi* game, const OptionValues& start) {
    std::map<std::string, OptionField> fields;
    for (const Option& option : options) {
        const QString label = labelWithMnemonic(option, taken);
        Option started = option;
        started.defaultValue =
            option.accepted(start.text(option.name).value_or(option.defaultValue)).value_or(option.defaultValue);
        const auto own = game != nullptr ? game->addOptionField(form, started, label) : std::nullopt;
        fields[option.name] = own ? *own : addField(form, option, label, started.defaultValue);
        fields[option.name].widget->setObjectName(toQString(option.name));
        fields[option.name].widget->setToolTip(own ? QString() : toQString(option.help));
    }
    return [fields] {
        OptionValues values;
        for (const auto& [name, field] : fields) {
            if (const QString value = field.value(); !value.isEmpty()) {
                values.set(name, value.toStdString());
            }
        }
        return values;
    };
}

} // namespace pw::ui
