#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "games/sandbox/rules/session.hpp"
#include "games/sandbox/screens/camera.hpp"
#include "games/sandbox/screens/library.hpp"
#include "games/sandbox/screens/tools.hpp"
#include "io/draft.hpp"
#include "ui/context.hpp"
#include "ui/particles.hpp"

namespace carom::ui::scene_editor {

inline constexpr Colour accent = theme::green;
inline constexpr std::array<float, 4> speeds{1.0f, 0.5f, 0.25f, 0.1f};

enum class Tab : std::uint8_t { world, object, learn };

/// What the parts of the Sandbox's screen share: the open scene, and how the player has set things up.
class Workspace {
public:
    Workspace(io::Store& store, const Document& document, std::uint64_t seed);

    sandbox::Session session;
    sandbox::Presentation presentation;
    sandbox::Selection selection;
    Tool tool = Tool::grab;
    Tab tab = Tab::world;
    std::optional<bool> panel_open;  ///< Until the player says, it is open wherever it fits.

    Camera camera;
    bool camera_fits = true;  ///< It follows the window's size, until the player pans or zooms.
    Aabb stage;               ///< Where the scene is shown, in interface units.
    Particles particles;
    float effect_seconds = 0.0f;  ///< For how long particles may still need frames while time is paused.

    bool paused = false;
    std::size_t speed = 0;       ///< A place in `speeds`.
    std::optional<int> seeking;  ///< The moment that the timeline is on its way to.
    float step_milliseconds = 0.0f;
    bool lagging = false;  ///< The machine cannot keep up, so time has slowed.

    const sandbox::View& view() const { return session.view(); }
    sandbox::Scene scene() const { return scene_of(view(), presentation); }

    /// As that of `Session`. Dragging a slider in a scene that is not the player's own is only trying it out,
    /// and starts no draft.
    void begin_change(bool by_drag = false);
    /// Makes an edit as part of the present change, and returns what it added.
    sandbox::Selection edit(Context& context, const sandbox::Edit& edit);
    /// Makes an edit that is a step of undo by itself.
    sandbox::Selection change(Context& context, const sandbox::Edit& edit);
    void spawn(Context& context, sandbox::BodyPreset kind);
    void duplicate_selection(Context& context);
    void erase_selection(Context& context);
    void undo();
    void redo();
    void reset();
    /// Pauses, and goes to a moment of the timeline, or one tick past its end.
    void seek(int moment);

    /// Notes where the bodies are, before a tick, so that the picture can lie between two ticks.
    void remember_poses();
    void forget_poses() { poses_.clear(); }
    float blend = 1.0f;
    /// A body's frame as it is drawn; the world's for an unset handle.
    BodyState pose_of(BodyId body) const;

    /// Writes a draft soon after an edit.
    void autosave(Context& context);
    /// Makes sure that the drafts hold all unsaved work.
    void suspend();
    void save(const std::string& name);
    const std::string& saved_as() const { return saved_as_; }

private:
    struct Pose {
        BodyId body;
        Vec2 centre;
        float angle = 0.0f;
    };

    bool has_draft() const { return drafts_.contains(session.branch()); }
    void note_change();
    void keep_draft();
    void write_draft(int branch, const sandbox::Scene& work);
    /// Undoes, redoes or resets, and has the drafts follow.
    void jump(void (sandbox::Session::*how)());

    std::vector<Pose> poses_;  ///< By the index of a body's handle.
    io::Store& store_;
    std::map<int, io::Draft> drafts_;  ///< For each of the session's branches that has unsaved work.
    std::string saved_as_;
    bool saved_here_ = false;  ///< So that undo can lead away from what is saved.
    bool trying_out_ = false;
    io::AutosaveTimer autosave_{
        5.0f};  ///< A large scene takes some frames to write, so a long drag seldom does.
};

}  // namespace carom::ui::scene_editor
