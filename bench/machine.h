// Where, when and from which source a result was made.
#ifndef NINEFOLD_BENCH_MACHINE_H_
#define NINEFOLD_BENCH_MACHINE_H_

#include <string>
#include <vector>

namespace ninefold::bench {

struct Machine {
  std::string cpu;
  int cores;
  int megahertz;
  bool frequency_scaling;
  std::vector<double> load_averages;
  std::string compiler;  // these two are Ninefold's, and say nothing of an outside solver
  std::string commit;
  std::string date;
};

Machine ThisMachine();

// Defined in a file that the build writes. "unknown" outside a Git checkout.
const char* BuildCommit();

}  // namespace ninefold::bench

#endif  // NINEFOLD_BENCH_MACHINE_H_
