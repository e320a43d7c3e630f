# Writes the source file OUTPUT, which names the commit of the checkout at SOURCE. The file is left
# alone while that stays the same, so nothing is rebuilt.
execute_process(COMMAND git --git-dir=.git describe --always --dirty --abbrev=12 --exclude=*
  WORKING_DIRECTORY ${SOURCE} OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if("${commit}" STREQUAL "")
  set(commit unknown)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
namespace ninefold::bench {
const char* BuildCommit() { return "@commit@"; }
}  // namespace ninefold::bench
]])
