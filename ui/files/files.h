// Opens and saves collections, and asks before unsaved work would be lost.
#pragma once

#include "core/collection/collection.h"
#include "ui/session/session.h"

#include <QImage>

class QMimeData;

namespace pw::ui {

struct ScanPicture;

/// Its members are in files_opening.cpp and files_saving.cpp.
class Files : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    Files(QWidget& window, Services& services, Document& document, CurrentPuzzle& current, Session& session)
        : window_(window), services_(services), document_(document), current_(current), session_(session) {}

    void startNew(const GameUi& game);
    void chooseAndOpen();
    /// Several files open as one new collection. "-" is standard input. `then` runs once there are puzzles.
    void open(const QStringList& paths, const ReadOptions& options = {}, const Then& then = {});
    void openExample(const QString& resource, const QString& title, const Then& then = {});
    void paste();
    /// Files are opened, and text or a picture is added as if it were pasted.
    void take(const QMimeData& data);
    void close();

    /// `then` runs only when the file has been written.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Runs `then` once the user has saved or given up any unsaved work, and not if they cancel.
    void maybeSave(const Then& then);
    bool writing() const { return saveJob_.running(); }

private:
    struct Source {
        QString name;
        QString path; ///< To read from, if `bytes` is unset.
        std::optional<std::string> bytes;
        std::string encoding; ///< As the user chose it for this file.
    };
    enum class Destination : std::uint8_t { Replace, Add };
    struct Request {
        std::vector<Source> sources;
        ReadOptions options;
        Destination destination = Destination::Replace;
        std::optional<quint64> givenUp; ///< A revision of the document that the user has agreed to lose.
        Then then;
        int afterRow = -1; ///< Where its puzzles were added.
        /// A clipboard's picture, as a file or decoded, to read if its text has no puzzle.
        std::string pastedFile;
        QImage pastedImage;
    };
    struct Loaded;
    struct Prepared;

    static Loaded load(const Request& request, const Control& control);
    static Loaded loadTextOrPicture(Request request, const Control& control);
    void startLoading(const Request& request);
    void askEncodingAndLoad(const Loaded& loaded);
    void askKindAndLoad(const Loaded& loaded);
    void confirmPicture(const ScanPicture& picture, const Request& request);
    void receive(const std::shared_ptr<Loaded>& loaded);
    /// False if the document had no room for them.
    bool install(Loaded& loaded);
    /// Adds the choice of rules to a notice; each choice reads the text again.
    void offerRules(const Loaded& loaded, Notice& notice);
    void replaceWith(std::vector<Puzzle> puzzles, const Origin& origin = {}, const Credits& credits = {});

    static Prepared prepare(const std::vector<Puzzle>& puzzles, const Credits& credits, const Origin& target,
                            const Control& control);
    void saveTo(const Origin& target, const Then& then);
    void confirmAndWrite(const Origin& target, Prepared prepared, quint64 revision, const Then& then);

    QWidget& window_;
    Services& services_;
    Document& document_;
    CurrentPuzzle& current_;
    Session& session_;
    Job loadJob_;
    Job saveJob_;
};

} // namespace pw::ui
