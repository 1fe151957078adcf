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

file(READ man/shared.roff ADIT_SHARED_SECTIONS)
string(STRIP "${ADIT_SHARED_SECTIONS}" ADIT_SHARED_SECTIONS)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS man/shared.roff)
foreach(program IN LISTS programs)
    configure_file(man/${program}.1.in ${program}.1 @ONLY)
    adit_install_compressed(${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES completion/adit.bash RENAME ${program}
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endforeach()

if(ADIT_DEB_MAINTAINER)
    include(deb/deb.cmake)
endif()
