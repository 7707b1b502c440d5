#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace carom {

/// Why a call was refused. A refused call changes nothing.
struct Error {
    std::string field;  ///< The member or parameter at fault, such as "shapes[1].geometry.radius".
    std::string cause;  ///< Completes a sentence that starts with the field, such as "must be positive".

    std::string message() const { return field + " " + cause; }
};

/// A value, or the error that stands in its place. True when it holds the value. To ignore one is a warning.
template <class Value = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(Value value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }

    /// Only for a result that is true.
    Value operator*() && {
        assert(!error_);
        return std::move(value_);
    }
    Value operator*() const& {
        assert(!error_);
        return value_;
    }

    /// Only for a result that is false.
    const Error& error() const {
        assert(error_);
        return *error_;
    }

private:
    Value value_{};
    std::optional<Error> error_;
};

/// Success, or an error.
using Status = Result<>;

}  // namespace carom
