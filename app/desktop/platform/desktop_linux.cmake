find_package(Qt6 6.4 REQUIRED COMPONENTS DBus)
pkg_check_modules(desktop REQUIRED IMPORTED_TARGET xcb xcb-screensaver wayland-client)
find_program(WAYLAND_SCANNER wayland-scanner REQUIRED)
find_file(IDLE_PROTOCOL ext-idle-notify-v1.xml PATH_SUFFIXES share/wayland-protocols/staging/ext-idle-notify REQUIRED)

set(protocol ${PROJECT_BINARY_DIR}/wayland/ext-idle-notify-v1)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/wayland)
add_custom_command(OUTPUT ${protocol}.h ${protocol}-server.h ${protocol}.c DEPENDS ${IDLE_PROTOCOL}
    COMMAND ${WAYLAND_SCANNER} client-header ${IDLE_PROTOCOL} ${protocol}.h
    COMMAND ${WAYLAND_SCANNER} server-header ${IDLE_PROTOCOL} ${protocol}-server.h
    COMMAND ${WAYLAND_SCANNER} private-code ${IDLE_PROTOCOL} ${protocol}.c)
add_library(adit_idle_protocol STATIC ${protocol}.c ${protocol}.h)
set_target_properties(adit_idle_protocol PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
target_include_directories(adit_idle_protocol SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/wayland)
target_link_libraries(adit_idle_protocol PUBLIC PkgConfig::desktop)
target_link_libraries(adit_app PRIVATE Qt6::DBus adit_idle_protocol)
