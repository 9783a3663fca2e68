#pragma once

#include <cstdint>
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

/// What the headline says. `ranTogether` is for outputs that ran together and cannot be parted.
enum class Finding : std::uint8_t {
  passed,
  presentation,
  wrong,
  empty,
  stopped,
  unreadable,
  endless,
  surplus,
  otherInput,
  ranTogether,
};

struct Diagnosis {
  /// If set, the files could not be compared.
  std::optional<Message> error;
  std::vector<Message> notices;
  bool passed = false;
  Finding finding = Finding::wrong;
  Message headline;
  std::vector<Message> presentation;
  std::optional<WrongCase> first;
  std::optional<WrongCase> smallest;
  /// What else bears on the verdict, such as where the output stops or that the judge is gentler.
  std::vector<Message> remarks;
  /// Whether the outputs of separate runs ran together, so that the user needs a loop that parts
  /// them.
  bool ranTogether = false;
  /// Every modelled mistake that gives the program's answers.
  std::vector<Suspect> suspects;
  /// Why there is no suspect although some answer is wrong.
  std::optional<Message> unexplained;
};

/// An output passes if its tokens are those of the right one. If not, says how it differs.
Diagnosis diagnose(const Judge& judge, std::string input, std::string output);

/// What a problem setter should know about a test file.
struct Audit {
  std::optional<Message> error;
  Int cases = 0;
  /// Each way in which the file departs from the judge's statement.
  std::vector<Message> breaches;
  /// False if the file is too far past the limits to run the wrong solvers on.
  bool modelled = false;
  /// A mistake is caught if each of its variants that can be wrong within the limits is.
  std::vector<std::string> caught;
  std::vector<Suspect> missed;
  std::vector<Message> remarks;
};

/// With `joined`, a format of one case a file may hold several, as a test pack does.
Audit audit(const Judge& judge, std::string input, bool joined = false);

}  // namespace gamedp
