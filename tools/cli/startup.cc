#include "tools/cli/startup.h"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <system_error>

namespace ninefold {
namespace {

// A file that we open would get a closed one's number, and with it what was meant for that stream.
// Input and output get a stand-in that cannot be read or written, so their use is still an error.
void OccupyStandardDescriptors() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) >= 0) continue;
    const int opened =
        descriptor == STDERR_FILENO ? open("/dev/null", O_WRONLY) : open("/", O_PATH);
    if (opened != descriptor) std::_Exit(kExitError);
  }
}

// Null unless the current exception says that the system has run out of something.
const char* Shortage() {
  try {
    if (const std::exception_ptr error = std::current_exception()) std::rethrow_exception(error);
  } catch (const std::bad_alloc&) {
    return "out of memory; allow more, or try fewer --threads";
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::resource_unavailable_try_again) {
      return "cannot start another thread; allow more, or try fewer --threads";
    }
  } catch (...) {
    return nullptr;
  }
  return nullptr;
}

// Memory can also run out where no exception may pass, as in a destructor or a library's thread.
// Any other cause is a bug, and a fork's end is for its parent to report. Those still abort.
void ExitPlainlyOnShortage() {
  static const pid_t kProgram = getpid();
  static const std::terminate_handler kUsual = std::set_terminate([] {
    if (getpid() != kProgram || Shortage() == nullptr) kUsual();
    ReportException();
    std::_Exit(kExitError);
  });
}

}  // namespace

void PrepareProcess() {
  OccupyStandardDescriptors();
  ExitPlainlyOnShortage();
  // Past `ulimit -f`, a write then fails like any other. A child would inherit SIG_IGN.
  std::signal(SIGXFSZ, [](int /*signal*/) {});
}

void ReportException() {
  try {
    throw;
  } catch (const std::exception& error) {
    const char* const shortage = Shortage();
    std::fprintf(stderr, "ninefold: %s\n", shortage != nullptr ? shortage : error.what());
  }
}

}  // namespace ninefold
