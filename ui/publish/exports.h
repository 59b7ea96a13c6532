// The commands that hand something to the clipboard, a file or the printer. The work runs off the window's thread.
#pragma once

#include "core/collection/collection.h"
#include "ui/common/widgets/questions.h"
#include "ui/publish/pictures.h"
#include "ui/session/session.h"

namespace pw::ui {

enum class Scope : std::uint8_t { Puzzle, File };

class Exports : public QObject {
    Q_OBJECT

public:
    Exports(QWidget& window, Services& services, Document& document, const Session& session)
        : window_(window), services_(services), document_(document), session_(session) {}

    /// With no form, in the plainest one that keeps the position and its rules.
    void copyPuzzle(const std::optional<std::string>& form);
    /// In a form that is a link. It never carries the moves of the link that the puzzle was read from.
    void copyLink(const std::string& form, bool withSolution);
    void copySolutions(Scope scope);
    void saveSolutions(Scope scope);
    void copyPicture();
    void savePicture();
    void saveAnimation();
    void makeBooklet();
    void saveWebPage(Scope scope);
    bool captionsPictures() const;
    void setCaptionsPictures(bool captioned);
    /// Of pictures and animations, in pixels; 0 leaves it to the board.
    int pictureWidth() const;
    void choosePictureWidth();

    bool writing() const { return std::ranges::any_of(fileJobs_, &Job::running); }
    void cancel() { fileJobs_.clear(); }

private:
    struct ExportResult {
        std::string bytes;
        QString remark;
    };

    std::function<std::string(const Control&)> solutionsWork(Scope scope) const;
    void copyWriting(const std::function<Writing(const Control&)>& work, const QString& copied,
                     const QString& copiedWithout);
    Caption caption() const { return captionsPictures() ? Caption::TitleAndRule : Caption::None; }
    Scene pictureScene() const;
    std::optional<ChosenFile> askFile(const QString& title, Scope scope, const std::vector<FileType>& types);
    void exportTo(const QString& path, const std::function<ExportResult(const Control&)>& make);

    QWidget& window_;
    Services& services_;
    Document& document_;
    const Session& session_;
    const CurrentPuzzle& current_ = session_.current();
    Job copyJob_;
    std::vector<Job> fileJobs_;
};

} // namespace pw::ui
