#include "app/help.h"
#include "app/wiring.h"
#include "engine/base/files.h"

// make_manual OUT TEMPLATE...: joins the templates and fills them in. The build runs it.
int main(int argc, char** argv) {
    using namespace adit;
    return reportingErrors([&] {
        const std::span arguments(argv, argc);
        if (arguments.size() < 3) {
            throw InputError("Usage: make_manual OUT TEMPLATE...");
        }
        QString text;
        for (const char* path : arguments.subspan(2)) {
            text += readFile(path, 1 << 20);
        }
        writeFile(arguments[1], help::fill(text).toUtf8());
        return 0;
    });
}
