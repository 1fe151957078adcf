# What `cmake --install` puts where, and the .deb that CPack makes of it.

set(programs adit-cli)
if(ADIT_WINDOW)
    list(APPEND programs adit)
    install(FILES desktop/adit.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES desktop/local.adit.Adit.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES ../resources/adit.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
install(TARGETS ${programs})

# Debian wants manual pages and the changelog compressed, with no time stamp.
function(adit_install_compressed file destination)
    execute_process(COMMAND gzip -9nkf ${CMAKE_CURRENT_BINARY_DIR}/${file} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file}.gz DESTINATION ${destination})
endfunction()

# The manual pages and the completion are filled in from the programs' own table of options.
list(TRANSFORM programs APPEND .1.gz OUTPUT_VARIABLE pages)
add_custom_target(manual ALL DEPENDS ${pages} adit.bash)
set(completion ${CMAKE_CURRENT_SOURCE_DIR}/completion/adit.bash)
add_custom_command(OUTPUT adit.bash COMMAND make_manual adit.bash ${completion} DEPENDS make_manual ${completion})
foreach(program IN LISTS programs)
    set(templates ${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.roff ${CMAKE_CURRENT_SOURCE_DIR}/man/shared.roff)
    add_custom_command(OUTPUT ${program}.1.gz BYPRODUCTS ${program}.1 DEPENDS make_manual ${templates}
        COMMAND make_manual ${program}.1 ${templates} COMMAND gzip -9nkf ${program}.1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/adit.bash RENAME ${program}
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()

if(ADIT_DEB_MAINTAINER)
    include(deb/deb.cmake)
endif()
