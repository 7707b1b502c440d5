#include "io/shortcut.hpp"

#include "io/embedded.hpp"
#include "io/field.hpp"

namespace carom::io {

std::string write_shortcut(const Launch& launch) {
    return write_toml(Node::of_format(shortcut_format, 1)
                          .set("game", Node::of_text(launch.game))
                          .set("pack", Node::of_text(launch.pack)));
}

Result<Launch> read_shortcut(const Source& source) {
    return read_document(parse_toml(source.bytes, source.name), source.name, [](const Field& root) {
        root.version_of(shortcut_format, 1);
        Launch launch{.game = root["game"].text(), .pack = root["pack"].text()};
        if (!embedded_file(launch.game + "/", launch.pack)) root["pack"].refuse(message("link.not_built_in"));
        return launch;
    });
}

}  // namespace carom::io
