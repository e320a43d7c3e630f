#include "tools/cli/file_guard.h"

#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/io/reader.h"
#include "engine/io/write/destination.h"
#include "engine/io/write/file_name.h"
#include "tools/cli/dataset_flags.h"

namespace ninefold {
namespace {

enum class FileRole {
  kNone,
  kInput,
  kReference,  // is only read, and nothing of it comes out again
  kRecords,    // may replace the input, if the pipeline finds that no field is lost
  kReport,
  kAppended,
};

FileRole RoleOf(const std::string& command, const Option& option) {
  const std::string& name = option.names;
  if (!name.starts_with('-')) return FileRole::kInput;
  if (name == "--against" || name == "--labels" || name == "--plugin") return FileRole::kReference;
  if (name == "--save") return FileRole::kAppended;
  if (name == "--baseline") return FileRole::kNone;  // a new run may replace it
  if (option.value != "FILE") return FileRole::kNone;
  const bool reports = command == "audit" || command == "bench" || command == "hunt" ||
                       command == "score" || command == "trace" || command == "verify" ||
                       command == "vicinity";
  return !reports || name == "--clean" ? FileRole::kRecords : FileRole::kReport;
}

std::vector<std::string> PathsOf(const Option& option) {
  if (const auto* list = std::get_if<std::vector<std::string>*>(&option.target)) return **list;
  const auto* one = std::get_if<std::string*>(&option.target);
  if (one == nullptr || (*one)->empty()) return {};
  return {**one};
}

struct NamedFiles {
  Input inputs;
  Input references;
  std::vector<std::pair<std::string, FileRole>> outputs;
  bool prints = true;  // to standard output

  bool IsInput(const std::string& path) const {
    return !inputs.files.empty() && Reads(inputs, path);
  }
  bool IsReference(const std::string& path) const {
    return !references.files.empty() && Reads(references, path);
  }
};

NamedFiles FilesOf(const std::string& command, const Options& options) {
  NamedFiles files;
  bool asks_for_standard_output = false;
  for (const Option& option : options) {
    const FileRole role = RoleOf(command, option);
    std::vector<std::string> paths = PathsOf(option);
    if (role == FileRole::kNone) continue;
    if (role == FileRole::kInput && paths.empty()) paths = {"-"};
    if (option.names == "-o,--output") files.prints = paths.empty();
    for (const std::string& path : paths) {
      if (role == FileRole::kInput || role == FileRole::kReference) {
        (role == FileRole::kInput ? files.inputs : files.references).files.push_back(path);
      } else if (IsStandardOutput(path)) {
        asks_for_standard_output = true;
      } else {
        files.outputs.emplace_back(path, role);
      }
    }
  }
  files.prints |= asks_for_standard_output;
  return files;
}

// What is written to an open file would be read again, perhaps for ever.
absl::Status CheckIsNotRead(const NamedFiles& files, const std::string& path,
                            const std::string& name) {
  if (!files.IsInput(path) && !files.IsReference(path)) return absl::OkStatus();
  return absl::InvalidArgumentError(
      name + " is also an input; write to another file, or replace the input with -o FILE");
}

}  // namespace

absl::Status CheckFiles(const std::string& command, const Options& options) {
  const NamedFiles files = FilesOf(command, options);
  if (files.prints) {
    NINEFOLD_RETURN_IF_ERROR(CheckIsNotRead(files, "/dev/stdout", "standard output"));
  }
  NINEFOLD_RETURN_IF_ERROR(CheckIsNotRead(files, "/dev/stderr", "standard error"));
  std::vector<std::string> written;
  if (files.prints) written.emplace_back("/dev/stdout");
  for (const auto& [path, role] : files.outputs) {
    if (IsOpenDescriptor(path)) {
      NINEFOLD_RETURN_IF_ERROR(CheckIsNotRead(files, path, path));
      continue;
    }
    if (role == FileRole::kAppended &&
        (CompressionOf(path) != Compression::kNone || !CheckOutputName(path, false).ok())) {
      return absl::InvalidArgumentError(path + ": --save appends plain text; name it NAME.txt");
    }
    if (role == FileRole::kReport && files.IsInput(path)) {
      return absl::InvalidArgumentError(absl::StrCat(
          "the output would replace the puzzles in ", path, "; ",
          command == "audit" ? "--clean writes the rows that pass" : "write it to another file"));
    }
    if (files.IsReference(path) && !files.IsInput(path)) {
      return absl::InvalidArgumentError(
          path + " is given to be read, and all of it would be lost; write to another file");
    }
    written.push_back(path);
  }
  return CheckOutputsDiffer(written);
}

}  // namespace ninefold
