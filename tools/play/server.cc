#include "tools/play/server.h"

#include <dlfcn.h>

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "absl/strings/str_cat.h"
#include "tools/play/routes.h"

namespace ninefold {

absl::Status ServePage(int port, const std::function<void(const std::string& address)>& listening) {
  const std::filesystem::path prefix =
      std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
  void* library = dlopen((prefix / NINEFOLD_HTTP_MODULE).c_str(), RTLD_NOW);
  void* serve = library == nullptr ? nullptr : dlsym(library, "NinefoldServeHttp");
  if (serve == nullptr) {
    return absl::NotFoundError(absl::StrCat("cannot load the HTTP module: ", dlerror()));
  }
  const int error = reinterpret_cast<decltype(&NinefoldServeHttp)>(serve)(
      port, {GetPageFile, AnswerPage, listening});
  if (error == 0) return absl::OkStatus();
  if (error == EADDRINUSE) {
    return absl::UnavailableError(absl::StrCat(
        "port ", port, " is in use; choose another with --port, or a free one with --port 0"));
  }
  return absl::UnavailableError(
      absl::StrCat("cannot listen on port ", port, ": ", std::strerror(error)));
}

}  // namespace ninefold
