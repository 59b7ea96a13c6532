// Fields that take digits or Latin letters, for people who type through an input method.
#pragma once

class QWidget;

namespace pw::ui {

/// Asks the input method for Latin letters, and takes the full-width ones that it may still send as plain ones.
void preferLatinInput(QWidget& field);

} // namespace pw::ui
