find_package(Boost 1.74 REQUIRED CONFIG)

adit_layer(app EXCLUDE "_main\\.cpp$")
target_link_libraries(adit_app PUBLIC adit_engine PRIVATE adit_cuda spdlog::spdlog Boost::headers)
qt_add_resources(adit_app status_page PREFIX / BASE ../resources FILES ../resources/status.html)
include(desktop/platform/desktop_${system}.cmake OPTIONAL)

add_executable(adit-cli cli_main.cpp)
target_link_libraries(adit-cli PRIVATE adit_app)

add_executable(make_manual manual_main.cpp)
target_link_libraries(make_manual PRIVATE adit_app)

if(ADIT_WINDOW)
    add_executable(adit window_main.cpp)
    target_link_libraries(adit PRIVATE adit_app adit_ui)
endif()
