# Each script is run from the top of the source tree, with the build folder as its argument.
foreach(name Alerts Bootstrap Hiveos Manual Menu Prometheus)
    string(TOLOWER ${name}_test.sh script)
    add_test(NAME Packaging${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${PROJECT_BINARY_DIR}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(Packaging${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77 LABELS packaging)
endforeach()
