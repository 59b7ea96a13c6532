// Getting puzzles into the window and back to disk, without ever losing work on the way.
#pragma once

#include "core/collection/collection.h"
#include "ui/shell/session.h"

class QMimeData;

namespace pw::ui {

/// Its members are in files_opening.cpp and files_saving.cpp.
class Files : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    Files(QWidget& window, Session& session) : window_(window), session_(session) {}

    void startNew(const GameUi& game);
    void chooseAndOpen();
    /// Several files open as one new collection. "-" is standard input.
    void open(const QStringList& paths, const ReadOptions& options = {});
    void openExample(const QString& name, const QString& title);
    void paste();
    /// Files are opened, and text is added as if it were pasted.
    void take(const QMimeData& data);
    void close();

    /// `then` runs only when the file has been written.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Runs `then` once the user has saved or given up any unsaved work, and not if they cancel.
    void settleUnsaved(const Then& then);

private:
    struct Source {
        QString name;
        QString path; ///< To read from, if `bytes` is unset.
        std::optional<std::string> bytes;
    };
    struct Loaded;
    struct Prepared;
    enum class Destination : std::uint8_t { Replace, Add };

    static Loaded load(const std::vector<Source>& sources, const ReadOptions& options, const Control& control);
    void startLoading(const std::vector<Source>& sources, const ReadOptions& options, Destination destination);
    void receive(const std::shared_ptr<Loaded>& loaded, Destination destination);
    void install(Loaded& loaded, Destination destination);
    std::optional<std::string> askKind(const QString& where);

    void saveTo(const Origin& target, const Then& then);
    void confirmAndWrite(const Origin& target, Prepared prepared, quint64 revision, const Then& then);

    QWidget& window_;
    Session& session_;
    Job loadJob_;
    Job saveJob_;
};

/// "Contest text", for a form's name.
QString formTitle(std::string_view form);
/// "rules, notes"
QString lossesText(const Writing& writing);

} // namespace pw::ui
