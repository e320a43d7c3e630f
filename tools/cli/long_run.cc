#include "tools/cli/long_run.h"

#include <algorithm>
#include <csignal>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/io/write/destination.h"
#include "engine/process/stop.h"

namespace ninefold {

void LateOutputs::Add(const std::string& option, const std::string& path,
                      std::function<std::string()> render) {
  if (!path.empty()) items_.push_back({option, path, std::move(render)});
}

bool LateOutputs::TakesStandardOutput() const {
  return std::any_of(items_.begin(), items_.end(),
                     [](const Item& item) { return IsStandardOutput(item.path); });
}

absl::Status LateOutputs::Open() {
  const Item* printed = nullptr;
  for (Item& item : items_) {
    if (IsStandardOutput(item.path)) {
      if (printed != nullptr) {
        return absl::InvalidArgumentError(
            absl::StrCat(printed->option, " and ", item.option, " both write to standard output"));
      }
      printed = &item;
    }
    NINEFOLD_ASSIGN_OR_RETURN(item.file, OutputFile::Open(item.path));
  }
  return absl::OkStatus();
}

// One that fails does not cost the others.
absl::Status LateOutputs::Write() {
  absl::Status status;
  for (Item& item : items_) {
    const absl::Status written = item.file->Write(item.render());
    status.Update(written.ok() ? item.file->Commit() : written);
  }
  items_.clear();
  return status;
}

void HonourStopSignal() {
  if (StopSignal() == 0) return;
  std::signal(StopSignal(), SIG_DFL);
  std::raise(StopSignal());
}

}  // namespace ninefold
