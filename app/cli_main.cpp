#include "app/cli.h"

int main(int argc, char** argv) {
    return adit::runCli(argc, argv, adit::findHardware);
}
