#include "engine/harness/contender.h"

#include <algorithm>
#include <filesystem>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/core/sizes.h"

namespace ninefold {

Contender ContenderOf(const Variant& variant, Isa isa, Geometry geometry) {
  return {.kind = Contender::Kind::kVariant,
          .name = std::string(variant.name),
          .claim = Claim::kCount,
          .takes_pencil_marks = true,
          .variant = &variant,
          .isa = isa,
          .geometry = geometry};
}

absl::Status CheckAllTakePencilMarks(absl::Span<const Contender> contenders) {
  for (const Contender& contender : contenders) {
    if (contender.takes_pencil_marks) continue;
    return absl::InvalidArgumentError(
        absl::StrCat(contender.name, " is not known to take pencil marks; ",
                     contender.IsProgram() || !contender.symbol.empty()
                         ? "--pencil-marks declares that it does"
                         : "give a function with tdoku's signature, as FILE.so:SYMBOL"));
  }
  return absl::OkStatus();
}

std::string SourceOf(const Contender& contender) {
  return absl::StrCat(contender.target, contender.symbol.empty() ? "" : ":", contender.symbol);
}

namespace {

std::vector<std::string> ChoosingWords(const Contender& contender) {
  if (contender.variant != nullptr) {
    return {"--solver", std::string(contender.variant->name), "--isa",
            std::string(IsaName(contender.isa))};
  }
  // A plugin's own name may hold anything.
  const bool named =
      contender.IsProgram() || contender.name.find_first_of("=/") == std::string::npos;
  std::vector<std::string> words = {contender.IsProgram() ? "--external" : "--plugin",
                                    (named ? contender.name + "=" : "") + SourceOf(contender),
                                    "--claims",
                                    std::string(kClaimNames[static_cast<int>(contender.claim)])};
  if (contender.takes_pencil_marks) words.emplace_back("--pencil-marks");
  if (contender.count_line) words.emplace_back("--count-line");
  return words;
}

}  // namespace

std::vector<std::string> ArgumentsOf(const Contender& contender) {
  std::vector<std::string> words = ChoosingWords(contender);
  if (!contender.geometry.IsClassic()) {
    words.insert(words.end(), {"--box", BoxName(contender.geometry)});
  }
  return words;
}

std::string ThisProgram() { return ShellWord(std::filesystem::read_symlink("/proc/self/exe")); }

std::string ShellWord(const std::string& text) {
  const auto plain = [](char c) { return absl::ascii_isalnum(c) || absl::StrContains("./_-,", c); };
  if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) return text;
  return absl::StrCat("'", absl::StrReplaceAll(text, {{"'", "'\\''"}}), "'");
}

}  // namespace ninefold
