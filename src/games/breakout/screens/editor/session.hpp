#pragma once

#include <memory>

#include "games/breakout/format/loaded_pack.hpp"
#include "games/breakout/screens/editor/project.hpp"
#include "ui/context.hpp"

namespace carom::ui::editor {

/// A project as the editor's screens share it: what the author asks of it, answered in toasts.
class EditorSession {
public:
    explicit EditorSession(Project opened) : project(std::move(opened)) {}

    Project project;

    /// Call it every frame. It writes the draft once the author pauses, and watches the file.
    void tend(Context& context);
    void keep_draft(Context& context);

    void save(Context& context);
    void export_as(Context& context, breakout::PackFormat format) const;
    void share_level(Context& context) const;
    void play_level(Context& context) const;
    /// The current level in its place in the pack, at the chosen difficulty.
    breakout::Setup level_setup(const Context& context) const;

private:
    void follow_file(Context& context);

    float seconds_to_look_ = 0.0f;
};

/// One of the editor's screens. Whichever is on top looks after the files.
class EditorPage : public Screen {
public:
    explicit EditorPage(std::shared_ptr<EditorSession> session) : session_(std::move(session)) {}

    void frame(Context& context) final {
        session_->tend(context);
        show(context);
    }
    void suspend(Context& context) override { session_->keep_draft(context); }

protected:
    virtual void show(Context& context) = 0;

    const std::shared_ptr<EditorSession>& session() const { return session_; }
    Workbench& bench() const { return session_->project.bench; }
    const Document& document() const { return bench().document(); }

private:
    std::shared_ptr<EditorSession> session_;
};

}  // namespace carom::ui::editor
