// A file that cmake/embed.cmake has built into the program.
#ifndef NINEFOLD_ENGINE_CORE_EMBEDDED_FILE_H_
#define NINEFOLD_ENGINE_CORE_EMBEDDED_FILE_H_

#include <span>
#include <string_view>

namespace ninefold {

struct EmbeddedFile {
  std::string_view name;  // without its folder
  std::string_view bytes;
};

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_CORE_EMBEDDED_FILE_H_
