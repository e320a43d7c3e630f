#include "engine/io/label_file.h"

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"

namespace ninefold {

absl::StatusOr<std::shared_ptr<LabelFile>> LabelFile::Open(const std::string& path,
                                                           const SizeOptions& size,
                                                           const std::string& name) {
  NINEFOLD_ASSIGN_OR_RETURN(std::unique_ptr<Source> source, OpenSource(path));
  auto file = std::make_shared<LabelFile>();
  file->name_ = name.empty() ? path : name;
  file->reader_ = std::make_unique<Reader>(std::move(source), file->name_, Input{.size = size});
  return file;
}

absl::StatusOr<bool> LabelFile::HasNext() {
  while (next_ == raw_.chunk.size()) {
    NINEFOLD_ASSIGN_OR_RETURN(const bool more, reader_->Next(4096, raw_));
    if (!more) return false;
    next_ = 0;
  }
  return true;
}

absl::Status LabelFile::Label(Chunk& chunk, bool last) {
  const auto mismatch = [&](const char* count) {
    return absl::InvalidArgumentError(absl::StrCat(name_, ": it has ", count, " labels than ",
                                                   chunk.layout().file, " has puzzles"));
  };
  for (std::size_t i = 0; i < chunk.size(); ++i, ++next_) {
    NINEFOLD_ASSIGN_OR_RETURN(const bool more, HasNext());
    if (!more) return mismatch("fewer");
    const GridView grid =
        raw_.chunk.label(next_) ? *raw_.chunk.label(next_) : raw_.chunk.puzzle(next_);
    const Label::State state = raw_.chunk.record(next_).malformed ? Label::kBroken
                               : IsEmpty(grid)                    ? Label::kEmpty
                                                                  : Label::kGrid;
    if (!chunk.record(i).malformed) chunk.SetLabel(i, {state, grid});
  }
  if (!last) return absl::OkStatus();
  NINEFOLD_ASSIGN_OR_RETURN(const bool more, HasNext());
  return more ? mismatch("more") : absl::OkStatus();
}

}  // namespace ninefold
