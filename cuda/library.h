#pragma once

#include <QLibrary>

namespace adit::cuda {

// A library that is loaded at run time, so that Adit starts on machines without it. It is never unloaded.
struct Library {
    explicit Library(const QString& fileName) : file(fileName) { file.load(); }

    QLibrary file;
    QStringList missing; // of the symbols asked for
};

template <class Function> class Symbol;

template <class Returned, class... Arguments> class Symbol<Returned(Arguments...)> {
public:
    Symbol(Library& library, const char* name)
        : name_(name), function_(reinterpret_cast<Returned (*)(Arguments...)>(library.file.resolve(name))) {
        if (function_ == nullptr) {
            library.missing << name;
        }
    }

    explicit operator bool() const { return function_ != nullptr; }
    Returned operator()(Arguments... arguments) const { return function_(arguments...); }
    [[nodiscard]] const char* name() const { return name_; }

private:
    const char* name_;
    Returned (*function_)(Arguments...);
};

} // namespace adit::cuda

// For the lists in *_api.h: declares a Symbol in a class that has a `library` and names what its functions return.
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member.
#define ADIT_SYMBOL(member, symbol, parameters) Symbol<Returned parameters> member{library, #symbol};
