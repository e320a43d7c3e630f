#include "engine/pipeline/sinks.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "engine/core/errors.h"
#include "engine/core/text.h"
#include "engine/io/bytes/unpacker.h"
#include "engine/io/reader.h"

namespace ninefold {
namespace {

// By its content, since a tar file may be called anything.
absl::Status CheckIsNoArchive(const std::string& path) {
  NINEFOLD_ASSIGN_OR_RETURN(const std::unique_ptr<Source> source, OpenSource(path));
  Unpacker unpacker(*source, path);
  NINEFOLD_ASSIGN_OR_RETURN(const std::optional<PlainFile> first, unpacker.Next());
  if (!first || !first->archived) return absl::OkStatus();
  return absl::InvalidArgumentError(
      path + " is an archive, and writing over it would lose its members; write to another file");
}

// Each line is one value.
std::string AsListItems(std::string_view lines, bool first) {
  std::string items;
  while (!lines.empty()) {
    items.append(std::exchange(first, false) ? "[\n" : ",\n").append(TakeLine(lines));
  }
  return items;
}

}  // namespace

absl::Status Sinks::Open() {
  const auto is_input = [this](const Output& output) { return Reads(job_.input, output.path); };
  // What leaves the input for another file must be on disk before the input is replaced.
  const bool flush = std::ranges::any_of(job_.outputs, is_input);
  for (const Output& output : job_.outputs) {
    if (is_input(output)) NINEFOLD_RETURN_IF_ERROR(CheckIsNoArchive(output.path));
    const std::size_t header = output.style.format == Format::kNpy ? kNpyHeaderSize : 0;
    NINEFOLD_ASSIGN_OR_RETURN(auto file, OutputFile::Open(output.path, {header, flush}));
    sinks_.push_back({output, std::move(file), Heading(output.style), is_input(output)});
  }
  return absl::OkStatus();
}

void Sinks::SetStyle(std::size_t output, const Style& style) {
  sinks_[output].output.style = style;
  sinks_[output].heading = Heading(style);
}

absl::Status Sinks::CheckInPlace(std::size_t output, const Chunk& chunk) const {
  const Sink& sink = sinks_[output];
  return sink.is_input ? CheckKeepsFields(sink.output, chunk) : absl::OkStatus();
}

absl::Status Sinks::Write(std::size_t output, const Chunk& chunk, std::string_view text) {
  Sink& sink = sinks_[output];
  NINEFOLD_RETURN_IF_ERROR(CheckInPlace(output, chunk));
  NINEFOLD_ASSIGN_OR_RETURN(const std::string heading, sink.heading.Before(chunk));
  NINEFOLD_RETURN_IF_ERROR(sink.file->Write(heading));
  const bool first = sink.bytes == 0;
  sink.bytes += text.size();
  if (!sink.output.style.json_list) return sink.file->Write(text);
  return sink.file->Write(AsListItems(text, first));
}

absl::Status Sinks::Commit(Totals& totals) {
  std::string loss;
  if (totals.malformed > 0) {
    loss = "its malformed rows would be lost; mend them";
  } else if (job_.gave_up && job_.gave_up()) {
    loss = "the puzzles that gave up would be lost; raise --budget";
  } else if (job_.spoiled_label && job_.spoiled_label()) {
    loss = "the labels that are not grids would lose their puzzles; mend them";
  }
  std::vector<Sink*> due;
  for (Sink& sink : sinks_) {
    const int cells = sink.heading.geometry().cells();
    if (sink.output.style.format == Format::kNpy) {
      sink.file->SetHeader(NpyHeader(sink.bytes / cells, cells));
    }
    if (sink.output.style.json_list) {
      NINEFOLD_RETURN_IF_ERROR(sink.file->Write(sink.bytes == 0 ? "[]\n" : "\n]\n"));
    }
    if (sink.is_input && !loss.empty()) {
      totals.unwritten.push_back(sink.output.path + " was not overwritten, as " + loss +
                                 ", or write to another file");
    } else {
      due.insert(sink.is_input ? due.end() : due.begin(), &sink);  // an input is replaced last
    }
  }
  for (Sink* sink : due) NINEFOLD_RETURN_IF_ERROR(sink->file->Close());
  for (Sink* sink : due) NINEFOLD_RETURN_IF_ERROR(sink->file->Commit());
  return absl::OkStatus();
}

}  // namespace ninefold
