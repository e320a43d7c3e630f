#include <utility>

#include "engine/core/embedded_file.h"
#include "tools/play/routes.h"

namespace ninefold {

std::span<const EmbeddedFile> PageFiles();

HttpReply GetPageFile(const std::string& path) {
  constexpr std::pair<std::string_view, const char*> kTypes[] = {
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".svg", "image/svg+xml"}};
  const std::string wanted = path == "/" ? "/index.html" : path;
  for (const EmbeddedFile& file : PageFiles()) {
    if (wanted != "/" + std::string(file.name)) continue;
    for (const auto& [ending, type] : kTypes) {
      if (file.name.ends_with(ending)) return {200, type, std::string(file.bytes)};
    }
  }
  return PlainReply(404, "there is no such file");
}

}  // namespace ninefold
