#include "ui/music_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace carom::ui {
namespace {
namespace notation {

using io::Field;
using sound::Note;
using sound::Score;
using Words = std::vector<std::string_view>;

constexpr std::size_t most_entries = 64;
constexpr std::size_t most_bars = 64;  ///< Of a pattern or a progression.
/// By `sound::Drum`.
constexpr std::string_view drum_letters = "kscrhoztlx";

[[noreturn]] void refuse(const Field& field, std::string_view word, std::string_view fault) {
    field.refuse(verbatim(fmt::format("\"{}\" {}", word, fault)));
}

Words split(std::string_view text, std::string_view separators = " \r\n") {
    Words words;
    for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

/// A word of a pattern or a progression, for each step that it lasts.
struct Cell {
    std::string word;
    bool starts = false;
};
using Cells = std::vector<Cell>;

/// Bars end at a `|` or with the line, and the words of each share it equally.
Cells read_bars(const Field& field, int steps_a_bar) {
    const std::string text = field.text();
    const auto steps = static_cast<std::size_t>(steps_a_bar);
    Cells cells;
    for (const std::string_view bar : split(text, "|\n")) {
        const Words words = split(bar);
        if (words.empty()) continue;
        if (steps % words.size() != 0) refuse(field, bar, fmt::format("does not divide {} steps", steps));
        if (cells.size() == most_bars * steps) refuse(field, bar, "is a bar too many");
        for (const std::string_view word : words) {
            for (std::size_t i = 0; i < steps / words.size(); ++i)
                cells.push_back({std::string(word), i == 0});
        }
    }
    if (cells.empty()) refuse(field, text, "has no bars");
    return cells;
}

/// Semitones above C, of a name such as "f#" or "bb".
std::optional<int> pitch_class(std::string_view name) {
    const std::size_t letter = std::string_view("c d ef g a b").find(name.substr(0, 1));
    if (name.empty() || name[0] == ' ' || letter == std::string_view::npos) return {};
    const std::string_view sign = name.substr(1);
    if (!sign.empty() && sign != "#" && sign != "b") return {};
    return static_cast<int>(letter) + (sign == "#" ? 1 : 0) - (sign == "b" ? 1 : 0);
}

/// A name such as "f#4", or "f4~" for a note outside the key.
Note read_pitch(const Field& field, std::string_view word, const sound::Key& key) {
    const bool chromatic = word.ends_with('~');
    const std::string_view name = word.substr(0, word.size() - (chromatic ? 1 : 0));
    const auto semitones = pitch_class(name.substr(0, name.size() - 1));
    if (!semitones || name.back() < '1' || name.back() > '7') refuse(field, word, "is no note");
    const int pitch = 12 * (name.back() - '0' + 1) + *semitones;
    if (!chromatic && !key.has(pitch)) refuse(field, word, "is outside the key, and not marked with ~");
    return {.pitch = static_cast<std::uint8_t>(pitch), .chromatic = chromatic};
}

sound::Instrument read_instrument(const Field& field) {
    constexpr std::array<std::string_view, 4> parts{"bass", "chords", "melody", "drums"};
    constexpr std::array<std::string_view, 4> layers{"base", "combo", "danger", "boss"};
    constexpr std::array<std::string_view, 3> waves{"saw", "pulse", "fm"};
    sound::Instrument made{.name = field.key(),
                           .part = field["part"].choice<sound::Part>(parts),
                           .layer = field["layer"].choice<sound::Layer>(layers, sound::Layer::base),
                           .gain = std::pow(10.0f, field["level"].number(-60, 0) / 20)};
    const auto read = [&](std::string_view name, float& value, float low, float high) {
        value = field[name].number(low, high, value);
    };
    read("from", made.from, 0, 0.6f);
    read("pan", made.pan, -1, 1);
    read("echo", made.echo, 0, 1);
    read("reverb", made.reverb, 0, 1);
    read("duck", made.duck, 0, 1);
    if (made.part == sound::Part::drums) return made;
    made.wave = field["wave"].choice<sound::Oscillator>(waves);
    read("attack", made.envelope.attack, 0.002f, 4);
    read("decay", made.envelope.decay, 0.01f, 8);
    read("sustain", made.envelope.sustain, 0, 1);
    read("release", made.envelope.release, 0.02f, 4);
    read("detune", made.detune, 0, 50);
    read("vibrato", made.vibrato, 0, 100);
    read("sweep", made.sweep, 0, 10);
    read("sweep_seconds", made.sweep_seconds, 0.005f, 4);
    if (made.wave == sound::Oscillator::fm) {
        read("ratio", made.ratio, 0.5f, 16);
        read("index", made.index, 0, 6);
    } else {
        read("cutoff", made.cutoff, 50, 12000);
        read("resonance", made.resonance, 0.5f, 4);
        if (made.wave == sound::Oscillator::pulse) read("width", made.width, 0.05f, 0.5f);
    }
    return made;
}

/// Adds sections to a score whose key, metre and instruments are known.
class Arranger {
public:
    Arranger(const Field& root, Score& score) : root_(root), score_(score) {
        for (const Field& field : root["chords"].members(most_entries)) {
            Chord& chord = chords_.emplace_back(Chord{field.key()});
            const std::string text = field.text();
            for (const std::string_view word : split(text, " /"))
                chord.notes.push_back(read_pitch(field, word, score.key));
            if (chord.notes.size() < 3 || chord.notes.size() > 8)
                refuse(field, text, "is not two bass notes and one to six voices");
        }
    }

    void add(const Field& section) {
        const std::vector<const Chord*> harmony = read_harmony(section["chords"]);
        for (std::size_t i = 0; i < score_.instruments.size(); ++i) {
            const std::string& name = score_.instruments[i].name;
            const Field instrument = root_["instruments"][name];
            const Field usual = instrument["plays"];
            if (usual) usual.text();  // It is a known key even if every section has its own.
            const Line line{static_cast<std::uint8_t>(i), instrument["octave"].integer(-2, 2, 0), harmony};
            add_line(section[name] ? section[name] : usual, line);
        }
        score_.steps += static_cast<int>(harmony.size());
    }

    /// The member of a top-level table that a word of `user` names.
    Field named(std::string_view table, std::string_view name, const Field& user) const {
        Field found = root_[table][name];
        if (!found) refuse(user, name, fmt::format("is not among the {}", table));
        return found;
    }

private:
    struct Chord {
        std::string name;
        std::vector<Note> notes;  ///< Two for the bass, and then the voices.
    };
    /// One instrument in one section.
    struct Line {
        std::uint8_t instrument;
        int octave;
        std::span<const Chord* const> harmony;  ///< By step.
    };

    std::vector<const Chord*> read_harmony(const Field& name) const {
        const Field progression = named("progressions", name.text(), name);
        std::vector<const Chord*> harmony;
        for (const Cell& cell : read_bars(progression, score_.steps_a_bar())) {
            const auto chord = std::ranges::find(chords_, cell.word, &Chord::name);
            if (chord == chords_.end()) refuse(progression, cell.word, "is not among the chords");
            harmony.push_back(&*chord);
        }
        return harmony;
    }

    static std::vector<Note> read_drums(const Field& pattern, std::string_view word) {
        std::vector<Note> notes;
        for (const char letter : word) {
            const std::size_t drum = drum_letters.find(letter);
            if (drum == std::string_view::npos) refuse(pattern, word, "is no drum");
            notes.push_back({.pitch = static_cast<std::uint8_t>(drum)});
        }
        return notes;
    }

    std::vector<Note> read_notes(const Field& pattern, std::string_view word, const Chord& chord,
                                 int octave) const {
        for (; word.ends_with('\''); word.remove_suffix(1)) ++octave;
        std::vector<Note> notes;
        if (word == "x") {
            notes.assign(chord.notes.begin() + 2, chord.notes.end());
        } else if (word.size() == 1) {
            const std::size_t place = std::string_view("rs123456").find(word);
            if (place >= chord.notes.size()) refuse(pattern, word, "is no note of " + chord.name);
            notes.push_back(chord.notes[place]);
        } else {
            notes.push_back(read_pitch(pattern, word, score_.key));
        }
        for (Note& note : notes) {
            const int pitch = note.pitch + 12 * octave;
            if (pitch < 24 || pitch > 108) refuse(pattern, word, "is moved out of range");
            note.pitch = static_cast<std::uint8_t>(pitch);
        }
        return notes;
    }

    /// `held` is where the notes that a `-` lengthens start, and they run to the end of the score's.
    void add_cell(const Field& pattern, const Cell& cell, const Line& line, std::size_t step,
                  std::size_t& held) {
        std::string_view word = cell.word;
        if (!cell.starts || word == "-") {
            for (std::size_t i = held; i < score_.notes.size(); ++i) ++score_.notes[i].steps;
            return;
        }
        held = score_.notes.size();
        if (word == ".") return;
        const float velocity = word.ends_with('!') ? 1.3f : word.ends_with('?') ? 0.55f : 1;
        if (velocity != 1) word.remove_suffix(1);
        const bool drums = score_.instruments[line.instrument].part == sound::Part::drums;
        for (Note note : drums ? read_drums(pattern, word)
                               : read_notes(pattern, word, *line.harmony[step], line.octave)) {
            note.step = score_.steps + static_cast<int>(step);
            note.instrument = line.instrument;
            note.velocity = velocity;
            score_.notes.push_back(note);
        }
    }

    /// Plays a list of patterns round and round until the section ends.
    void add_line(const Field& list, const Line& line) {
        const std::string text = list.text("");
        const Words names = split(text);
        std::size_t step = 0;
        std::size_t held = score_.notes.size();
        while (!names.empty() && step < line.harmony.size()) {
            for (const std::string_view name : names) {
                const Field pattern = named("patterns", name, list);
                for (const Cell& cell : read_bars(pattern, score_.steps_a_bar())) {
                    if (step == line.harmony.size()) refuse(list, name, "runs past the end of the section");
                    add_cell(pattern, cell, line, step++, held);
                }
            }
        }
    }

    const Field& root_;
    Score& score_;
    std::vector<Chord> chords_;
};

sound::Key read_key(const Field& root) {
    constexpr std::array<std::string_view, 7> modes{"major",      "dorian", "phrygian", "lydian",
                                                    "mixolydian", "minor",  "locrian"};
    const std::string name = root["key"].text();
    const auto tonic = pitch_class(name);
    if (!tonic) refuse(root["key"], name, "is no note");
    return {*tonic, root["mode"].choice<sound::Mode>(modes)};
}

}  // namespace notation
}  // namespace

sound::Score read_score(const io::Field& root) {
    root.version_of("carom-music", 1);
    sound::Score score{.key = notation::read_key(root),
                       .tempo = root["tempo"].number(sound::Score::slowest_tempo, 240),
                       .swing = root["swing"].number(0, 0.5f, 0),
                       .beats_a_bar = root["beats"].integer(2, 7, 4)};
    for (const io::Field& field : root["instruments"].required().members(notation::most_entries))
        score.instruments.push_back(notation::read_instrument(field));

    notation::Arranger arranger(root, score);
    const io::Field form = root["form"];
    const std::string text = form.short_text(512);
    for (const std::string_view name : notation::split(text))
        arranger.add(arranger.named("sections", name, form));
    if (score.notes.empty()) notation::refuse(form, text, "has no notes");
    std::ranges::sort(score.notes, {}, [](const sound::Note& note) {
        return (note.step * 256LL + note.instrument) * 256 + note.pitch;
    });
    return score;
}

}  // namespace carom::ui
