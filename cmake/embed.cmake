# Builds files into TARGET, so that the installed program needs none beside it. FUNCTION becomes
#
#   std::span<const ninefold::EmbeddedFile> ninefold::FUNCTION();
#
# which the target declares for itself (see engine/core/embedded_file.h). The files, ARGN, are
# listed in that order under their names without the folder.
function(ninefold_embed target function)
  set(data "")
  set(entries "")
  set(paths "")
  foreach(file ${ARGN})
    get_filename_component(path ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER "ninefold_${function}_${name}" symbol)
    # The checksum changes the source when the file changes, which a compiler cache must see.
    file(MD5 ${path} checksum)
    string(APPEND data
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n"
      "${symbol}_end: .ascii \"${checksum}\"\n.popsection)\");\n"
      "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[], ${symbol}_end[];\n")
    string(APPEND entries "      {\"${name}\", {${symbol}, ${symbol}_end}},\n")
    list(APPEND paths ${path})
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})

  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${function}.cc)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded.cc.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
