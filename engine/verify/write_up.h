// A report as text for a person, and as JUnit XML for a CI server.
#ifndef NINEFOLD_ENGINE_VERIFY_WRITE_UP_H_
#define NINEFOLD_ENGINE_VERIFY_WRITE_UP_H_

#include <functional>
#include <string>
#include <vector>

#include "engine/verify/verify.h"

namespace ninefold::verify {

// Where the plan's cases came from.
struct Provenance {
  std::vector<std::string> arguments = {};             // those that give them again
  std::function<std::string(std::size_t)> where = {};  // "FILE:LINE" of one of the corpus's
};

class WriteUp {
 public:
  WriteUp(const Plan& plan, const Report& report, Provenance provenance)
      : plan_(plan), report_(report), provenance_(std::move(provenance)) {}

  std::string Text() const;
  std::string Junit() const;

 private:
  std::string Basis() const;
  std::string Verdict(std::size_t solver) const;
  std::string Remarks(std::size_t solver) const;
  std::string Origin(const Counterexample& finding) const;
  std::string Details(const Contender& solver, const Counterexample& finding) const;
  std::string Command(const Contender& solver, const Counterexample& finding) const;

  const Plan& plan_;
  const Report& report_;
  Provenance provenance_;
};

// One line, such as "wrong answer: a solution was missed".
std::string Headline(const Counterexample& finding);

}  // namespace ninefold::verify

#endif  // NINEFOLD_ENGINE_VERIFY_WRITE_UP_H_
