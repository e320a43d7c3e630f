# Loading shared libraries is most of a short run: Abseil is two dozen of them, and libarchive
# brings libxml2 and ICU for formats that we never enable. Where their static builds are installed,
# this links those into PROGRAM ahead of the shared ones, which the linker then leaves out.
#
# That is only for the build folder. What is installed or packaged must get its libraries' security
# updates, so it is PROGRAM_installed: the same objects, linked in the ordinary way.
option(NINEFOLD_QUICK_START "Link Abseil and libarchive statically into the build's program" ON)

function(ninefold_quick_start program)
  get_target_property(rest ${program} LINK_LIBRARIES)
  get_target_property(output_name ${program} OUTPUT_NAME)
  add_executable(${program}_installed $<TARGET_OBJECTS:${program}>)
  add_dependencies(${program}_installed ${program})
  target_link_libraries(${program}_installed PRIVATE ${rest})
  set_target_properties(${program}_installed PROPERTIES OUTPUT_NAME ${output_name}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/installed LINKER_LANGUAGE CXX)

  find_library(NINEFOLD_STATIC_ARCHIVE libarchive.a)
  get_target_property(shared_abseil absl::status LOCATION)
  get_filename_component(folder ${shared_abseil} DIRECTORY)
  file(GLOB abseil ${folder}/libabsl_*.a)
  if(NOT NINEFOLD_QUICK_START OR NOT NINEFOLD_STATIC_ARCHIVE OR NOT abseil)
    return()
  endif()

  # What libarchive itself needs differs between distributions.
  set(archive ${NINEFOLD_STATIC_ARCHIVE} -lnettle -llzma -lbz2 -lzstd -lz)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES ${archive})
  check_cxx_source_compiles("#include <archive.h>
    int main() {
      archive* a = archive_read_new();
      return archive_read_support_format_zip(a) + archive_read_support_format_tar(a) +
             archive_read_support_filter_zstd(a) + archive_read_support_filter_xz(a);
    }" NINEFOLD_STATIC_ARCHIVE_LINKS)
  if(NOT NINEFOLD_STATIC_ARCHIVE_LINKS)
    return()
  endif()

  get_property(ours GLOBAL PROPERTY ninefold_libraries)
  list(REVERSE ours)
  list(TRANSFORM ours REPLACE ".+" "$<TARGET_FILE:\\0>")
  set_property(TARGET ${program} PROPERTY LINK_LIBRARIES
    -Wl,--as-needed ${ours} -Wl,--start-group ${abseil} ${archive} -Wl,--end-group ${rest})
endfunction()
