// Reads an input's files one after another, as chunks. For one thread at a time.
#ifndef NINEFOLD_ENGINE_IO_READER_H_
#define NINEFOLD_ENGINE_IO_READER_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/io/archived_arrays.h"
#include "engine/io/bytes/decoded.h"
#include "engine/io/bytes/unpacker.h"
#include "engine/io/file_reader.h"

namespace ninefold {

class Reader {
 public:
  // Fails at once if one of the files is missing.
  static absl::StatusOr<std::unique_ptr<Reader>> Open(const Input& input);

  // Reads `source` in place of the input's files.
  Reader(std::unique_ptr<Source> source, const std::string& name, Input input);

  // As for FileReader. The count is that of the current file, and 0 after the last.
  absl::StatusOr<std::size_t> Look(std::size_t lookahead);
  absl::Status Take(std::size_t records, RawChunk& raw);

  // Takes and parses the next chunk on this thread. False after the last.
  absl::StatusOr<bool> Next(std::size_t records, RawChunk& raw);

  // The share of the input's bytes that has been read, if their number is known.
  std::optional<double> Fraction() const;

  // The members of archives that hold no puzzle, each with the reason.
  const std::vector<std::string>& skipped() const { return skipped_; }

 private:
  explicit Reader(Input input) : input_(std::move(input)) {}

  void Begin(std::unique_ptr<Source> source, const std::string& name);
  absl::Status BeginNextArgument();
  absl::Status OpenNextFile();
  absl::Status OpenFile(const PlainFile& plain);
  absl::Status OpenArray();
  Layout BaseOf(const PlainFile& plain) const;
  absl::Status FindColumns(const std::string& path);

  Input input_;
  std::size_t next_argument_ = 0;
  std::optional<std::uint64_t> total_bytes_;
  std::uint64_t begun_bytes_ = 0;
  std::vector<std::string> skipped_;

  // Of the current argument. Each of the pointers reads from those before it.
  std::string name_;
  std::size_t skipped_before_ = 0;
  bool any_puzzles_ = false;
  std::unique_ptr<Source> source_;
  std::unique_ptr<Stream> stream_;
  std::unique_ptr<Unpacker> unpacker_;
  std::optional<PlainFile> member_;  // that waits for the arrays before it
  ArchivedArrays arrays_;
  Decoded decoded_;
  std::unique_ptr<FileReader> file_;
  std::shared_ptr<LabelFile> labels_;
  std::map<std::string, Layout> columns_;  // by file, as the first pass found them
};

// Whether the input reads the regular file at `path`.
bool Reads(const Input& input, const std::string& path);

}  // namespace ninefold

#endif  // NINEFOLD_ENGINE_IO_READER_H_
