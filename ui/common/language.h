// The window's side of the language. It makes `tr` read the library's catalogues, and gives English its
// plurals: tr("%n move(s) (is|are) left", nullptr, n) reads "1 move is left" or "2 moves are left".
#pragma once

#include "core/common/language.h"

#include <QFont>

namespace pw::ui {

/// For the library, `tr`, Qt's own dialogs and the default font. Widgets that exist keep their words.
void useLanguage(Language language);

/// In the language itself.
QString ownNameOf(Language language);
/// Whether any installed font has the character.
bool canBeDrawn(const QString& character);
bool hasFontFor(Language language);
/// Says why English is used instead.
QString missingFontNotice();

/// For Japanese or Korean, whichever is current. Left to itself, Qt may draw Japanese with Chinese letter forms.
QString familyOfLanguage(QFont::StyleHint style);

} // namespace pw::ui
