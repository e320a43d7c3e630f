// ninefold_benchmarks [--benchmark_...] [FILE...]
#include <filesystem>
#include <iostream>

#include "bench/machine.h"
#include "bench/micro/suite.h"
#include "engine/core/errors.h"
#include "engine/generate/corpora.h"
#include "engine/io/corpus.h"
#include "engine/solvers/isa.h"

namespace ninefold::bench {
namespace {

bool some_benchmark_failed = false;

void PrintHelp() {
  std::cout << "Usage: ninefold_benchmarks [FLAG...] [FILE...]\n"
               "Times the variants on each FILE of puzzles, or on the shipped corpus `medium`.\n\n";
  benchmark::PrintDefaultHelp();
}

absl::Status RegisterFile(const std::string& file) {
  if (file.starts_with("--")) return absl::InvalidArgumentError("no flag is named " + file);
  NINEFOLD_ASSIGN_OR_RETURN(Corpus corpus, ReadCorpus({.files = {file}}));
  if (!corpus.malformed.empty()) return absl::InvalidArgumentError(corpus.malformed[0].Message());
  if (corpus.puzzles.empty()) return absl::InvalidArgumentError(file + ": no puzzle to time");
  RegisterVariants({std::filesystem::path(file).filename(), std::move(corpus.puzzles)});
  return absl::OkStatus();
}

int RunSuite(int argc, char** argv) {
  benchmark::Initialize(&argc, argv, PrintHelp);
  for (int i = 1; i < argc; ++i) {
    const absl::Status status = RegisterFile(argv[i]);
    if (status.ok()) continue;
    std::cerr << "ninefold_benchmarks: " << status.message() << '\n';
    return 2;
  }
  for (ShippedCorpus& corpus : ShippedCorpora()) {
    if (argc == 1 && corpus.name == "medium") RegisterVariants({corpus.name, corpus.puzzles});
  }
  const Machine machine = ThisMachine();
  benchmark::AddCustomContext("cpu", machine.cpu);
  benchmark::AddCustomContext("isa", std::string(IsaName(BestIsa())));
  benchmark::AddCustomContext("compiler", machine.compiler);
  benchmark::AddCustomContext("commit", machine.commit);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return some_benchmark_failed ? 1 : 0;
}

}  // namespace

void Fail(benchmark::State& state, const std::string& why) {
  some_benchmark_failed = true;
  state.SkipWithError(why.c_str());
}

}  // namespace ninefold::bench

int main(int argc, char** argv) { return ninefold::bench::RunSuite(argc, argv); }
