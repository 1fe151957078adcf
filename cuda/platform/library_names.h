#pragma once

#include <QStringList>

// What NVIDIA's libraries are called on this system, and where to look for them.
namespace adit::cuda::platform {

QString driverLibrary();
QString nvmlLibrary();
QString nvrtcLibrary(int major);
QString nvrtcBuiltinsLibrary(int major, int minor);

// Each ends with a separator. An empty one stands for the loader's own path.
QStringList nvrtcFolders();

} // namespace adit::cuda::platform
