#include "tests/support/testing.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return adit::testing::runSuite(QCoreApplication::arguments());
}
