#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/game.h"
#include "core/text/scanner.h"

namespace gamedp {

/// A game as one judge poses it.
struct Judge {
  const Game& game;
  const Format& format;
};

/// Reads a judge's input file one case at a time.
class CaseReader {
 public:
  /// With `joined`, a format of one case a file may hold several, as `cat *.in` gives.
  CaseReader(Judge judge, std::string bytes, bool joined = false);
  CaseReader(const CaseReader&) = delete;
  CaseReader& operator=(const CaseReader&) = delete;

  /// Overwrites `problem` with the next case. False after the last one or at an error.
  bool next(Problem& problem);

  [[nodiscard]] const std::optional<Message>& error() const { return error_; }
  /// All that the judge itself would not accept, each kind once.
  [[nodiscard]] const std::vector<Message>& notices() const { return notices_; }
  [[nodiscard]] bool withinLimits() const { return withinLimits_; }
  /// The share of the file that has been read.
  [[nodiscard]] double share() const;

 private:
  bool atEnd();
  bool readHeader(Int& count, Int& parameter);
  bool readHeaderField(Int& field, Range ours, Range theirs, const char* tooFar,
                       const char* breach);
  bool readNumbers(Int count, std::vector<Int>& numbers);
  bool accept(const Token& token, Range ours, const char* code);
  void noteBreach(const Token& token, Range theirs, const char* code);

  Judge judge_;
  Framing framing_;
  std::optional<Message> error_;
  std::string text_;
  Scanner scanner_;
  std::vector<Message> notices_;
  Int casesPromised_ = 1;
  Int caseNumber_ = 0;
  bool withinLimits_ = true;
};

}  // namespace gamedp
