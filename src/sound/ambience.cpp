#include "sound/ambience.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace carom::sound {
namespace {

/// Added within every loop of feedback, so that a tail settles here and not among the slow denormals.
constexpr float tail_floor = 1e-12f;

}  // namespace

Block Ambience::Line::read(std::size_t frames) const {
    const std::size_t start = (head + samples.size() - frames) % samples.size();
    const std::size_t first = std::min(block_frames, samples.size() - start);
    Block block;
    std::copy_n(samples.data() + start, first, block.data());
    std::copy_n(samples.data(), block_frames - first, block.data() + first);
    return block;
}

void Ambience::Line::write(const Block& block) {
    const std::size_t first = std::min(block_frames, samples.size() - head);
    std::copy_n(block.data(), first, samples.data() + head);
    std::copy_n(block.data() + first, block_frames - first, samples.data());
    head = (head + block_frames) % samples.size();
}

void Ambience::Line::write_damped(Block block, float openness) {
    float value = smoothed;
    for (float& sample : block) sample = value = (1 - openness) * value + (openness * sample + tail_floor);
    smoothed = value;
    write(block);
}

Ambience::Ambience(float sample_rate, float longest_echo_seconds)
    : sample_rate_(sample_rate), openness_(1 - std::exp(-6.2832f * 5000 / sample_rate)) {
    // No two lengths are in a simple ratio, or their resonances would coincide and ring.
    constexpr std::array diffuser_seconds{0.0047f, 0.0083f, 0.0131f};
    constexpr std::array tank_seconds{0.0419f, 0.0479f, 0.0541f, 0.0613f, 0.0677f, 0.0751f, 0.0839f, 0.0937f};
    const auto size = [&](Line& line, float seconds) {
        line.samples.resize(std::max(block_frames, static_cast<std::size_t>(seconds * sample_rate)));
    };
    for (Line& line : echoes_) size(line, longest_echo_seconds);
    for (std::size_t i = 0; i < diffusers_.size(); ++i) size(diffusers_[i], diffuser_seconds[i]);
    for (std::size_t i = 0; i < tank_.size(); ++i) size(tank_[i], tank_seconds[i]);
}

void Ambience::set_echo_seconds(float seconds) {
    wanted_echo_frames_ =
        std::clamp(static_cast<std::size_t>(seconds * sample_rate_), block_frames, echoes_[0].samples.size());
}

void Ambience::clear() {
    const auto empty = [](auto& lines) {
        for (Line& line : lines) {
            std::ranges::fill(line.samples, 0.0f);
            line.smoothed = 0;
        }
    };
    empty(echoes_);
    empty(diffusers_);
    empty(tank_);
    rumble_ = 0;
}

void Ambience::add_echo(Bus& bus) {
    constexpr float feedback = 0.5f;
    constexpr float blend_seconds = 0.1f;
    if (echo_blend_ == 1 && echo_frames_ != wanted_echo_frames_) {
        old_echo_frames_ = std::exchange(echo_frames_, wanted_echo_frames_);
        echo_blend_ = 0;
    }
    const float blend = approach(echo_blend_, 1, block_frames / (blend_seconds * sample_rate_));
    const auto heard = [&](const Line& line) {
        Block block = line.read(echo_frames_);
        if (echo_blend_ == 1) return block;
        const Block old = line.read(old_echo_frames_);
        for (std::size_t i = 0; i < block_frames; ++i)
            block[i] = old[i] + (block[i] - old[i]) * ramp(echo_blend_, blend, i);
        return block;
    };
    Block left = heard(echoes_[0]);
    Block right = heard(echoes_[1]);
    echo_blend_ = blend;
    for (std::size_t i = 0; i < block_frames; ++i) {
        bus.left[i] += left[i];
        bus.right[i] += right[i];
        left[i] *= feedback;
        right[i] = feedback * right[i] + bus.echo[i];
    }
    echoes_[0].write_damped(right, openness_);
    echoes_[1].write_damped(left, openness_);
}

/// All-pass filters smear the input, and feed a network of delays joined by a Householder reflection, which
/// passes some of each to all and keeps their energy.
void Ambience::add_reverb(Bus& bus) {
    constexpr float diffusion = 0.6f;
    constexpr float feedback = 0.78f;  // It falls by 60 dB in about 1.8 s.
    const float rumble_openness = 6.2832f * 220 / sample_rate_;
    Block input = bus.reverb;
    for (float& sample : input) {
        rumble_ += (sample + tail_floor - rumble_) * rumble_openness;
        sample -= rumble_;
    }
    for (Line& line : diffusers_) {
        Block stored = line.oldest();
        for (std::size_t i = 0; i < block_frames; ++i) {
            const float inner = input[i] + diffusion * stored[i] + tail_floor;
            input[i] = stored[i] - diffusion * inner;
            stored[i] = inner;
        }
        line.write(stored);
    }
    std::array<Block, 8> outputs;
    Block sum{};
    for (std::size_t line = 0; line < tank_.size(); ++line) {
        outputs[line] = tank_[line].oldest();
        Block& side = line % 2 == 0 ? bus.left : bus.right;
        for (std::size_t i = 0; i < block_frames; ++i) {
            sum[i] += outputs[line][i];
            side[i] += outputs[line][i];
        }
    }
    for (std::size_t line = 0; line < tank_.size(); ++line) {
        const float share = line % 4 < 2 ? 0.3f : -0.3f;
        for (std::size_t i = 0; i < block_frames; ++i)
            outputs[line][i] = feedback * (outputs[line][i] - sum[i] / 4) + share * input[i];
        tank_[line].write_damped(outputs[line], openness_);
    }
}

void Ambience::add_to(Bus& bus) {
    add_echo(bus);
    add_reverb(bus);
}

}  // namespace carom::sound
