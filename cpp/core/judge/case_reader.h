#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"
#include "core/judge/uniform_layout.h"
#include "core/text/declaration.h"
#include "core/text/letters.h"
#include "core/text/list_extent.h"
#include "core/text/scanner.h"

namespace gamedp {

/// A game as one judge poses it.
struct Judge {
  const Game& game;
  const Format& format;
  /// Keeps a game that was made at run time alive.
  std::shared_ptr<const Game> owner;
};

/// Reads a judge's input file one case at a time.
class CaseReader {
 public:
  /// With `joined`, a format of one case a file may hold several, as `cat *.in` gives.
  CaseReader(const Judge& judge, std::string bytes, bool joined = false);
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
  /// What can be read in some place and what the judge promises there, with the codes that word a
  /// number outside each.
  struct Allowed {
    Range ours;
    Range theirs;
    const char* tooFar;
    const char* breach;
  };

  [[nodiscard]] std::optional<Message> refuseLayout(bool joined) const;
  void findFirstInput();
  void skipHeadings();
  void enter(std::string_view input);
  void skipTo(std::size_t offset);
  void noteIgnored(std::string_view passage);
  [[nodiscard]] std::size_t startFrom(std::size_t offset) const;
  /// Where the next field starts, with its declaration if it has one.
  [[nodiscard]] std::size_t nextStart() const { return startFrom(fieldEnd_); }
  [[nodiscard]] bool isOpenList(const Field& field) const;
  [[nodiscard]] bool isExhausted() const;
  [[nodiscard]] bool isAtOtherSection() const;
  [[nodiscard]] Declaration declarationOf(const Field& field) const;
  bool skipComments();
  void skipToValues(const Field& field);
  bool atEnd();
  void showLayout(const Field& field, const Problem& problem, std::size_t from, std::size_t values);
  bool readField(const Field& field, Problem& problem);
  bool readOne(Int& number, const Allowed& allowed);
  bool readList(Int count, std::vector<Int>& numbers, const Allowed& allowed);
  /// The lengths that the list may have are those of the input `counted`, which may be its own.
  bool readOpenList(std::size_t input, std::size_t counted, std::vector<Int>& numbers);
  bool acceptLength(std::size_t input, std::size_t counted, Int count, std::size_t offset);
  [[nodiscard]] Allowed allowedIn(std::size_t input, const char* breach = "judge.pastValues") const;
  [[nodiscard]] Message aboutOffset(std::size_t offset, Message message) const;
  /// Moves `ahead` past these numbers, if they stand next in place of this input.
  bool passesClosing(Scanner& ahead, std::span<const Int> closing, std::size_t input) const;

  // Words and groups are in `case_rows.cpp`.
  bool readText(std::size_t input, Problem& problem);
  bool readWord(std::size_t input, std::optional<Int> length, std::vector<Int>& numbers);
  bool addLetters(std::size_t input, std::string_view letters, std::vector<Int>& numbers);
  bool readGroup(std::size_t first, Problem& problem);
  bool readRow(std::size_t input, std::optional<Int> length, Problem& problem);
  /// Passes over the next mark if it is such a bracket.
  bool acceptBracket(bool (*isSuch)(char32_t));
  bool accept(const Token& token, const Allowed& allowed);
  [[nodiscard]] std::size_t endOf(const Token& token) const;

  Judge judge_;
  Framing framing_;
  std::optional<Message> error_;
  std::string text_;
  Scanner scanner_;
  ListFinder lists_;
  Letters letters_;
  /// Whether the text is all words and numbers, so that no word can be a title or a comment.
  bool isBare_;
  /// The inputs of a paste that gives them titles. Any other text is one input.
  std::vector<std::string_view> titledInputs_;
  std::size_t inputsEntered_ = 0;
  /// The text up to the end of the present input, and where that input starts.
  std::string_view readable_;
  std::size_t inputStart_ = 0;
  std::vector<Message> notices_;
  Int passagesIgnored_ = 0;
  /// Where the last field ended, and where the last case began.
  std::size_t fieldEnd_ = 0;
  std::optional<std::size_t> caseStart_;
  /// For each input, the count that this case has stated for it.
  std::vector<std::optional<Int>> counts_;
  /// Set in the reader that goes through a file beforehand, to see its layout.
  std::optional<UniformLayout> layout_;
  Int casesPromised_ = 1;
  Int caseNumber_ = 0;
  bool withinLimits_ = true;
};

}  // namespace gamedp
