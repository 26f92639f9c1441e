# Installation. The executable carries its own runtime, so everything else here is for people and for CMake.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

if(NOT STRESS_PORTABLE)  # for a Boost outside the system's folders
  set_target_properties(stress PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
endif()
install(TARGETS stress EXPORT stressTargets)
install(DIRECTORY ../checker/runtime/include/stress TYPE INCLUDE)
install(FILES stress.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME stress)
# Debian reads the second under /usr, and the first only under /usr/local.
foreach(folder site-functions vendor-completions)
  install(FILES stress.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder} RENAME _stress)
endforeach()
install(DIRECTORY ../docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/stress-harness)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/stress-harness RENAME copyright)

add_custom_command(OUTPUT stress.1 DEPENDS stress stress.1.in ManPage.cmake
  COMMAND ${CMAKE_COMMAND} -DSTRESS=$<TARGET_FILE:stress> -DVERSION=${PROJECT_VERSION}
    -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/stress.1 -P ${CMAKE_CURRENT_SOURCE_DIR}/ManPage.cmake)
add_custom_target(man_page ALL DEPENDS stress.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/stress.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/stress)
write_basic_package_version_file(stressConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(EXPORT stressTargets NAMESPACE stress:: DESTINATION ${package_dir})
install(FILES stressConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/stressConfigVersion.cmake DESTINATION ${package_dir})

# Debian has an unrelated `stress` with the same command.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stress-harness)
set(CPACK_PACKAGE_CONTACT "The stress authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS g++)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, default-jdk-headless")
set(CPACK_DEBIAN_PACKAGE_CONFLICTS stress)
include(CPack)

# What scripts/install calls the tarball.
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/portable-name stress-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
