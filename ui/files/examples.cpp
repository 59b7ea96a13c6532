#include "ui/files/examples.h"

#include "core/collection/collection.h"
#include "core/common/language.h"
#include "core/common/messages.h"
#include "ui/common/widgets/icons.h"
#include "ui/common/words.h"
#include "ui/document/numbering.h"

namespace pw::ui {

std::string exampleText(const QString& resource) {
    std::string text = resourceBytes(resource).toStdString();
    if (currentLanguage() == Language::English) {
        return text;
    }
    Reading reading = read(std::move(text));
    // A name such as "Chess 2" is dropped, and the puzzle is then called by its number.
    for (qsizetype index = 0; const QString& name : namesWithoutNumbers(reading.puzzles)) {
        Puzzle& puzzle = reading.puzzles[index++];
        puzzle.name = translated(name.toStdString());
        puzzle.chapter = translated(puzzle.chapter);
        if (const QString lesson = notesOf(puzzle).lesson; !lesson.isEmpty()) {
            puzzle.notes = std::string(kLessonMark) + ' ' + translated(lesson.toStdString());
        }
    }
    return write(reading.puzzles, kNativeFormat, reading.credits).text;
}

} // namespace pw::ui
