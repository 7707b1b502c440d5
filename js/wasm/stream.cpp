#include "stream.hpp"

namespace carom::js {

double* Stream::begin_request(std::size_t count) {
    if (count > numbers_.size()) numbers_.resize(count);
    next_ = 0;
    reading_ = true;
    return numbers_.data();
}

void Stream::begin_reply() {
    next_ = 0;
    reading_ = false;
}

bool Stream::pass(double& number) {
    if (next_ == numbers_.size()) numbers_.resize(2 * next_ + 64);
    double& place = numbers_[next_++];
    if (!reading_) place = number;
    if (!reading_ || std::isnan(place)) return false;
    number = place;
    return true;
}

}  // namespace carom::js
