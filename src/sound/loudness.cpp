#include "sound/loudness.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace carom::sound {
namespace {

/// The analogue filter (high s² + band s / Q + low) / (s² + s / Q + 1), by the bilinear transform.
class Biquad {
public:
    Biquad(double turns_a_frame, double q, double high, double band, double low) {
        const double k = std::tan(std::numbers::pi * turns_a_frame);
        const double scale = 1 / (1 + k / q + k * k);
        forward_ = {(high + band * k / q + low * k * k) * scale, 2 * (low * k * k - high) * scale,
                    (high - band * k / q + low * k * k) * scale};
        back_ = {2 * (k * k - 1) * scale, (1 - k / q + k * k) * scale};
    }

    double pass(double sample) {
        const double out = forward_[0] * sample + state_[0];
        state_ = {forward_[1] * sample - back_[0] * out + state_[1], forward_[2] * sample - back_[1] * out};
        return out;
    }

private:
    std::array<double, 3> forward_{};
    std::array<double, 2> back_{};
    std::array<double, 2> state_{};
};

/// The K-weighted power of each tenth of a second, summed over both sides.
std::vector<double> weighted_powers(std::span<const float> samples, int sample_rate) {
    const auto frames = static_cast<std::size_t>(sample_rate / 10);
    std::vector<double> powers(samples.size() / 2 / frames);
    for (std::size_t side = 0; side < 2; ++side) {
        Biquad shelf(1681.97 / sample_rate, 0.70718, 1.58486, 1.25872, 1);
        Biquad high_pass(38.135 / sample_rate, 0.50033, 1.005, 0, 0);
        for (std::size_t tenth = 0; tenth < powers.size(); ++tenth) {
            for (std::size_t i = tenth * frames; i < (tenth + 1) * frames; ++i) {
                const double sample = high_pass.pass(shelf.pass(samples[2 * i + side]));
                powers[tenth] += sample * sample / static_cast<double>(frames);
            }
        }
    }
    return powers;
}

}  // namespace

double loudness_of(std::span<const float> samples, int sample_rate) {
    constexpr double offset = -0.691;
    const double silence = std::pow(10, (-70 - offset) / 10);
    const std::vector<double> powers = weighted_powers(samples, sample_rate);
    const auto mean_above = [&](double gate) {
        double sum = 0;
        int count = 0;
        for (std::size_t i = 3; i < powers.size(); ++i) {
            const double power = (powers[i - 3] + powers[i - 2] + powers[i - 1] + powers[i]) / 4;
            if (power <= gate) continue;
            sum += power;
            ++count;
        }
        return count == 0 ? silence : sum / count;
    };
    return offset + 10 * std::log10(mean_above(std::max(silence, mean_above(silence) / 10)));
}

float peak_of(std::span<const float> samples) {
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    return peak;
}

}  // namespace carom::sound
