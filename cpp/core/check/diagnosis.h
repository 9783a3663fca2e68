#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/check/suspects.h"

namespace gamedp {

struct WrongCase {
  Int number = 0;
  /// The start of the case as the file has it.
  std::string input;
  std::string expected;
  std::string got;
};

struct Diagnosis {
  /// If set, the files could not be compared.
  std::optional<Message> error;
  std::vector<Message> notices;
  bool passed = false;
  Message headline;
  std::vector<Message> presentation;
  std::optional<WrongCase> first;
  std::optional<WrongCase> smallest;
  /// Every modelled mistake that gives all of the program's answers.
  std::vector<Suspect> suspects;
  /// Why there is no suspect although some answer is wrong.
  std::optional<Message> unexplained;
};

/// Compares a program's output with the right one, case by case.
Diagnosis diagnose(Judge judge, std::string input, std::string output);

/// What a problem setter should know about a test file.
struct Audit {
  std::optional<Message> error;
  Int cases = 0;
  /// Each way in which the file departs from the judge's statement.
  std::vector<Message> breaches;
  /// False if the file is too far past the limits to run the wrong solvers on.
  bool modelled = false;
  std::vector<std::string> caught;
  std::vector<Suspect> missed;
};

Audit audit(Judge judge, std::string input);

}  // namespace gamedp
