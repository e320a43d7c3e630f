#include "engine/verify/verify.h"

#include <algorithm>
#include <iostream>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/core/errors.h"
#include "engine/io/layout.h"
#include "engine/io/write/output_file.h"
#include "engine/verify/regressions.h"
#include "engine/verify/signature.h"
#include "engine/verify/write_up.h"
#include "tools/cli/command.h"
#include "tools/cli/contender_flags.h"
#include "tools/cli/io_flags.h"
#include "tools/cli/long_run.h"
#include "tools/cli/reporter.h"
#include "tools/cli/solver_flags.h"

namespace ninefold {
namespace {

class VerifyCommand final : public Command {
 public:
  void Declare(Options& options) override {
    options.push_back({"FILE", "", &input_.files,
                       "Puzzles to check before the random cases; - is standard input"});
    options.push_back({"--column", "NAME", &input_.column,
                       "The field that holds the puzzle: a name, or a number from 1"});
    options.push_back({"--layout", "NAME", &input_.layout,
                       "How the input is laid out: " + LayoutNames() + "; default: detected"});
    DeclareSize(options, input_.size);
    contenders_.Declare(options);
    options.push_back({"--isa",
                       "NAME",
                       &isa_,
                       "One instruction set; default: each that this CPU runs",
                       {"auto", "avx512", "avx2", "portable"}});
    DeclareCases(options);
    options.push_back({"--strict", "", &strict_, "Exit 1 if any case could not be checked"});
    options.push_back({"--save", "FILE", &save_, "Append each failure's puzzles to this corpus"});
    options.push_back({"--junit", "FILE", &junit_, "Write a JUnit XML report"});
    options.push_back({"--signature", "", &signature_,
                       "Only print each variant's search steps on a fixed corpus"});
    threads_.Declare(options);
    reporter_.Declare(options);
  }

  absl::StatusOr<Outcome> Run() override {
    NINEFOLD_ASSIGN_OR_RETURN(const Isa isa, FindIsa(isa_.empty() ? "auto" : isa_));
    NINEFOLD_ASSIGN_OR_RETURN(const Notation notation, ParseNotation(input_.size));
    Corpus corpus;
    if (!input_.files.empty() && !signature_) {
      NINEFOLD_ASSIGN_OR_RETURN(corpus, reporter_.Read(input_));
    }
    const Geometry geometry =
        corpus.puzzles.empty() ? notation.geometry : corpus.puzzles.geometry();
    NINEFOLD_ASSIGN_OR_RETURN(const Contenders contenders, contenders_.Resolve(isa, geometry));
    if (signature_) return PrintSignatures(contenders, geometry);

    NINEFOLD_ASSIGN_OR_RETURN(verify::Plan plan, MakePlan(contenders, isa, geometry));
    if (!save_.empty()) NINEFOLD_RETURN_IF_ERROR(verify::CheckRegressionFile(save_, geometry));
    std::unique_ptr<OutputFile> junit;
    if (!junit_.empty()) {
      NINEFOLD_ASSIGN_OR_RETURN(junit, OutputFile::Open(junit_));
    }
    if (!corpus.candidates.empty()) NINEFOLD_RETURN_IF_ERROR(CheckAllTakePencilMarks(plan.solvers));
    plan.corpus = corpus.puzzles;
    plan.corpus_marks = corpus.candidates;

    NINEFOLD_ASSIGN_OR_RETURN(const verify::Report report, Check(plan));
    const verify::WriteUp write_up(plan, report, ProvenanceOf(corpus));
    std::cout << write_up.Text() << std::flush;
    if (junit) {
      NINEFOLD_RETURN_IF_ERROR(junit->Write(write_up.Junit()));
      NINEFOLD_RETURN_IF_ERROR(junit->Commit());
    }
    if (!save_.empty()) NINEFOLD_RETURN_IF_ERROR(verify::SaveRegressions(save_, plan, report));
    return report.Passed() && corpus.malformed.empty() ? Outcome::kPassed : Outcome::kFailed;
  }

 private:
  static constexpr std::uint64_t kCasesForVariants = 2000;
  static constexpr std::uint64_t kCasesForOutsiders = 1000;
  static constexpr std::uint64_t kLargeCases = 250;
  static constexpr std::uint64_t kMostCases = 100'000'000'000;

  void DeclareCases(Options& options) {
    std::vector<std::string> families = {"all"};
    for (const verify::Family& family : verify::Families()) families.emplace_back(family.name);
    options.push_back(
        {"--random", "N", &random_,
         absl::StrFormat("Random cases; default: %d, or %d with an outside solver, or %d above 9x9",
                         kCasesForVariants, kCasesForOutsiders, kLargeCases)});
    options.push_back({"--seed", "S", &seed_, "Chooses the random cases; default: 1"});
    options.push_back({.names = "--families",
                       .value = "NAME[,...]",
                       .target = &families_,
                       .help = "The kinds of case. Those named are held to --timeout; default: "
                               "all, within --allowance",
                       .choices = families,
                       .comma_separated = true});
    options.push_back({"--allowance", "SECONDS", &allowance_,
                       absl::StrFormat("An outside solver's time for the hard and sparse cases; "
                                       "the rest of them count as not checked; default: %g",
                                       allowance_)});
    options.push_back({"--judge", "NAME", &judge_,
                       "The variant that gives the right answers; default: reference"});
    options.push_back({"--budget", "N", &budget_,
                       absl::StrFormat("The judge's search steps on a case, after which two other "
                                       "variants stand in; default: %d",
                                       budget_)});
  }

  absl::StatusOr<verify::Plan> MakePlan(Contenders contenders, Isa isa, Geometry geometry) const {
    const bool outsiders = !contenders.outside.empty();
    verify::Plan plan = {.solvers = {},
                         .geometry = geometry,
                         .random = random_.value_or(geometry.side() > 9 ? kLargeCases
                                                    : outsiders         ? kCasesForOutsiders
                                                                        : kCasesForVariants),
                         .seed = seed_,
                         .budget = budget_,
                         .timeout = contenders_.timeout(),
                         .allowance = allowance_,
                         .strict = strict_};
    if (plan.random > kMostCases) {
      return absl::InvalidArgumentError(absl::StrFormat("--random is limited to %d", kMostCases));
    }
    if (plan.random == 0 && input_.files.empty()) {
      return absl::InvalidArgumentError("--random 0 leaves nothing to check without a FILE");
    }
    NINEFOLD_ASSIGN_OR_RETURN(plan.threads, threads_.Resolve());
    NINEFOLD_ASSIGN_OR_RETURN(plan.judge, FindVariant(judge_));
    if (contenders.All().empty()) {
      contenders.built_in = EveryVariant(isa, geometry);
      std::erase_if(contenders.built_in,
                    [&](const Contender& solver) { return solver.variant == plan.judge; });
    }
    plan.solvers =
        verify::OnEachIsa(contenders.All(), isa_.empty() ? SupportedIsas() : std::vector{isa});
    NINEFOLD_RETURN_IF_ERROR(verify::ChooseFamilies(families_, plan));
    return plan;
  }

  absl::StatusOr<verify::Report> Check(const verify::Plan& plan) {
    double total = plan.corpus.size() + plan.random;
    for (const verify::FamilyCases& series : plan.series) total += series.size;
    LongRunProgress progress(reporter_);
    return verify::Verify(plan, [&](std::uint64_t done) { progress.Show(done, done / total); });
  }

  verify::Provenance ProvenanceOf(const Corpus& corpus) const {
    std::vector<std::string> arguments = input_.files;
    if (!input_.column.empty()) arguments.insert(arguments.end(), {"--column", input_.column});
    if (!input_.layout.empty()) arguments.insert(arguments.end(), {"--layout", input_.layout});
    if (!input_.size.symbols.empty()) {
      arguments.insert(arguments.end(), {"--symbols", input_.size.symbols});
    }
    if (!families_.empty()) {
      arguments.insert(arguments.end(), {"--families", absl::StrJoin(families_, ",")});
    }
    return {arguments, [&corpus](std::size_t i) { return corpus.Where(i); }};
  }

  absl::StatusOr<Outcome> PrintSignatures(const Contenders& contenders, Geometry geometry) const {
    std::vector<Contender> solvers = contenders.All();
    if (solvers.empty()) solvers = EveryVariant(Isa::kPortable, geometry);
    const auto is_variant = [](const Contender& solver) { return solver.variant != nullptr; };
    if (!std::all_of(solvers.begin(), solvers.end(), is_variant) || !input_.files.empty() ||
        !geometry.IsClassic()) {
      return absl::InvalidArgumentError(
          "--signature runs built-in variants on a fixed corpus, so it takes no FILE, --size, "
          "--external or --plugin");
    }
    const std::vector<Grid> corpus = verify::SignatureCorpus();
    for (const Contender& solver : solvers) {
      std::cout << solver.variant->name << ' ' << verify::Signature(*solver.variant, corpus)
                << '\n';
    }
    return Outcome::kPassed;
  }

  Input input_ = {.wants_labels = false, .takes_pencil_marks = true};
  ContenderFlags contenders_;
  ThreadsFlag threads_;
  Reporter reporter_;
  std::string isa_;
  std::optional<std::uint64_t> random_;
  std::uint64_t seed_ = 1;
  std::vector<std::string> families_;
  std::string judge_ = "reference";
  std::uint64_t budget_ = verify::kDefaultBudget;
  std::string save_;
  std::string junit_;
  double allowance_ = verify::kDefaultAllowance;
  bool strict_ = false;
  bool signature_ = false;
};

const Registration<VerifyCommand> kVerifyCommand("verify",
                                                 "Compare solvers' answers with the reference's");

}  // namespace
}  // namespace ninefold
