# What `cmake --install` and the Debian package hold.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/ninefold)
install(TARGETS ninefold EXPORT ninefold INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ninefold TYPE INCLUDE)
install(EXPORT ninefold NAMESPACE ninefold:: FILE ninefoldConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(ninefoldConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/ninefoldConfigVersion.cmake DESTINATION ${package_folder})

# Installs what `ninefold ARGN` prints as share/PATH.
function(ninefold_install_output path)
  set(output ${PROJECT_BINARY_DIR}/share/${path})
  get_filename_component(folder ${path} DIRECTORY)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/${folder})
  add_custom_command(OUTPUT ${output} COMMAND ninefold_cli ${ARGN} > ${output} DEPENDS ninefold_cli
                     VERBATIM)
  target_sources(ninefold_manuals PRIVATE ${output})
  install(FILES ${output} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${folder})
endfunction()

if(NINEFOLD_PROGRAM)
  install(TARGETS ninefold_cli_installed)
  install(FILES README.md TYPE DOC)
  install(DIRECTORY docs TYPE DOC)
  install(DIRECTORY datasets DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/ninefold PATTERN .* EXCLUDE)
  add_custom_target(ninefold_manuals ALL)
  ninefold_install_output(man/man1/ninefold.1 manual)
  ninefold_install_output(bash-completion/completions/ninefold completion bash)
  ninefold_install_output(zsh/site-functions/_ninefold completion zsh)
  ninefold_install_output(fish/vendor_completions.d/ninefold.fish completion fish)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ninefold project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Solves, generates, checks and benchmarks Sudoku, as a program and a C++ library.")
include(CPack)
