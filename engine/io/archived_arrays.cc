#include "engine/io/archived_arrays.h"

#include <algorithm>

#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/file_reader.h"
#include "engine/io/label_file.h"
#include "engine/io/roles/roles.h"

namespace ninefold {
namespace {

// "solutions" for "a.npz:data/solutions.npy".
std::string_view ArrayName(std::string_view member) {
  member = member.substr(member.find_last_of(":/") + 1);
  return member.substr(0, member.find('.'));
}

}  // namespace

absl::Status ArchivedArrays::Add(const PlainFile& member, const SizeOptions& size,
                                 std::vector<std::string>& skipped) {
  NINEFOLD_ASSIGN_OR_RETURN(const auto path, Spool(*member.stream, member.name));
  NINEFOLD_ASSIGN_OR_RETURN(const std::unique_ptr<Source> source, OpenSource(*path));
  Stream stream(*source);
  OpenedFile file = ReadNpy(stream, {.file = member.name}, {.size = size});
  if (absl::IsNotFound(file.status())) {
    skipped.push_back(MessageOf(file.status()));
    return absl::OkStatus();
  }
  NINEFOLD_RETURN_IF_ERROR(file.status());
  NINEFOLD_ASSIGN_OR_RETURN(const std::size_t rows, (*file)->Look(0));
  if (rows == 0) return absl::OkStatus();
  RawChunk raw;
  NINEFOLD_RETURN_IF_ERROR((*file)->Take(1, raw));
  NINEFOLD_RETURN_IF_ERROR(raw.Finish());
  Find first;
  first.grid = AnyGrid(raw.chunk.puzzle(0));
  first.blanks = IsComplete(first.grid) && !raw.chunk.record(0).malformed ? 0 : BlankOf('0');
  added_.push_back({member.name, path, rows, first});
  return absl::OkStatus();
}

// The first rows of the arrays are the fields of one record.
absl::Status ArchivedArrays::AssignRoles(const Input& input) {
  const std::vector<Array> arrays = std::exchange(added_, {});
  std::vector<Part> parts;
  for (const Array& array : arrays) {
    const std::string_view name = ArrayName(array.name);
    parts.push_back({{name}, Contents::Of({}, {&array.first, 1})});
    if (IsLabelName(name.substr(name.rfind('_') + 1))) parts.back().meaning = Meaning::kSolution;
    if (MeaningOf(name) == Meaning::kRules) parts.back().meaning = Meaning::kRules;
    if (name == input.column) parts.back().as_puzzle = Part::kAsked;
    if (name == input.label_column) parts.back().as_label = Part::kAsked;
    parts.back().field.text = name;
  }
  const Roles roles =
      ninefold::AssignRoles(absl::MakeSpan(parts), {.label_asked = !input.label_column.empty()});
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto refuse = [&](const std::string& cause) {
      return InFile(arrays[i].name, absl::InvalidArgumentError(cause));
    };
    if (parts[i].role != Part::kPuzzle) continue;
    if (!roles.fault.empty()) return refuse(roles.fault);
    if (!input.column.empty() && parts[i].as_puzzle != Part::kAsked) {
      return refuse("--column " + input.column + ": no array has that name");
    }
    due_.emplace_back(arrays[i], std::nullopt);
    for (std::size_t k = 0; k < parts.size(); ++k) {
      if (parts[k].role != Part::kLabel || parts[k].owner != static_cast<int>(i)) continue;
      if (due_.back().second) {
        return refuse("two arrays may be its labels; choose one with --label-column");
      }
      due_.back().second = arrays[k];
    }
    if (!input.label_column.empty() && !due_.back().second) {
      return refuse("--label-column " + input.label_column + ": no array has that name");
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<ArchivedArrays::Opened> ArchivedArrays::Next(const SizeOptions& size) {
  const auto [puzzles, labels] = std::move(due_.front());
  due_.pop_front();
  NINEFOLD_ASSIGN_OR_RETURN(source_, OpenSource(*puzzles.path));
  stream_ = std::make_unique<Stream>(*source_);
  Opened opened = {{puzzles.name, stream_.get(), true}, nullptr};
  if (labels) {
    NINEFOLD_ASSIGN_OR_RETURN(opened.labels, LabelFile::Open(*labels->path, size, labels->name));
  }
  return opened;
}

}  // namespace ninefold
