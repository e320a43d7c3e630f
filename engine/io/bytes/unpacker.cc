#include "engine/io/bytes/unpacker.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/text.h"

namespace ninefold {
namespace {

constexpr std::size_t kTarBlock = 512;

// The oldest format has no magic number, but its header has a sum, in octal.
bool StartsTar(std::string_view head) {
  constexpr std::size_t kSumAt = 148;
  constexpr std::size_t kSumSize = 8;
  if (head.size() < kTarBlock) return head.find("ustar") == 257 && head.find('\0') < 257;
  unsigned sum = kSumSize * ' ';
  for (std::size_t i = 0; i < kTarBlock; ++i) {
    sum += i >= kSumAt && i < kSumAt + kSumSize ? 0 : static_cast<std::uint8_t>(head[i]);
  }
  const std::string_view field = Trim(head.substr(kSumAt, kSumSize));
  unsigned stated = 0;
  std::from_chars(field.data(), field.data() + field.size(), stated, 8);
  return head.find('\0') < kTarBlock && (stated == sum || head.substr(257).starts_with("ustar"));
}

// Null if the stream is plain.
absl::StatusOr<std::unique_ptr<Package>> OpenPackage(Stream& stream, const std::string& file) {
  constexpr std::size_t kLongestMagic = 10;
  NINEFOLD_RETURN_IF_ERROR(stream.Want(kLongestMagic));
  if (std::unique_ptr<Package> compressed = OpenCompressed(stream, file)) return compressed;
  if (stream.ahead().starts_with("PK\3\4") || stream.ahead().starts_with("PK\5\6")) {
    return OpenArchive(stream, ArchiveKind::kZip, file);
  }
  NINEFOLD_RETURN_IF_ERROR(stream.Gather(kTarBlock));
  return StartsTar(stream.ahead()) ? OpenArchive(stream, ArchiveKind::kTar, file) : nullptr;
}

}  // namespace

absl::Status Package::Drain() {
  constexpr std::size_t kBlock = 64 << 10;
  Text unwanted;
  for (;;) {
    const absl::StatusOr<std::size_t> count = Read(unwanted.Room(kBlock), kBlock);
    if (!count.ok() || *count == 0) return count.status();
  }
}

absl::Status Damaged(const std::string& file, const std::string& cause) {
  return absl::DataLossError(absl::StrCat(file, ": cut short or corrupt: ", cause));
}

Unpacker::Unpacker(Source& source, std::string name) {
  layers_.push_back({std::move(name), false, std::make_unique<Stream>(source)});
}

Unpacker::~Unpacker() {
  while (!layers_.empty()) layers_.pop_back();
}

absl::StatusOr<std::optional<PlainFile>> Unpacker::Next() {
  constexpr std::size_t kMostLayers = 4;
  while (!layers_.empty()) {
    Layer& layer = layers_.back();
    if (!std::exchange(layer.examined, true)) {
      NINEFOLD_ASSIGN_OR_RETURN(layer.package, OpenPackage(*layer.stream, layer.name));
      if (!layer.package) {
        return std::optional(PlainFile{layer.name, layer.stream.get(), layer.archived});
      }
      if (layers_.size() > kMostLayers) {
        return absl::ResourceExhaustedError(
            absl::StrCat(layer.name, ": packed more often than the limit of ", kMostLayers));
      }
    }
    std::optional<std::string> member;
    if (layer.package) {
      NINEFOLD_ASSIGN_OR_RETURN(member, layer.package->NextMember());
    }
    if (!member) {
      layers_.pop_back();
      continue;
    }
    const std::string suffix = member->empty() ? "" : ":" + absl::Utf8SafeCHexEscape(*member);
    layers_.push_back({layer.name + suffix, layer.archived || !member->empty(),
                       std::make_unique<Stream>(*layer.package)});
  }
  return std::optional<PlainFile>();
}

}  // namespace ninefold
