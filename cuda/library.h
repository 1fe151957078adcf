#pragma once

#include <QLibrary>

namespace adit::cuda {

// A function of a library that is loaded at run time, so that Adit starts on machines without it.
template <class Function> class Symbol;

template <class Result, class... Arguments> class Symbol<Result(Arguments...)> {
public:
    // Adds `name` to `missing` if the library lacks it.
    Symbol(QLibrary& library, const char* name, QStringList& missing)
        : name_(name), function_(reinterpret_cast<Result (*)(Arguments...)>(library.resolve(name))) {
        if (function_ == nullptr) {
            missing << name;
        }
    }

    Result operator()(Arguments... arguments) const { return function_(arguments...); }
    [[nodiscard]] const char* name() const { return name_; }

private:
    const char* name_;
    Result (*function_)(Arguments...);
};

} // namespace adit::cuda
