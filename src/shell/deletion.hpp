#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/menu_item.hpp"

namespace carom::ui {

/// Says that something has gone to Recently deleted, or why it has not. Returns whether it has.
bool report_deletion(Context& context, const io::Result<void>& deleted);

/// Moves files that belong together to Recently deleted, and reports it so.
bool delete_files(Context& context, const std::vector<std::string>& names);

/// A mode of a menu in which choosing an item twice deletes what it stands for.
class Deletion {
public:
    /// `question` is the key of the words that ask for the second choice.
    explicit Deletion(std::string_view question = "deletion.again") : question_(question) {}

    bool on() const { return on_; }
    void stop() { *this = Deletion(question_); }

    /// The item that turns the mode on and off. `label` is a key of the catalogue.
    MenuItem switch_item(Context& context, std::string_view label);
    /// The item as it is or, in this mode, turned to calling `erase`. `id` tells it from the others.
    MenuItem guard(Context& context, MenuItem item, const std::string& id, std::function<void()> erase);

private:
    std::string_view question_;
    bool on_ = false;
    std::string doomed_;
};

}  // namespace carom::ui
