# End-to-end tests of the program, one CTest test for each file. Debian's pytest serves its own
# Python, which need not be the first on the PATH.
find_program(PYTEST pytest PATHS ${NINEFOLD_CONDA_PREFIX} PATH_SUFFIXES bin NO_DEFAULT_PATH)
find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
foreach(tool bzip2 xz zip zstd)
  find_program(NINEFOLD_${tool} ${tool} REQUIRED)
endforeach()
file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file ${files})
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME cli.${name} COMMAND ${PYTEST} -q -rs -p no:cacheprovider ${file})
  set_tests_properties(cli.${name} PROPERTIES LABELS cli
    ENVIRONMENT "NINEFOLD=$<TARGET_FILE:ninefold_cli>;PYTHONDONTWRITEBYTECODE=1")
endforeach()
