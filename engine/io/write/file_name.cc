#include "engine/io/write/file_name.h"

#include <filesystem>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace ninefold {
namespace {

constexpr std::pair<const char*, Compression> kCompressedEndings[] = {
    {".gz", Compression::kGzip},   {".gzip", Compression::kGzip}, {".zst", Compression::kZstd},
    {".zstd", Compression::kZstd}, {".xz", Compression::kXz},     {".bz2", Compression::kBzip2}};

struct ForeignFormat {
  const char* endings;  // each with a space after it
  const char* advice;
};

constexpr ForeignFormat kForeignFormats[] = {
    {".npy ", "only --format npy writes an array, and an array holds only grids"},
    {".npz .pt .pth .safetensors .h5 .hdf5 .mat ",
     "write an array with --format npy -o NAME.npy, and convert that"},
    {".parquet .pq .arrow .feather .orc .avro .tfrecord .pkl .pickle .sqlite .sqlite3 .duckdb "
     ".rds ",
     "write --format csv -o NAME.csv, and convert that, with its grids read as text"},
    {".xlsx .xlsm .xls .ods ",
     "write --format csv -o NAME.csv, and import that, with its grids as text"},
    {".zip .tar .tgz .tbz .tbz2 .txz .tzst .7z .rar .lz4 .lzma .lz .lzo .br ",
     "to compress, end the name in .gz, .zst, .xz or .bz2, as in NAME.txt.gz"},
    {".pdf .png .jpg .jpeg .gif .docx .odt ", "the output is text, so give it a name for text"}};

std::string EndingOf(const std::string& path) {
  return absl::AsciiStrToLower(std::filesystem::path(path).extension().string());
}

}  // namespace

Compression CompressionOf(const std::string& path) {
  for (const auto& [ending, compression] : kCompressedEndings) {
    if (absl::EndsWithIgnoreCase(path, ending)) return compression;
  }
  return Compression::kNone;
}

std::string WithoutCompression(const std::string& path) {
  return CompressionOf(path) == Compression::kNone ? path : path.substr(0, path.rfind('.'));
}

Format FormatOfName(const std::string& path) {
  const std::string ending = EndingOf(WithoutCompression(path));
  if (ending == ".csv") return Format::kCsv;
  if (ending == ".jsonl" || ending == ".ndjson") return Format::kJsonl;
  return ending == ".npy" ? Format::kNpy : Format::kLine;
}

absl::Status CheckOutputName(const std::string& path, bool array) {
  const std::string inner = WithoutCompression(path);
  if (CompressionOf(inner) != Compression::kNone) {
    return absl::InvalidArgumentError(
        absl::StrCat(path, ": cannot compress twice; write to ", inner));
  }
  const std::string ending = EndingOf(inner);
  if (ending.empty() || (array && ending == ".npy")) return absl::OkStatus();
  for (const auto& [endings, advice] : kForeignFormats) {
    if (!absl::StrContains(endings, ending + ' ')) continue;
    return absl::InvalidArgumentError(
        absl::StrCat(path, ": this would not be a ", ending, " file; ", advice));
  }
  return absl::OkStatus();
}

}  // namespace ninefold
