pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

adit_layer(app EXCLUDE "_main\\.cpp$")
target_link_libraries(adit_app PUBLIC adit_engine PRIVATE adit_cuda spdlog::spdlog PkgConfig::httplib)

add_executable(adit-cli cli_main.cpp)
target_link_libraries(adit-cli PRIVATE adit_app)

if(ADIT_WINDOW)
    add_executable(adit window_main.cpp)
    target_link_libraries(adit PRIVATE adit_app adit_ui)
endif()
